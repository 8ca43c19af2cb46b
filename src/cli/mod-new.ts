import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError, quote } from '../content/problems.ts';
import { RESERVED_KEYS } from '../ecs/mods/catalog.ts';
import { packagePath, withFile } from '../node/files.ts';
import type { Engine } from '../sim/engine.ts';
import { loadEngine } from './load-engine.ts';
import { addModCheckCommand } from './mod-check.ts';
import { type EngineSources, examples, ONE_LANE, withEngineOptions } from './options.ts';
import { printLines } from './terminal.ts';

interface ModNewOptions extends EngineSources {
  readonly dir: string;
  readonly activity?: boolean;
  readonly mode?: boolean;
}

/** Each starter is a real mod, which the tests run. Its name, in three spellings, is swapped for the new one. */
const STARTER = 'my-mod';

const TSCONFIG = 'tsconfig.json';

/** The defaults of `tsc --init` refuse `.ts` in an import and every read of a column, so a first mod brings its own. */
function writeTsconfig(folder: string): string[] {
  const path = join(folder, TSCONFIG);
  if (existsSync(path) || existsSync(TSCONFIG)) return [];
  withFile(path, () => copyFileSync(packagePath('examples/starter', TSCONFIG), path));
  return [path];
}

function spellingsOf(name: string): Map<string, string> {
  const camel = name.replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());
  return new Map([
    ['my-mod', name],
    ['myMod', camel[0].toLowerCase() + camel.slice(1)],
    ['MyMod', camel[0].toUpperCase() + camel.slice(1)],
  ]);
}

function namesTaken(engine: Engine): Set<string> {
  const names = engine.mods.flatMap(({ name, systems = [], events = [], components = [] }) => [
    name,
    ...[...systems, ...events, ...components].map((part) => part.name),
    ...components.flatMap(({ columns }) =>
      Object.entries(columns).flatMap(([key, { type, options }]) => (type ? [options?.key ?? key] : [])),
    ),
  ]);
  const modes = engine.catalog.modes.map(({ definition }) => definition.name);
  return new Set([...names, ...modes, ...RESERVED_KEYS.unit, ...Object.getOwnPropertyNames(Object.prototype)]);
}

async function createMod(name: string, options: ModNewOptions): Promise<void> {
  if (!/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/i.test(name) || name.length > 40) {
    throw InputError.at(
      'name',
      `expected up to 40 letters, digits and single hyphens, starting with a letter; got ${quote(name)}`,
    );
  }
  const spellings = spellingsOf(name);
  const taken = namesTaken(await loadEngine(options, ONE_LANE));
  const clash = [...spellings.values()].find((spelling) => taken.has(spelling));
  if (clash)
    throw InputError.at('name', `${quote(clash)} is already the name of a mod, or of something that one declares`);

  const starter = packagePath('examples/starter', options.activity ? 'activity' : options.mode ? 'mode' : 'rule');
  const endings = readdirSync(starter)
    .sort()
    .map((file) => file.slice(STARTER.length));
  const pathOf = (ending: string): string => join(options.dir, name + ending);
  const paths = endings.map(pathOf);
  const existing = paths.find(existsSync);
  if (existing) throw InputError.at(existing, 'it already exists, so nothing was written');
  withFile(options.dir, () => mkdirSync(options.dir, { recursive: true }));
  for (const ending of endings) {
    const written = readFileSync(join(starter, STARTER + ending), 'utf8');
    const text = written.replace(/my-mod|myMod|MyMod/g, (word) => spellings.get(word) ?? word);
    withFile(pathOf(ending), () => writeFileSync(pathOf(ending), text, { flag: 'wx' }));
  }

  const config = writeTsconfig(options.dir);

  const [mod, test, battle] = ['.ts', '.test.ts', '.json'].map(pathOf);
  const onBattle = paths.includes(battle) ? ['battle', 'profile'] : [];
  printLines([
    `Wrote ${[...paths, ...config].join(', ')}. Next:`,
    ...onBattle.map((command) => `  npx ninefold ${command} ${battle} --mod ${mod}`),
    `  npx ninefold mod check ${mod}`,
    `  npx ninefold play --mod ${mod}`,
    `  npx vitest run ${test}`,
    ...config.map((path) => `  npx tsc -p ${path}`),
    'The test needs "npm install --save-dev vitest", and a type check needs "typescript" too.',
  ]);
}

export function addModCommand(program: Command): void {
  const help = examples('ninefold mod new vampire', 'ninefold mod new gauntlet --activity --dir .');
  const parent = program.command('mod').description('work on mods').addHelpText('after', help);
  const command = parent
    .command('new')
    .description('write a working mod, its test and a battle that uses it')
    .argument('<name>', 'letters, digits and hyphens')
    .addOption(new Option('--activity', 'start an activity, with a screen and saved state').conflicts('mode'))
    .option('--mode', 'start a kind of battle, with a scene')
    .option('--dir <dir>', 'where to write them', 'mods');
  withEngineOptions(command).addHelpText('after', help).action(createMod);
  addModCheckCommand(parent);
}
