import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError, within } from '../../content/problems.ts';
import type { Engine } from '../../sim/engine.ts';
import { readBattleFile } from '../battle.ts';
import { loadEngine, ONE_LANE } from '../load-engine.ts';
import { type EngineSources, examples, wholeNumber, withEngineOptions } from '../options.ts';
import { printError, printLines } from '../terminal.ts';
import { readSetup, rereadSetup } from './setup.ts';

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
  for (const path of modPaths.map((mod) => mod.replace(/(\.\w+)?$/, '.json')).filter(existsSync)) {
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

async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  if (file === '-') throw InputError.at('standard input', 'it cannot be read again on a reload; name a file');
  const engine = await loadEngine(options, ONE_LANE);
  (await import('../../game/game.ts')).createGame(engine);
  if (file !== undefined) await checkBattle(engine, file);
  const battles = [...new Set([...(file ? [file] : []), ...(await battlesBeside(engine, options.mod ?? []))])];
  const sources = { ...options, battles };
  const { serveGame } = await import('./server.ts');
  const address = await serveGame(options.port, await readSetup(sources), () => rereadSetup(sources));
  printLines([
    `Ninefold is at ${address}`,
    ...battles.map((path) => `Watch ${path} at ${address}#/battle?file=${encodeURIComponent(path)}`),
    'Reload the page after an edit. Ctrl+C stops the server.',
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
