import { relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { normalizePath, type Plugin } from 'vite';

/**
 * Vitest turns every use of an imported name into a call of a getter, which makes battles several times slower. So the
 * source is compiled once before a run, and a test that imports a file of it gets the compiled one, which Node loads.
 */
export const COMPILED_FOLDER = 'node_modules/.cache/compiled-source';

export function compiledEntries(root: string): Record<string, string> {
  const files = globSync('src/**/*.ts', { cwd: root, ignore: ['src/ui', '**/*.d.ts'] });
  return Object.fromEntries(files.map((file) => [file.replace(/\.ts$/, ''), file]));
}

export function compiledSourcePlugin(root: string): Plugin {
  const entries = compiledEntries(root);
  return {
    name: 'ninefold:compiled-source',
    enforce: 'pre',
    async resolveId(source, importer) {
      const found = await this.resolve(source, importer);
      const name = found && normalizePath(relative(root, found.id)).replace(/\.ts$/, '');
      return name && name in entries ? normalizePath(resolve(root, COMPILED_FOLDER, `${name}.mjs`)) : found;
    },
  };
}
