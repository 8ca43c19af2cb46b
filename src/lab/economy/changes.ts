import { sumOf } from '../../ecs/math.ts';
import type { Mean } from '../answers.ts';
import { meanOf, Z_95 } from '../statistics.ts';
import { MEASURES } from './measures.ts';
import type { CampaignAnswer } from './question.ts';

/** Student's t for a 95% interval, by degrees of freedom. With more it is nearly the normal value. */
const T_95 = [
  12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14, 2.13, 2.12, 2.11, 2.1, 2.09,
];

function intervalOf(differences: readonly number[]): Mean | null {
  const normal = meanOf(sumOf(differences), sumOf(differences.map((each) => each * each)), differences.length);
  if (!normal) return null;
  const freedom = differences.length - 1;
  const reach = ((normal.high - normal.mean) / Z_95) * (T_95[freedom - 1] ?? Z_95 + 2.5 / freedom);
  return { mean: normal.mean, low: normal.mean - reach, high: normal.mean + reach };
}

/** Of a comparison: each measure's change, seed by seed. Null where fewer than two seeds have it on both sides. */
export function changesOf({ results: [before, after] }: CampaignAnswer): Record<string, Mean | null> {
  const entries = Object.entries(MEASURES).map(([id, { ofAll }]) => {
    const differences = (after?.campaigns ?? []).flatMap(({ seed }, run) => {
      const earlier = before.measures[id]?.bySeed[before.campaigns.findIndex((each) => each.seed === seed)];
      const later = after.measures[id]?.bySeed[run];
      return typeof earlier === 'number' && typeof later === 'number' ? later - earlier : [];
    });
    return [id, ofAll ? null : intervalOf(differences)];
  });
  return Object.fromEntries(entries);
}
