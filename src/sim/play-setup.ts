import type { TableFiles } from '../content/drafts.ts';
import type { Problem } from '../content/problems.ts';

/** What the page hands to a mod's client half, so that it is not bundled with the mod. */
export const CLIENT_MODULES = [
  'ninefold/client',
  'preact',
  'preact/hooks',
  'preact/jsx-runtime',
  '@preact/signals',
] as const;

/** The files of one `assets` folder. */
export interface AssetFolder {
  /** The positions of the mods that it lies beside. */
  readonly mods: readonly number[];
  /** Their addresses in the site, by their paths in the folder. */
  readonly files: Readonly<Record<string, string>>;
}

/** What `ninefold play` and `ninefold build` hand to the page and to its workers before their own code runs. */
export interface PlaySetup {
  /** Why the files could not be read this time. */
  readonly problems: readonly Problem[];
  /** True for a site from `build`, which is stored for use offline and has a save of its own. */
  readonly isPublished: boolean;
  readonly title?: string;
  /** Bundled activities that the game leaves out. */
  readonly without?: readonly string[];
  readonly assets?: readonly AssetFolder[];
  readonly dataFolder?: string;
  readonly tables: TableFiles;
  /** JSON text, by a slash and the path. */
  readonly battles: Readonly<Record<string, string>>;
  readonly modPaths: readonly string[];
  /** The mods as CommonJS. It sets `module.exports` to a function for each, which loads it. */
  runBundle(module: { exports: (() => object)[] }, require: (name: string) => object): void;
}
