// Part of `npm run lint`: a folder of src imports only from itself and from the folders that come before it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const ENGINE = ['content', 'ecs', 'combat', 'systems', 'modes'];
const SIMULATION = [...ENGINE, 'mods', 'sim', 'expedition', 'slingshot', 'game', 'lab'];

/** The other folders that each may import from. Files at the top of src are its entry points, open to all. */
const ALLOWED = {
  ...Object.fromEntries(SIMULATION.map((folder, position) => [folder, SIMULATION.slice(0, position)])),
  // The bundled mods reach the engine through core-api.ts, as outside mods do.
  mods: [],
  node: SIMULATION,
  cli: [...SIMULATION, 'node', 'save'],
  save: SIMULATION,
  render: SIMULATION,
  ui: [...SIMULATION, 'save', 'render'],
};

/** Folders that are written as a mod is, and all that they may import besides their own files. */
const LIKE_MODS = {
  expedition: /^mod-api\.ts/,
  'ui/expedition': /^(client-api\.ts|mod-api\.ts|expedition\/)/,
  slingshot: /^mod-api\.ts/,
  'ui/slingshot': /^(client-api\.ts|mod-api\.ts|slingshot\/)/,
  'ui/guard': /^(client-api\.ts|mod-api\.ts)/,
  'ui/chain': /^(client-api\.ts|mod-api\.ts|mods\/|sim\/live\/look-ahead\.ts)/,
};

const folderOf = (file) => (file.includes('/') ? file.split('/')[0] : undefined);

for (const name of readdirSync('src', { recursive: true })) {
  const file = name.replaceAll('\\', '/');
  const folder = folderOf(file);
  if (!folder || !/\.tsx?$/.test(file)) continue;
  for (const [, path] of readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\(?|module )\s*'(\.[^']+)'/g)) {
    const target = posix.join(posix.dirname(file), path);
    const imported = folderOf(target);
    const home = Object.keys(LIKE_MODS).find((each) => file.startsWith(`${each}/`));
    const isInLayer = !imported || imported === '..' || imported === folder || ALLOWED[folder]?.includes(imported);
    if (home ? target.startsWith(`${home}/`) || LIKE_MODS[home].test(target) : isInLayer) continue;
    console.error(`src/${file}: ${folder} may not import ${path}; see the layout in docs/architecture.md`);
    process.exitCode = 1;
  }
}
