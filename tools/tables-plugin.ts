import { resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { readContentFolder } from '../src/node/content-folder.ts';

const MODULE = 'virtual:ninefold/tables';
const RESOLVED = `\0${MODULE}`;

/** Builds the tables in, decoded as the command line decodes them, and reloads the page when one changes. */
export function tablesPlugin(folder: string): Plugin {
  return {
    name: 'ninefold-tables',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(readContentFolder(folder))};` : undefined),
    configureServer(server) {
      server.watcher.add(folder);
      // Excel saves by replacing the file, so additions and removals count as changes.
      server.watcher.on('all', (_event, path) => {
        if (!resolve(path).startsWith(resolve(folder) + sep) || !/\.csv$/i.test(path)) return;
        const module = server.moduleGraph.getModuleById(RESOLVED);
        if (module) server.moduleGraph.invalidateModule(module);
        server.ws.send({ type: 'full-reload' });
      });
    },
  };
}
