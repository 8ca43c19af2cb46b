import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../content/problems.ts';
import type { RecordOf } from '../content/values.ts';
import { choice, listOf, optional, problemsIn, record, text } from '../content/values.ts';
import { findMod } from '../node/load-mod.ts';
import { readJsonFile } from './input.ts';
import type { EngineSources } from './options.ts';
import { printError } from './terminal.ts';

/** Written out, so that no command has to load the game to read its config. A test keeps it equal to the game's list. */
export const OUR_ACTIVITIES = ['stages', 'dungeons', 'raid', 'arena', 'tower', 'expedition', 'slingshot'];

export const CONFIG_FILE = 'ninefold.config.json';

const LARGEST_CONFIG_BYTES = 2 ** 20;

const CONFIG_KEYS = {
  mods: optional(listOf(text(1000))),
  data: optional(text(1000)),
  title: optional(text(40)),
  icon: optional(text(1000)),
  without: optional(listOf(choice(OUR_ACTIVITIES))),
};

const NO_NAMES = { idsOf: () => [], find: () => undefined };

async function readConfig(): Promise<Partial<RecordOf<typeof CONFIG_KEYS>>> {
  const { data, error } = record(CONFIG_KEYS)
    .schema(NO_NAMES)
    .safeParse(await readJsonFile(CONFIG_FILE, 'a config file', LARGEST_CONFIG_BYTES));
  if (error) throw new InputError(problemsIn(error, '')).within(CONFIG_FILE);
  return data;
}

async function filesOf(names: readonly string[]): Promise<string[]> {
  const files = await Promise.all(names.map(findMod));
  return files.filter((file, index) => files.findIndex((other) => resolve(other) === resolve(file)) === index);
}

/**
 * Runs before every command. It lays the config file under the flags, and turns each mod's name into its file, so that
 * no command or worker has to know of either.
 */
export async function settleSources(command: Command): Promise<void> {
  const options = command.opts<EngineSources & { config?: boolean; newMod?: string[] }>();
  const config = options.config && existsSync(CONFIG_FILE) ? await readConfig() : undefined;
  const { mods = [], data, ...ofTheGame } = config ?? {};
  const own = await filesOf(mods).catch((error) => {
    throw error instanceof InputError ? error.within(`${CONFIG_FILE}: mods`) : error;
  });
  const usesData = data !== undefined && options.data === undefined;
  if (config) {
    const used = [mods.length > 0 && `mods ${mods.join(', ')}`, usesData && `tables ${data}`].filter(Boolean);
    printError(`Using ${CONFIG_FILE}${used.length > 0 ? `: ${used.join('; ')}` : ''}`);
  }

  if (usesData) command.setOptionValueWithSource('data', data, 'config');
  for (const [key, value] of Object.entries(ofTheGame)) command.setOptionValueWithSource(key, value, 'config');
  // A mod that is named twice by flags is still refused as a duplicate.
  const notOwn = async (names: readonly string[]): Promise<string[]> =>
    (await Promise.all(names.map(findMod))).filter((file) => !own.some((other) => resolve(other) === resolve(file)));
  if (options.mod || own.length > 0) command.setOptionValue('mod', [...own, ...(await notOwn(options.mod ?? []))]);
  if (options.newMod) command.setOptionValue('newMod', [...own, ...(await notOwn(options.newMod))]);
}
