import { resolve } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import type { Problem } from '../../content/problems.ts';
import { InputError, quote } from '../../content/problems.ts';

const onlyOwnFiles: Plugin = {
  name: 'only-own-files',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      if (path === 'ninefold') return { external: true };
      if (importer === '<stdin>') return undefined;
      return {
        errors: [{ text: `in the page a mod can import only "ninefold" and its own files, not ${quote(path)}` }],
      };
    });
  },
};

function problemOf({ text, location }: Message): Problem {
  const isInMod = location !== null && location.file !== '<stdin>';
  return {
    place: isInMod ? `${location.file}: line ${location.line}` : '',
    cause: `the mod could not be loaded: ${text}`,
  };
}

/**
 * Bundles mods, without running them, into a CommonJS body that exports a function to load each. A source map lets the
 * browser's tools show their own files. `before` and `after` go around the body.
 */
export async function bundleMods(modPaths: readonly string[], before: string, after: string): Promise<string> {
  const { build } = await import('esbuild');
  const loaders = modPaths.map((path) => `() => require(${JSON.stringify(resolve(path))})`);
  const { outputFiles } = await build({
    stdin: { contents: `module.exports = [${loaders.join(', ')}];`, resolveDir: resolve() },
    bundle: true,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    banner: { js: before },
    footer: { js: after },
    // The same on every machine, whatever tsconfig.json lies beside the mod.
    tsconfigRaw: {},
    plugins: [onlyOwnFiles],
    write: false,
    logLevel: 'silent',
  }).catch((failure: BuildFailure) => {
    throw failure.errors ? new InputError(failure.errors.map(problemOf)) : failure;
  });
  return outputFiles[0].text;
}
