import type { Figure, Look } from '../contracts.ts';
import type { addEmblem } from './models/emblems.ts';
import { isDistant, MODELS } from './models/index.ts';

/** The figures of the models table, by their ids. */
export interface ModelFiles {
  /** Resolves when its file has come or has failed. Nothing if that has happened. */
  awaited(id: string): Promise<unknown> | undefined;
  figureOf(id: string): Figure | undefined;
}

/** A new player has no named hero, so their emblems are fetched only when one is first drawn. */
export const wardrobe: { addEmblem?: typeof addEmblem; models?: ModelFiles } = {};

/** Resolves when the look's body, its emblem or its file has arrived. Nothing if there is none to wait for. */
export function partAwaited({ model, palette, fromFile }: Look): Promise<unknown> | undefined {
  if (fromFile !== undefined) return wardrobe.models?.awaited(fromFile);
  if (isDistant(model)) return import('./models/distant.ts').then((distant) => Object.assign(MODELS, distant));
  if (!palette.emblem || wardrobe.addEmblem) return undefined;
  return import('./models/emblems.ts').then(({ addEmblem }) => Object.assign(wardrobe, { addEmblem }));
}
