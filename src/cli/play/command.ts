import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError, within } from '../../content/problems.ts';
import { battleBeside } from '../../node/load-mod.ts';
import type { Engine } from '../../sim/engine.ts';
import { readBattleFile } from '../input.ts';
import { loadEngine } from '../load-engine.ts';
import type { GameSources } from '../options.ts';
import { type EngineSources, examples, ONE_LANE, wholeNumber, withEngineOptions } from '../options.ts';
import { printError, printLines } from '../terminal.ts';
import type { SiteSources } from './setup.ts';

interface PlayOptions extends EngineSources {
  readonly port: number;
}

/** Browsers keep saves by address, so a busy port is refused rather than swapped for another. */
const DEFAULT_PORT = 9339;

async function checkBattle(engine: Engine, path: string): Promise<void> {
  const battle = await readBattleFile(path);
  within(path, () => engine.start(battle));
}

/** A JSON file with a mod's name may be anything, so one that is no battle is only mentioned. */
async function battlesBeside(engine: Engine, modPaths: readonly string[]): Promise<string[]> {
  const battles: string[] = [];
  for (const path of modPaths.map(battleBeside).filter(existsSync)) {
    try {
      await checkBattle(engine, path);
      battles.push(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printError(`Not offered as a battle: ${error.message.split('\n')[0]}`);
    }
  }
  return battles;
}

/** Refuses whatever the page could not start with. */
async function checkedSources(options: GameSources, file?: string): Promise<SiteSources> {
  const engine = await loadEngine(options, ONE_LANE);
  (await import('../../game/game.ts')).createGame(engine, options.without);
  (await import('./assets.ts')).warnOfMissingAssets(engine.content, options);
  if (file !== undefined) await checkBattle(engine, file);
  return {
    ...options,
    definitions: engine.content.definitions,
    battles: [...new Set([...(file ? [file] : []), ...(await battlesBeside(engine, options.mod ?? []))])],
  };
}

async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  if (file === '-') throw InputError.at('standard input', 'it cannot be read again on a reload; name a file');
  const sources = await checkedSources(options, file);
  const { battles } = sources;
  const address = await (await import('./server.ts')).serveGame(options.port, sources);
  printLines([
    `Ninefold is at ${address}`,
    ...battles.map((path) => `Watch ${path} at ${address}#/battle?file=${encodeURIComponent(path)}`),
    'Saving a file reloads the page. Ctrl+C stops the server.',
  ]);
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command('play')
    .description('serve the game to this computer’s browser, with your mods and tables')
    .argument('[file]', 'a battle file to watch')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), DEFAULT_PORT);
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples('ninefold play', 'ninefold play --mod mods/vampire.ts', 'ninefold play my-battle.json --data my-tables'),
    )
    .action(play);
}

async function build({ out, ...options }: EngineSources & { out: string }): Promise<void> {
  const files = await (await import('./write-site.ts')).writeSite(out, await checkedSources(options));
  printLines([`Wrote ${files} files to ${out}. Put that folder on any static host; it needs https to work offline.`]);
}

export function addBuildCommand(program: Command): void {
  const command = program
    .command('build')
    .description('write the game, with your mods and tables, as a static site')
    .requiredOption('--out <dir>', 'the folder to write it to; files of your own there are left alone');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples('ninefold build --out site', 'ninefold build --mod mods/vampire.ts --data my-tables --out site'),
    )
    .action(build);
}
