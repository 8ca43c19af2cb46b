import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest guesses a file's time from its size, and these are short but slow. Run last, they would leave cores idle. */
const SLOWEST = /tests\/(browser\/(screens|offline|dev-server|other-browsers|lab)\.|game\/properties\.)/;

/** Once the engine's code has seen a second kind of world, it runs slower for every later file of that worker. */
const MAKES_WORLDS = /\b(mods|lanes):|engineWith|checkMod|defineMod/;

function rankOf({ moduleId, project }: TestSpecification): number {
  // These never wait. Run first, they leave `verify` in .ci/run to fill the time that the browser tests spend waiting.
  if (project.name === 'package' || project.name === 'cli') return -1;
  if (SLOWEST.test(moduleId)) return 0;
  return project.name === 'node' && MAKES_WORLDS.test(readFileSync(moduleId, 'utf8')) ? 2 : 1;
}

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const ranks = new Map(files.map((file) => [file, rankOf(file)]));
    return (await super.sort(files)).sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
  }
}
