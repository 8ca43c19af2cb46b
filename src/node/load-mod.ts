import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { withFile } from './files.ts';

/** Runs a mod's file, JavaScript or TypeScript. Its `ninefold` is this one, wherever the file is. */
export async function loadMod(file: string): Promise<Mod> {
  if (!withFile(file, () => statSync(file)).isFile()) throw InputError.at(file, 'this is a folder, not a file');
  const [{ createJiti }, ninefold] = await Promise.all([import('jiti'), import('./index.ts')]);
  const jiti = createJiti(import.meta.url, { virtualModules: { ninefold }, fsCache: false, interopDefault: false });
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
