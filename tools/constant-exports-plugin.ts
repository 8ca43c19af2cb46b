import type { Plugin } from 'vite';

const EXPORT_LIST = /^export \{ (.+) \};$/m;

/**
 * V8 keeps an exported name in a cell that it reads at every use, even within the name's own file, but folds a private
 * constant into hot loops. So the engine's chunk exports copies.
 */
export function constantExportsPlugin(chunkName: string): Plugin {
  return {
    name: 'ninefold:constant-exports',
    renderChunk(code, { name }) {
      if (name !== chunkName) return null;
      const changed = code.replace(EXPORT_LIST, (_, list: string) => {
        const pairs = list.split(', ').map((entry) => entry.split(' as '));
        const copies = pairs.map(([local], index) => `const $export${index} = ${local};`);
        const exported = pairs.map((pair, index) => `$export${index} as ${pair.at(-1)}`);
        return `${copies.join('\n')}\nexport { ${exported.join(', ')} };`;
      });
      // Only the last line changes, so a source map stays true.
      return { code: changed, map: null };
    },
  };
}
