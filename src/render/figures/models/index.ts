import { UNIT_MODELS } from '../../../mods/presentation.ts';
import type { Look } from '../../contracts.ts';
import type { Motion } from '../motion.ts';
import type { Part } from '../part.ts';
import * as forest from './forest.ts';
import * as heroes from './heroes.ts';
import * as obstacles from './obstacles.ts';

/** Sculpts a character onto `root` and says how it moves. Only heroes wear the palette and the grade. */
type Model = (root: Part, look: Look) => Motion;

export const OBSTACLE_MODELS = ['barricade', 'keg'] as const;
export type ModelName = (typeof UNIT_MODELS | typeof OBSTACLE_MODELS)[number];

/** Those of the first stages. The rest are added when `distant.ts` has been fetched. */
export const MODELS: Partial<Record<ModelName, Model>> = {
  ...heroes,
  ...forest,
  ...obstacles,
};

/** Whether it is one of our bodies that has not been fetched yet. */
export const isDistant = (model: string): boolean =>
  UNIT_MODELS.some((name) => name === model) && !Object.hasOwn(MODELS, model);
