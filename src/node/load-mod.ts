import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { withFile } from './files.ts';

/** A mod's battle has its name, and lies beside it. */
export const battleBeside = (modFile: string): string => modFile.replace(/(\.\w+)?$/, '.json');

const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*(\/.*)?$/;

/** The file of a mod: the one of that name, or else the entry of an installed package. */
export async function findMod(name: string): Promise<string> {
  if (statSync(name, { throwIfNoEntry: false })?.isFile() || !PACKAGE_NAME.test(name)) return name;
  const { createJiti } = await import('jiti');
  const found = createJiti(resolve('ninefold.config.json')).esmResolve(name, { try: true });
  if (found?.startsWith('file:')) return relative('.', fileURLToPath(found));
  if (existsSync(name) || /\.[cm]?[jt]sx?$/.test(name)) return name;
  throw InputError.at(name, 'there is no such file, and no package of that name is installed here');
}

const ONLY_IN_THE_PAGE = new Proxy(
  {},
  {
    get() {
      throw new Error(
        `"ninefold/client" works only in the page; load what imports it with client: () => import('./…')`,
      );
    },
  },
);

/** Runs a mod's file, JavaScript or TypeScript. Its `ninefold` is this one, wherever the file is. */
export async function loadMod(file: string): Promise<Mod> {
  if (!withFile(file, () => statSync(file)).isFile()) throw InputError.at(file, 'this is a folder, not a file');
  const [{ createJiti }, ninefold] = await Promise.all([import('jiti'), import('./index.ts')]);
  const jiti = createJiti(import.meta.url, {
    virtualModules: { ninefold, 'ninefold/client': ONLY_IN_THE_PAGE },
    fsCache: false,
    interopDefault: false,
  });
  let module: { default?: unknown };
  try {
    // The synchronous form always transforms, so the file never looks for an installed copy of ours.
    module = jiti(resolve(file));
  } catch (error) {
    throw InputError.at(file, `the mod could not be loaded: ${messageOf(error).replace(/\s*\n\s*/g, ' ')}`);
  }
  if (!isObject(module.default)) throw InputError.at(file, 'expected "export default defineMod({ … })"');
  return module.default as unknown as Mod;
}
