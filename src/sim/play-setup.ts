import type { TableFiles } from '../content/drafts.ts';
import type { Problem } from '../content/problems.ts';

/** What `ninefold play` and `ninefold build` hand to the page and to its workers before their own code runs. */
export interface PlaySetup {
  /** Why the files could not be read this time. */
  readonly problems: readonly Problem[];
  /** True for a site from `build`, which is stored for use offline and has a save of its own. */
  readonly isPublished: boolean;
  readonly title?: string;
  readonly dataFolder?: string;
  readonly tables: TableFiles;
  /** JSON text, by a slash and the path. */
  readonly battles: Readonly<Record<string, string>>;
  readonly modPaths: readonly string[];
  /** The mods as CommonJS. It sets `module.exports` to a function for each, which loads it. */
  runBundle(module: { exports: (() => object)[] }, require: (name: 'ninefold') => object): void;
}
