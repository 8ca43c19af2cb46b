import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { tableNamedBy } from '../../content/file-names.ts';
import { InputError } from '../../content/problems.ts';
import type { TableDefinition } from '../../content/table.ts';
import { packagePath, withFile } from '../../node/files.ts';
import { readTables } from '../../node/read-tables.ts';
import type { PlaySetup } from '../../sim/play-setup.ts';
import { readBattleFile } from '../input.ts';
import type { EngineSources } from '../options.ts';
import type { Assets } from './assets.ts';
import { ASSET_TYPES, findAssets } from './assets.ts';
import type { Bundle } from './bundle-mods.ts';
import { BundleError, bundleMods } from './bundle-mods.ts';

export interface SiteSources extends EngineSources {
  readonly battles: readonly string[];
  readonly definitions: readonly TableDefinition[];
  /** These three come from the config file. */
  readonly title?: string;
  readonly icon?: string;
  readonly without?: readonly string[];
}

export const SETUP_FILE = 'play-setup.js';

const LARGEST_ICON_BYTES = 2 ** 20;

export interface Icon {
  /** In the site. */
  readonly name: string;
  readonly type: string;
  readonly bytes: Buffer;
}

export function readIcon(path: string): Icon {
  const ending = extname(path).toLowerCase();
  const type = ['.png', '.svg'].includes(ending) && ASSET_TYPES.get(ending);
  if (!type) throw InputError.at(path, 'an icon must be a .png or .svg file');
  if (withFile(path, () => statSync(path)).size > LARGEST_ICON_BYTES)
    throw InputError.at(path, 'an icon may be at most 1 MiB');
  return { name: `icon${ending}`, type, bytes: withFile(path, () => readFileSync(path)) };
}

/** The folder of the package's own site, which `play` serves and `build` copies. */
export function builtSite(): string {
  const folder = packagePath('dist/web');
  if (!existsSync(join(folder, 'index.html')))
    throw InputError.at(folder, 'the game is not built; run "npm run build"');
  return folder;
}

export const isWorkerScript = (path: string): boolean => /^\/?assets\/worker-[\w-]+\.js$/.test(path);

/** A worker starts later than its page, and must get what that got. */
export const workerWithSetup = (script: string): string => `import '../${SETUP_FILE}';${script}`;

/** The site's page, with the setup before its own script, and with the game's title and icon. */
export async function pageWithSetup(page: string, title: string | undefined, icon: Icon | undefined): Promise<string> {
  const { document } = (await import('linkedom')).parseHTML(page);
  const setup = document.createElement('script');
  setup.setAttribute('src', `./${SETUP_FILE}`);
  document.querySelector('script')?.before(setup);
  if (title !== undefined) {
    // What these tags tell is of our game, and not of this one.
    for (const tag of document.querySelectorAll('meta[property], meta[name="description"], meta[name^="twitter"]'))
      tag.remove();
    document.title = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  }
  for (const link of icon ? document.querySelectorAll('link[rel$="icon"]') : []) {
    link.setAttribute('href', `./${icon?.name}`);
    link.removeAttribute('type');
  }
  return document.toString();
}

/** A bundle, and the files of the assets folders. */
export type SiteSetup = Bundle & Pick<Assets, 'sources'>;

function bundleOf(setup: Omit<PlaySetup, 'runBundle'>, modFiles: readonly string[]): Promise<Bundle> {
  const opening = `globalThis.ninefoldPlay = { ...${JSON.stringify(setup)}, runBundle(module, require) {`;
  return bundleMods(modFiles, opening, '} };', setup.isPublished);
}

/** Reads the files as they are now, and returns the script that hands them to the page. */
export async function readSetup(site: SiteSources, isPublished: boolean): Promise<SiteSetup> {
  const { data, mod: modFiles = [], battles: battleFiles, title, without } = site;
  const { folders: assets, sources } = findAssets(site);
  const shown = (path: string): string => (isPublished ? basename(path) : path);
  const files = data === undefined ? {} : await readTables(data);
  // A workbook's other sheets are its owner's own working, and are not for the public.
  const isShipped = (file: string): boolean => !isPublished || tableNamedBy(file, site.definitions) !== undefined;
  const tables = Object.fromEntries(Object.entries(files).filter(([file]) => isShipped(file)));
  const battles: Record<string, string> = {};
  for (const path of battleFiles) battles[`/${shown(path)}`] = JSON.stringify(await readBattleFile(path));
  const dataFolder = data && shown(data);
  const modPaths = modFiles.map(shown);
  const setup = { problems: [], isPublished, title, without, assets, dataFolder, tables, battles, modPaths };
  return { ...(await bundleOf(setup, modFiles)), sources };
}

/** A file that has been broken since the start is for the page to report, while the server goes on. */
export function rereadSetup(sources: SiteSources): Promise<SiteSetup> {
  return readSetup(sources, false).catch(async (error) => {
    if (!(error instanceof InputError)) throw error;
    const setup = { problems: error.problems, isPublished: false, tables: {}, battles: {}, modPaths: [] };
    // A file that was broken from its first import is in no earlier bundle, yet mending it must reload the page.
    const inputs = error instanceof BundleError ? error.files : [];
    return { ...(await bundleOf(setup, [])), inputs, sources: new Map() };
  });
}
