import type { Command } from 'commander';
import { BATTLE_MODS } from '../battle-mods.ts';
import { within } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import { createEngineWith } from '../node/engine-with.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { accountOf } from './account.ts';
import { nameOfInput, readBattleFile } from './input.ts';
import { type EngineSources, examples, ONE_LANE, seedNumber, withEngineOptions } from './options.ts';
import { printJson, printLines } from './terminal.ts';

interface BattleOptions extends EngineSources {
  readonly json?: boolean;
  readonly replay?: string;
  readonly seed?: number;
}

/** The game's code and tables take long to load. Only a replay's hash, another mode, or the user's own tables and mods need them. */
async function engineFor(options: BattleOptions, battle: BattleFile): Promise<Engine> {
  const needsEveryTable = [options.replay, options.data, options.mod, battle?.mode].some(
    (given) => given !== undefined,
  );
  // With no cell, the file may have forgotten its mode, and only an engine that has the mode can say so.
  const isPlaced = battle?.heroes?.[0]?.cell !== undefined;
  return needsEveryTable || !isPlaced
    ? (await import('./load-engine.ts')).loadEngine(options, ONE_LANE)
    : createEngineWith(BATTLE_MODS, { lanes: ONE_LANE });
}

async function saveReplay(file: string, engine: Engine, battle: BattleFile): Promise<void> {
  const [{ makeReplay }, { writeReplay }] = await Promise.all([
    import('../sim/replay/replay.ts'),
    import('./write-replay.ts'),
  ]);
  writeReplay(file, makeReplay(engine, battle));
}

async function fightOne(file: string, options: BattleOptions): Promise<void> {
  const { seed } = options;
  const read = await readBattleFile(file);
  const battle = seed !== undefined && isObject(read) ? { ...read, seed } : read;
  const engine = await engineFor(options, battle);
  const recorded = within(nameOfInput(file), () => engine.record(battle));
  if (options.replay !== undefined) await saveReplay(options.replay, engine, battle);
  if (options.json) printJson(recorded.result);
  else printLines(accountOf(engine, recorded));
}

export function addBattleCommand(program: Command): void {
  const command = program
    .command('battle')
    .description('fight one battle, and tell how it went')
    .argument('<file>', 'a battle file, or - for standard input')
    .option('--json', 'print the result as JSON')
    .option('--seed <n>', 'use this seed in place of the file’s', seedNumber)
    .option('--replay <out>', 'also write a replay to this file');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples(
        'ninefold battle examples/duel.json',
        'ninefold battle examples/forest.json --json --data my-tables',
        'ninefold battle examples/boss.json --replay boss.replay.json',
        'cat battle.json | ninefold battle -',
      ),
    )
    .action(fightOne);
}
