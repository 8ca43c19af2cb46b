import type { BotKind } from '../../expedition/run.ts';
import type { CardResult, ExpeditionAnswer, ExpeditionCheck } from '../answers.ts';
import type { ExpeditionMeasure } from '../bands.ts';
import type { Settings } from '../questions.ts';
import type { Runner } from '../runner.ts';
import type { Session } from '../spread.ts';
import { playVoyage } from './expedition.ts';

export type ExpeditionBand = Pick<ExpeditionCheck, 'measure' | 'least' | 'most'> & { readonly runs: number };

type Finding = Pick<ExpeditionCheck, 'value' | 'of'>;

const rateIn = ({ win }: Pick<ExpeditionAnswer, 'win'>): number => win?.rate ?? 0;

/** In percent of the party's HP. */
const LEAST_WORTH = 1;

/** One that the bot never took, or whose worth is surely slight. A rare card is not blamed for a few unlucky fights. */
const isUseless = ({ grade, taken, worth }: CardResult): boolean =>
  grade !== null && (taken === 0 || (worth !== null && worth.high < LEAST_WORTH));

function lowestOf<T extends { readonly id: string }>(entries: readonly T[], measure: (entry: T) => number): Finding {
  const [lowest] = entries.toSorted((a, b) => measure(a) - measure(b));
  return lowest ? { value: Math.abs(measure(lowest)), of: [lowest.id] } : { value: 0, of: [] };
}

function findingOf(measure: ExpeditionMeasure, sensible: ExpeditionAnswer, own: ExpeditionAnswer): Finding {
  switch (measure) {
    case 'wins':
      return { value: rateIn(own), of: [] };
    case 'random':
    case 'still':
      return { value: rateIn(sensible) > 0 ? rateIn(own) / rateIn(sensible) : 1, of: [] };
    case 'weakestBuild':
      return lowestOf(own.builds, rateIn);
    case 'commonestCard':
      return lowestOf(own.results, ({ shareOfWins }) => -shareOfWins);
    case 'uselessCards': {
      const useless = own.results.filter(isUseless).map(({ id }) => id);
      return { value: useless.length / own.results.length, of: useless };
    }
  }
}

const botOf = ({ measure }: ExpeditionBand): BotKind =>
  measure === 'random' || measure === 'still' ? measure : 'sensible';

/** At the first difficulty. Each bot plays once, as many runs as its most demanding band asks. Nothing if it was cancelled. */
export async function verifyExpedition(
  runner: Runner,
  session: Session,
  bands: readonly ExpeditionBand[],
  { set, seed, share }: { set: Settings; seed: number; share: number },
): Promise<ExpeditionCheck[] | undefined> {
  const answers = new Map<BotKind, ExpeditionAnswer>();
  const bots = new Set<BotKind>(['sensible', ...bands.map(botOf)]);
  for (const bot of bots) {
    const own = bands.filter((band) => botOf(band) === bot);
    const runs = Math.max(...(own.length > 0 ? own : bands).map((band) => band.runs));
    const answer = await playVoyage(runner, session, { set, difficulty: 1, bot, seed, runs, share: share / bots.size });
    if (answer.partial) return undefined;
    answers.set(bot, answer);
  }
  return bands.map((band) => {
    const { measure, least, most } = band;
    const finding = findingOf(
      measure,
      answers.get('sensible') as ExpeditionAnswer,
      answers.get(botOf(band)) as ExpeditionAnswer,
    );
    return { measure, least, most, ...finding, met: least <= finding.value && finding.value <= most };
  });
}
