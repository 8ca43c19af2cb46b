import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { BATTLE_MODS } from '../bundled-mods.ts';
import { LARGEST_BATTLE_BYTES } from '../content/json.ts';
import { InputError, within } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import { createEngineWith } from '../node/create-engine.ts';
import { withFile } from '../node/files.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { makeReplay } from '../sim/replay/replay.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import { LARGEST_REPLAY_BYTES } from '../sim/replay/replay-format.ts';
import { readReplay } from '../sim/replay/replay-schema.ts';
import { accountOf } from './account.ts';
import { nameOfInput, readJsonFile } from './input.ts';
import { loadEngine, ONE_LANE } from './load-engine.ts';
import { type EngineSources, examples, seedNumber, withEngineOptions } from './options.ts';
import { printJson, printLines } from './terminal.ts';

interface BattleOptions extends EngineSources {
  readonly json?: boolean;
  readonly replay?: string;
  readonly seed?: number;
}

export async function readBattleFile(file: string): Promise<BattleFile> {
  return (await readJsonFile(file, 'a battle file', LARGEST_BATTLE_BYTES)) as BattleFile;
}

/** Refuses to write a file that could not be opened again. */
export function writeReplay(file: string, replay: Replay): void {
  withFile(file, () => {
    const text = `${JSON.stringify(readReplay(replay))}\n`;
    if (Buffer.byteLength(text) > LARGEST_REPLAY_BYTES) {
      throw InputError.at('', `too large: a replay may be at most ${LARGEST_REPLAY_BYTES / 2 ** 20} MiB`);
    }
    writeFileSync(file, text);
  });
}

/** The game's tables take long to read. Only a replay's hash, another mode, or the user's own tables and mods need them. */
async function engineFor(options: BattleOptions, battle: BattleFile): Promise<Engine> {
  const needsEveryTable = [options.replay, options.data, options.mod, battle?.mode].some(
    (given) => given !== undefined,
  );
  // With no cell, the file may have forgotten its mode, and only an engine that has the mode can say so.
  const isPlaced = battle?.heroes?.[0]?.cell !== undefined;
  return needsEveryTable || !isPlaced
    ? loadEngine(options, ONE_LANE)
    : createEngineWith(BATTLE_MODS, { lanes: ONE_LANE });
}

async function fightOne(file: string, options: BattleOptions): Promise<void> {
  const { seed } = options;
  const read = await readBattleFile(file);
  const battle = seed !== undefined && isObject(read) ? { ...read, seed } : read;
  const engine = await engineFor(options, battle);
  const recorded = within(nameOfInput(file), () => engine.record(battle));
  if (options.replay !== undefined) writeReplay(options.replay, makeReplay(engine, battle));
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
