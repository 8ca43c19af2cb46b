import type { MeasureCheck } from '../answers.ts';
import type { Settings } from '../questions.ts';
import type { Runner } from '../runner.ts';
import type { Session } from '../spread.ts';
import type { CampaignShare } from './measure-ids.ts';
import { SHARES } from './measures.ts';
import { playVariants, USUAL_PLAYER } from './question.ts';

export interface CampaignBand extends Pick<MeasureCheck, 'least' | 'most'> {
  readonly measure: CampaignShare;
  readonly days: number;
  readonly runs: number;
}

/** A campaign takes many seconds, so unless it is asked for by name only this many are played. */
const SEEDS_OF_QUICK_CHECK = 2;

export function quickCheckOf(bands: readonly CampaignBand[]): CampaignBand[] {
  return bands
    .filter(({ measure }) => !SHARES[measure].needsManySeeds)
    .map((band) => ({ ...band, runs: Math.min(band.runs, SEEDS_OF_QUICK_CHECK) }));
}

/** The regular player plays each length once, on as many seeds as its most demanding band asks. Nothing if it was cancelled. */
export async function verifyCampaign(
  runner: Runner,
  session: Session,
  bands: readonly CampaignBand[],
  { set, seed, share }: { set: Settings; seed: number; share: number },
): Promise<MeasureCheck[] | undefined> {
  const lengths = new Set(bands.map(({ days }) => days));
  const checks: MeasureCheck[] = [];
  for (const days of lengths) {
    const own = bands.filter((band) => band.days === days);
    const runs = Math.max(...own.map((band) => band.runs));
    const setup = { set, isAfter: false, player: USUAL_PLAYER, days, without: [] };
    const range = { seed: seed + 1, runs, share: share / lengths.size };
    const { results, isDone } = await playVariants(runner, session, [{ values: [], setup }], range);
    if (!isDone) return undefined;
    for (const { measure, least, most } of own) {
      const finding = results[0].measures[measure];
      if (!finding) {
        checks.push({ measure, least, most, value: 0, of: ['never reached'], met: false });
        continue;
      }
      const worst = finding.most > most ? finding.most : finding.least;
      const { isForEach } = SHARES[measure];
      const value = isForEach ? worst : finding.mean;
      const of = [
        isForEach ? `seed ${range.seed + finding.bySeed.indexOf(worst)}, the worst of ${runs}` : `${runs} seeds`,
      ];
      checks.push({ measure, least, most, value, of, met: least <= value && value <= most });
    }
  }
  return checks;
}
