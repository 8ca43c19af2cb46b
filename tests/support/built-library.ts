import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The library as users import it. Its components are not the source's, so a test uses one or the other. */
export const builtLibrary = () => import(pathToFileURL(resolve('dist/lib/node.js')).href);
