import type { Look } from '../contracts.ts';
import type { addEmblem } from './models/emblems.ts';

/** A new player has no named hero, so their emblems are fetched only when one is first drawn. */
export const wardrobe: { addEmblem?: typeof addEmblem } = {};

/** Resolves when the look's emblem has arrived. Nothing if there is none to wait for. */
export function emblemAwaited({ palette }: Look): Promise<unknown> | undefined {
  if (!palette.emblem || wardrobe.addEmblem) return undefined;
  return import('./models/emblems.ts').then(({ addEmblem }) => Object.assign(wardrobe, { addEmblem }));
}
