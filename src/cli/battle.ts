import type { Command } from 'commander';
import { LARGEST_BATTLE_BYTES } from '../content/json.ts';
import { within } from '../content/problems.ts';
import type { BattleFile } from '../sim/battle-file.ts';
import { accountOf } from './account.ts';
import { nameOfInput, readJsonFile } from './input.ts';
import { loadEngine } from './load-engine.ts';
import { type EngineSources, examples, withEngineOptions } from './options.ts';
import { printJson, printLines } from './terminal.ts';

interface BattleOptions extends EngineSources {
  readonly json?: boolean;
}

export async function readBattleFile(file: string): Promise<BattleFile> {
  return (await readJsonFile(file, 'a battle file', LARGEST_BATTLE_BYTES)) as BattleFile;
}

async function fightOne(file: string, options: BattleOptions): Promise<void> {
  const battle = await readBattleFile(file);
  const engine = await loadEngine(options);
  const recorded = within(nameOfInput(file), () => engine.record(battle));
  if (options.json) printJson(recorded.result);
  else printLines(accountOf(engine, recorded));
}

export function addBattleCommand(program: Command): void {
  const command = program
    .command('battle')
    .description('fight one battle, and tell how it went')
    .argument('<file>', 'a battle file, or - for standard input')
    .option('--json', 'print the result as JSON');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples(
        'ninefold battle examples/duel.json',
        'ninefold battle examples/forest.json --json --data my-tables',
        'cat battle.json | ninefold battle -',
      ),
    )
    .action(fightOne);
}
