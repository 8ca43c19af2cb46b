import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join, relative, resolve } from 'node:path';
import type { Content } from '../../content/content.ts';
import { InputError, unknownName } from '../../content/problems.ts';
import { filesNamedIn } from '../../mods/presentation.ts';
import { withFile } from '../../node/files.ts';
import { folderOfTables } from '../../node/read-tables.ts';
import { addressOfFile } from '../../node/stored-files.ts';
import type { AssetFolder } from '../../sim/play-setup.ts';
import type { EngineSources } from '../options.ts';
import { printError } from '../terminal.ts';

const FOLDER = 'assets';
const LARGEST_BYTES = 25 * 2 ** 20;

/** The files that the tables can name, and those that a `.gltf` can. */
export const ASSET_TYPES = new Map([
  ['.glb', 'model/gltf-binary'],
  ['.gltf', 'model/gltf+json'],
  ['.bin', 'application/octet-stream'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.wav', 'audio/wav'],
  ['.mp3', 'audio/mpeg'],
  ['.ogg', 'audio/ogg'],
  ['.m4a', 'audio/mp4'],
]);

export interface Assets {
  readonly folders: readonly AssetFolder[];
  /** Their paths on this computer, by their paths in the site. */
  readonly sources: ReadonlyMap<string, string>;
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    ASSET_TYPES.has(extname(name).toLowerCase()),
  );
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const stats = withFile(path, () => statSync(path));
    if (stats.size > LARGEST_BYTES) throw InputError.at(path, `an asset may be at most ${LARGEST_BYTES / 2 ** 20} MiB`);
    return stats.isFile() ? name.replaceAll('\\', '/') : [];
  });
}

const folderBeside = (modFile: string): string => resolve(dirname(modFile), FOLDER);

/** Where `assets` folders may be: in the folder of tables or beside the workbook, and beside each mod. */
export function assetFoldersOf({ data, mod: modFiles = [] }: EngineSources): string[] {
  return [
    ...new Set([...(data === undefined ? [] : [resolve(folderOfTables(data), FOLDER)]), ...modFiles.map(folderBeside)]),
  ];
}

export function findAssets(given: EngineSources): Assets {
  const beside = (given.mod ?? []).map(folderBeside);
  const found = assetFoldersOf(given).filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  const sources = new Map<string, string>();
  const folders = found.map((folder, index) => {
    const files = filesIn(relative('.', folder)).map((name) => {
      const inSite = `files/${index}/${name}`;
      sources.set(inSite, join(folder, name));
      return [name, addressOfFile(inSite)];
    });
    return {
      mods: [...beside.keys()].filter((position) => beside[position] === folder),
      files: Object.fromEntries(files),
    };
  });
  return { folders, sources };
}

export function warnOfMissingAssets(content: Content, sources: EngineSources): void {
  const names = findAssets(sources).folders.flatMap(({ files }) => Object.keys(files));
  for (const file of new Set(filesNamedIn(content))) {
    if (!names.includes(file))
      printError(`warning: ${FOLDER}: ${unknownName('file', file, names)}; a stand-in takes its place`);
  }
}
