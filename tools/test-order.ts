import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest guesses a file's time from its size, and these are short but slow. Run last, they would leave cores idle. */
const SLOWEST_FIRST = [
  'bands/',
  'browser/screens.',
  'package/',
  'browser/lab.',
  'browser/offline.',
  'browser/dev-server.',
  'browser/other-browsers.',
  'game/properties.',
];

/** Once the engine's code has seen a second kind of world, it runs slower for every later file of that worker. */
const MAKES_WORLDS = /\b(mods|lanes):|engineWith|checkMod|defineMod/;
const SLOW_WITH_MODS = /tests\/(fuzz\/|mods\/(random-battles|examples)\.)/;

function rankOf({ moduleId, project }: TestSpecification): number {
  const place = SLOWEST_FIRST.findIndex((start) => moduleId.includes(`tests/${start}`));
  if (place >= 0) return place - SLOWEST_FIRST.length;
  if (project.name !== 'node' || !MAKES_WORLDS.test(readFileSync(moduleId, 'utf8'))) return 0;
  return SLOW_WITH_MODS.test(moduleId) ? 1 : 2;
}

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const ranks = new Map(files.map((file) => [file, rankOf(file)]));
    return (await super.sort(files)).sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
  }
}
