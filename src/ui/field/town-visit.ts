import type { Challenge, Feature } from '../../game/index.ts';

export const FEATURE_OF_MODE: Readonly<Record<Challenge['mode'], Feature>> = {
  tower: 'tower',
  dungeon: 'dungeons',
  raid: 'raid',
  arena: 'arena',
  friend: 'arena',
};

let planned: Feature | undefined;

/** The field screen will open with the town at this feature. */
export function planVisit(feature: Feature): void {
  planned = feature;
}

export function takePlannedVisit(): Feature | undefined {
  const feature = planned;
  planned = undefined;
  return feature;
}
