import type { TableFiles } from '../content/drafts.ts';
import type { Problem } from '../content/problems.ts';

/** A file of a mod, compiled to CommonJS. */
interface ModFile {
  /** The position of the file that each of its relative imports names. */
  readonly imports: Readonly<Record<string, number>>;
  run(module: { exports: object }, exports: object, require: (name: string) => unknown): void;
}

/** What `ninefold play` hands to the page and to its workers before their own code runs. */
export interface PlaySetup {
  /** Why the files could not be read this time. */
  readonly problems: readonly Problem[];
  readonly dataFolder?: string;
  readonly tables: TableFiles;
  /** JSON text, by a slash and the path. */
  readonly battles: Readonly<Record<string, string>>;
  readonly modPaths: readonly string[];
  /** For each mod, the position of its own file. */
  readonly entries: readonly number[];
  readonly files: readonly ModFile[];
}
