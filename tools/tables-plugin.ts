import { resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { isTableFile } from '../src/content/table.ts';
import { readContentFolder } from '../src/node/content-folder.ts';

const TABLES = 'virtual:ninefold/tables';
const TABLES_URL = `${TABLES}-url`;

/** Builds the tables in, as a module or as a file, decoded as the command line decodes them, and reloads the page when one changes. */
export function tablesPlugin(folder: string): Plugin {
  return {
    name: 'ninefold-tables',
    resolveId: (id) => (id === TABLES || id === TABLES_URL ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${TABLES}` && id !== `\0${TABLES_URL}`) return undefined;
      const source = JSON.stringify(readContentFolder(folder));
      if (id === `\0${TABLES}`) return `export default ${source};`;
      if (this.environment.mode === 'dev') {
        return `export default ${JSON.stringify(`data:application/json,${encodeURIComponent(source)}`)};`;
      }
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'tables.json', source })};`;
    },
    configureServer(server) {
      server.watcher.add(folder);
      // Excel saves by replacing the file, so additions and removals count as changes.
      server.watcher.on('all', (_event, path) => {
        if (!resolve(path).startsWith(resolve(folder) + sep) || !isTableFile(path)) return;
        for (const id of [TABLES, TABLES_URL]) {
          const module = server.moduleGraph.getModuleById(`\0${id}`);
          if (module) server.moduleGraph.invalidateModule(module);
        }
        server.ws.send({ type: 'full-reload' });
      });
    },
  };
}
