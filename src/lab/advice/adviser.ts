import { type Step, strengthened } from '../../game/fighting/strengthening.ts';
import type { Game } from '../../game/game.ts';
import { recruitsOf } from '../../game/heroes/recruits.ts';
import { Refused } from '../../game/state/action.ts';
import type { Save } from '../../game/state/save.ts';
import type { AdviseResult, Suggestion } from '../answers.ts';
import { type Comparison, comparisonOf } from '../pairing.ts';
import { playerWith } from '../player.ts';
import { createSearch } from '../questions/solve.ts';
import type { Settings } from '../questions.ts';
import type { Runner } from '../runner.ts';
import type { Scenario } from '../scenarios.ts';
import type { Session } from '../spread.ts';
import type { StageSubject } from '../stage-ids.ts';
import { standingTests } from '../statistics.ts';
import type { Pairing, Work } from '../tasks.ts';
import { jobsOf, type Reading, type Total, takeReadings } from '../totals.ts';
import { canPay, costOf, priceOf, withMeans } from './prices.ts';
import { familyOf, movesOf } from './steps.ts';
import { describeStep } from './wording.ts';

/** A step, with the save that it leads to. */
interface Option extends Pick<Suggestion, 'step' | 'price' | 'cost' | 'isAtHand'> {
  readonly tried: Save;
}

export interface Consultation {
  /** Its party and its player give way to those of each save that is tried. */
  readonly subject: StageSubject;
  readonly set: Settings;
  readonly seed: number;
  readonly runs: number;
}

/** Weighs steps by fighting one stage. Each method moves progress on by `share`, and gives nothing if it was cancelled. */
export interface Adviser {
  singleMoves(save: Save): Step[];
  /** Nothing off the grid. */
  bestFormation(save: Save, share: number): Promise<Step[] | undefined>;
  rank(save: Save, steps: readonly Step[], share: number): Promise<AdviseResult | undefined>;
}

/** Steps are chosen on this share of the runs, and on other seeds, so that their luck is not counted as merit. */
const SHARE_FOR_CHOOSING = 1 / 8;

/** What the rules refuse, what changes nothing, and a second way to the same save are left out. */
export function optionsOf(game: Game, save: Save, steps: readonly Step[]): Option[] {
  const partyIn = (tried: Save): string => JSON.stringify([recruitsOf(tried), tried.training]);
  const seen = new Set([partyIn(save)]);
  return steps.flatMap((step) => {
    const price = priceOf(game, save, step);
    try {
      const tried = strengthened(game, withMeans(game, save, price), step);
      if (seen.has(partyIn(tried))) return [];
      seen.add(partyIn(tried));
      const isAtHand = step.kind !== 'levels' && canPay(game, save, price);
      return [{ step, price, cost: costOf(game, save, price), isAtHand, tried }];
    } catch (error) {
      if (error instanceof Refused) return [];
      throw error;
    }
  });
}

/** What can be done now comes first, and a gain in win rate before one in margin. Then it is gain for cost. */
function byWorth(a: Suggestion, b: Suggestion): number {
  const gainOf = ({ by, gain, margin }: Suggestion): number => (by === 'winRate' ? gain : margin).change;
  return (
    Number(b.isAtHand) - Number(a.isAtHand) ||
    Number(b.by === 'winRate') - Number(a.by === 'winRate') ||
    gainOf(b) * a.cost - gainOf(a) * b.cost ||
    gainOf(b) - gainOf(a) ||
    b.margin.change - a.margin.change
  );
}

/** Only what helps by more than luck would, at 95% for all together. */
function suggestionsOf(game: Game, save: Save, options: readonly Option[], found: readonly Comparison[]): Suggestion[] {
  const winsMore = standingTests(found.map(({ chance }) => chance));
  const endsBetter = standingTests(found.map(({ marginChance }) => marginChance));
  const suggestions = options.flatMap(({ tried: _tried, ...option }, index): Suggestion[] => {
    const { after: win, change: gain, margin } = found[index];
    const isByWins = winsMore[index] && gain.change > 0;
    if (!isByWins && !(endsBetter[index] && margin.change > 0 && gain.change >= 0)) return [];
    const about = describeStep(game, save, option.step);
    return [{ ...option, about, win, gain, margin, by: isByWins ? 'winRate' : 'margin' }];
  });
  return suggestions.sort(byWorth);
}

export function createAdviser(runner: Runner, session: Session, { subject, set, seed, runs }: Consultation): Adviser {
  const game = runner.lab.gameWith(set);
  const choosingSeed = ~seed >>> 0;
  const scenarioOf = (save: Save): Scenario => ({
    subject: { ...subject, party: recruitsOf(save), player: playerWith(save) },
    set,
  });
  const freeCells = (save: Save): number[] => runner.lab.prepare(scenarioOf(save)).trials.freeCells();

  /** Of each family, the one that does most and the one that does most for its cost. */
  async function shortlist(save: Save, options: readonly Option[], share: number): Promise<Option[] | undefined> {
    const families = new Map<string, Option[]>();
    for (const option of options) {
      const key = `${option.isAtHand} ${familyOf(save, option.step)}`;
      families.set(key, [...(families.get(key) ?? []), option]);
    }
    const rivals = [...families.values()].filter(({ length }) => length > 1).flat();
    const measuring = { seed: choosingSeed, runs: Math.ceil(runs * SHARE_FOR_CHOOSING), share };
    const readings = await takeReadings(
      session,
      [save, ...rivals.map(({ tried }) => tried)].map(scenarioOf),
      measuring,
    );
    if (!readings) return undefined;
    const readingOf = (option: Option): Reading => readings[rivals.indexOf(option) + 1];
    const gainOf = (option: Option): number => Number(readingOf(option).margin) - Number(readings[0].margin);
    const byMerit = (a: Option, b: Option): number =>
      readingOf(b).win.rate - readingOf(a).win.rate || gainOf(b) - gainOf(a);
    return [...families.values()].flatMap((family) => {
      const ranked = family.toSorted(byMerit);
      const [thriftiest] = ranked.toSorted((a, b) => (a.cost === b.cost ? 0 : gainOf(b) * a.cost - gainOf(a) * b.cost));
      return [...new Set([ranked[0], thriftiest])];
    });
  }

  return {
    singleMoves: (save) => movesOf(game, save, freeCells(save)),

    async bestFormation(save, share) {
      if (freeCells(save).length === 0) return [];
      const search = createSearch(runner, scenarioOf(save), false, choosingSeed, runs);
      if (!(await search.run(session, share))) return undefined;
      const cells = search.soFar()?.best[0].formation ?? [];
      return [{ kind: 'move', formation: save.party.map(({ hero }, index) => ({ hero, cell: cells[index] })) }];
    },

    async rank(save, steps, share) {
      const options = optionsOf(game, save, steps);
      const finalists = await shortlist(save, options, share / 4);
      const scenario = scenarioOf(save);
      const [before] = (finalists && (await takeReadings(session, [scenario], { seed, runs, share: 0 }))) ?? [];
      if (!finalists || !before) return undefined;
      const works = finalists.map(({ tried }): Work => ({ kind: 'pair', scenario, other: scenarioOf(tried) }));
      const totals: Total[] = [];
      if (!(await session.spread(jobsOf(works, totals, seed, 0, runs), (3 * share) / 4))) return undefined;
      const found = totals.map((total) => comparisonOf(total as Pairing));
      return {
        subject: scenario.subject,
        win: before.win,
        margin: Number(before.margin),
        suggestions: suggestionsOf(game, save, finalists, found),
        tried: options.length,
      };
    },
  };
}
