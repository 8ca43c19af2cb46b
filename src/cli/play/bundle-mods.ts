import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import type { Problem } from '../../content/problems.ts';
import { InputError } from '../../content/problems.ts';
import { CLIENT_MODULES } from '../../sim/play-setup.ts';
import { CLIENT_EXPORTS } from './client-exports.ts';

const CLIENT_API = 'ninefold/client';
/** The esbuild namespace of the module that stands for it. */
const PAGE = 'in-page';

function problemOf({ text, location }: Message): Problem {
  const isInMod = location !== null && location.file !== '<stdin>';
  return {
    place: isInMod ? `${location.file}: line ${location.line}` : '',
    cause: `the mod could not be loaded: ${text.replace(`${PAGE}:`, '')}`,
  };
}

/** The mods could not be bundled. */
export class BundleError extends InputError {
  /** Those in which the faults lie. */
  readonly files: readonly string[];

  constructor(messages: readonly Message[]) {
    super(messages.map(problemOf));
    this.files = messages.flatMap(({ location }) => location?.file ?? []);
  }
}

/** Spells out what the page offers, so that a misspelt import is refused at its line instead of drawing nothing. */
const clientApi: Plugin = {
  name: 'client-api',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${CLIENT_API}$`) }, ({ path, namespace }) =>
      namespace === PAGE ? { path, external: true } : { path, namespace: PAGE },
    );
    build.onLoad({ filter: /^/, namespace: PAGE }, () => ({
      contents: `export { ${CLIENT_EXPORTS.join(', ')} } from '${CLIENT_API}';`,
    }));
  },
};

/** To esbuild, a misspelt member of `import * as ui` is only a warning. */
const isMisspeltImport = ({ id, text }: Message): boolean => id === 'import-is-undefined' && text.includes(CLIENT_API);

/** A style sheet that a client half imports is added to the page when that half is loaded. */
const styles: Plugin = {
  name: 'styles',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const text = JSON.stringify(await readFile(path, 'utf8'));
      return { contents: `document.head.appendChild(document.createElement('style')).textContent = ${text};` };
    });
  },
};

export interface Bundle {
  readonly script: string;
  /** The files that went into it. */
  readonly inputs: readonly string[];
}

/**
 * Bundles mods and what they import, without running them, into a CommonJS body that exports a function to load each.
 * `before` and `after` go around the body. For `play`, a source map lets the browser's tools show the modder's own lines;
 * a published bundle has neither that nor any path.
 */
export async function bundleMods(
  modPaths: readonly string[],
  before: string,
  after: string,
  isPublished: boolean,
): Promise<Bundle> {
  const { build } = await import('esbuild');
  const loaders = modPaths.map((path) => `() => require(${JSON.stringify(resolve(path))})`);
  const { outputFiles, metafile, warnings } = await build({
    stdin: { contents: `module.exports = [${loaders.join(', ')}];`, resolveDir: resolve() },
    bundle: true,
    format: 'cjs',
    // The page hands over its own copy.
    external: ['ninefold', ...CLIENT_MODULES],
    jsx: 'automatic',
    jsxImportSource: 'preact',
    plugins: [styles, clientApi],
    supported: { 'dynamic-import': false },
    sourcemap: !isPublished && 'inline',
    minify: isPublished,
    banner: { js: before },
    footer: { js: after },
    // The same on every machine, whatever tsconfig.json lies beside the mod.
    tsconfigRaw: {},
    metafile: true,
    write: false,
    logLevel: 'silent',
  }).catch((failure: BuildFailure) => {
    throw failure.errors ? new BundleError(failure.errors) : failure;
  });
  if (warnings.some(isMisspeltImport)) throw new BundleError(warnings.filter(isMisspeltImport));
  const inputs = Object.keys(metafile.inputs).filter((input) => input !== '<stdin>' && !input.startsWith(`${PAGE}:`));
  return { script: outputFiles[0].text, inputs };
}
