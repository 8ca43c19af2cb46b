import type { UNIT_MODELS } from '../../../mods/presentation.ts';
import type { Look } from '../../contracts.ts';
import type { Motion } from '../motion.ts';
import type { Part } from '../part.ts';
import * as bosses from './bosses.ts';
import * as desert from './desert.ts';
import * as forest from './forest.ts';
import * as heroes from './heroes.ts';
import * as obstacles from './obstacles.ts';
import * as snow from './snow.ts';

/** Sculpts a character onto `root` and says how it moves. Only heroes wear the palette and the grade. */
type Model = (root: Part, look: Look) => Motion;

export const OBSTACLE_MODELS = ['barricade', 'keg'] as const;
export type ModelName = (typeof UNIT_MODELS | typeof OBSTACLE_MODELS)[number];

export const MODELS: Readonly<Record<ModelName, Model>> = {
  ...heroes,
  ...forest,
  ...desert,
  ...snow,
  ...bosses,
  ...obstacles,
};
