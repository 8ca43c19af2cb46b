import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Content } from '../content/content.ts';
import { quote, within } from '../content/problems.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { battleBeside, findMod, loadMod } from '../node/load-mod.ts';
import { readTables } from '../node/read-tables.ts';
import type { AnyBattleFile } from '../sim/input/battle-file.ts';
import { readBattleFile } from './input.ts';
import { loadEngine } from './load-engine.ts';
import type { EngineSources } from './options.ts';
import { examples, ONE_LANE, withEngineOptions } from './options.ts';
import { FAULT, printJson, printLines } from './terminal.ts';

interface Options extends EngineSources {
  readonly json?: boolean;
}

/** Battles run neither a client half nor an asset, so these are looked at apart. */
async function checkForThePage(mod: Mod, file: string, content: Content, sources: EngineSources): Promise<void> {
  (await import('./play/assets.ts')).warnOfMissingAssets(content, sources);
  if (mod.client) await (await import('./play/bundle-mods.ts')).bundleMods([file], '', '', true);
}

async function check(name: string, battleFiles: readonly string[], options: Options): Promise<void> {
  const file = await findMod(name);
  const others = (options.mod ?? []).filter((other) => resolve(other) !== resolve(file));
  const sources = { ...options, mod: [...others, file] };
  const engine = await loadEngine(sources, ONE_LANE);
  const [mod, ...mods] = await Promise.all([file, ...others].map(loadMod));
  await checkForThePage(mod, file, engine.content, sources);
  const battles: AnyBattleFile[] = [];
  for (const path of battleFiles.length > 0 ? battleFiles : [battleBeside(file)].filter(existsSync)) {
    const battle = await readBattleFile(path);
    within(path, () => engine.start(battle));
    battles.push(battle);
  }

  const { checkMod } = await import('../node/mod-check/check-mod.ts');
  const content = options.data === undefined ? undefined : await readTables(options.data);
  const result = checkMod(mod, { mods, content, battles });
  if (result.faults.length > 0) process.exitCode = FAULT;
  if (options.json) return printJson({ ok: result.faults.length === 0, ...result });

  printLines([
    ...result.faults.flatMap(({ mod, part, cause, battle }) => [
      `mod ${mod}, ${part}: ${cause}`,
      battle ? `  in the battle ${JSON.stringify(battle)}` : '  while it was being set up',
    ]),
    ...result.unused.map((part) => `Not checked: no battle ran ${part}. Name a battle file that does.`),
    ...(mod.activities ?? []).map(
      ({ name }) => `Not checked: activity ${quote(name)}. Play it in a test, with createPlayer.`,
    ),
    ...(result.faults.length === 0
      ? [`No faults in ${result.battles} battles, fought alone, in a batch and across a snapshot.`]
      : []),
  ]);
}

export function addModCheckCommand(parent: Command): void {
  const command = parent
    .command('check')
    .description(
      'look for state outside columns, luck or time from outside the battle, and numbers that a column cannot hold',
    )
    .argument('<mod>', 'its file, or the name of its package')
    .argument('[battles...]', 'battle files that use it (the one beside it by default)')
    .option('--json', 'print the faults as JSON');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples('ninefold mod check mods/vampire.ts', 'ninefold mod check mods/parry.ts boss.json --mod mods/base.ts'),
    )
    .action(check);
}
