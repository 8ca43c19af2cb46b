import { InputError, within } from '../../content/problems.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { isOnGrid } from '../../game/fighting/preview.ts';
import type { MatchUp, MatrixAnswer, Ranked, Subject } from '../answers.ts';
import type { Lab } from '../lab.ts';
import { readParty, writeParty } from '../party.ts';
import type { MatrixQuestion, Settings } from '../questions.ts';
import { FULL_POINTS, randomParty, type Trait, traitsOf, withParty } from '../random-parties.ts';
import { checkNumber, checkWhole, labelOf, runsOf, seedOf, strengthsOf, subjectsOf } from '../scope.ts';
import { readSettings, unknownKey } from '../settings.ts';
import { rateOf } from '../statistics.ts';
import type { Odds, Sums, Work } from '../tasks.ts';
import { addTotals, oddsOf, type Plan, type Total, winRateOf } from '../totals.ts';

/** The works are `draws` sets of random parties, and then the match-ups. */
export interface MatrixOutline {
  readonly kind: 'matrix';
  readonly seed: number;
  readonly runs: number;
  readonly set: Settings;
  readonly tolerance: number;
  readonly traits: readonly Trait[];
  readonly draws: number;
  readonly parties: readonly string[];
  readonly opponents: readonly string[];
  readonly matchUps: readonly Omit<MatchUp, 'win'>[];
}

const USUAL_RUNS = 2000;
const FEWEST_USUAL_RUNS = 200;
const USUAL_TOLERANCE = 8;
const RANDOM_PARTIES_SHOWN = 3;
const MOST_PARTIES = 32;
const GROUPS = ['class', 'element', 'skill'];

export function planMatrix(lab: Lab, question: MatrixQuestion): Plan<MatrixOutline> {
  const { set = {}, battle, stage, parties: given, ...scope } = question;
  const game = lab.gameWith(set);
  const seed = seedOf(question);
  const [strength, ...others] = strengthsOf(game, scope);
  if (others.length > 0) throw InputError.at('', 'a matrix takes one grade and one level');
  const { units, unknown } = readSettings(lab.engineWith({}), set);
  if (unknown.length > 0) throw unknownKey(game.content, unknown[0], []);
  if (units.length > 0) {
    throw InputError.at(
      units[0].key,
      'random parties have no fixed units; set a table cell, such as heroes.mage.attack',
    );
  }

  // The parties take the place of a battle file's heroes, so a grade and level go with a file too.
  const targets = battle || stage ? subjectsOf(lab, battle ? { battle, stage, set } : { ...scope, stage, set }) : [];
  for (const subject of targets) {
    if (isOnGrid(lab.wavesOf({ subject, set })[0])) continue;
    throw InputError.at(
      labelOf(subject),
      'random parties can be placed only on the grid, and this battle has another mode',
    );
  }
  const cells = battle && lab.prepare({ subject: targets[0], set }).trials.freeCells();
  if (given) checkWhole('the number of parties', given.length, 1, MOST_PARTIES);
  const parties = given?.map((text) => within('party', () => readParty(game, text, strength))) ?? [
    ...(battle ? [] : [readParty(game, undefined, strength)]),
    ...Array.from({ length: RANDOM_PARTIES_SHOWN }, (_, n) => randomParty(game, strength, seedOfRun(seed, n), cells)),
  ];
  const matchUps = parties.flatMap((party, row) => {
    const subjects: Subject[] =
      targets.length > 0
        ? targets.map((target) => withParty(game, target, party))
        : parties.map((rivals) => ({ kind: 'match', party, rivals }));
    return subjects
      .map((subject, column) => ({ row, column, subject }))
      .filter(({ column }) => targets.length > 0 || column !== row);
  });
  const draws = (targets.length > 0 ? targets : [undefined]).map(
    (against): Work => ({ kind: 'random', draw: { set, strength, against } }),
  );
  return {
    outline: {
      kind: 'matrix',
      seed,
      runs: runsOf(question, Math.max(FEWEST_USUAL_RUNS, Math.round(USUAL_RUNS / draws.length))),
      set,
      tolerance: checkNumber('tolerance', question.tolerance ?? USUAL_TOLERANCE, 0, 50) / 100,
      traits: traitsOf(game),
      draws: draws.length,
      parties: parties.map(writeParty),
      opponents: targets.length > 0 ? targets.map(labelOf) : parties.map(writeParty),
      matchUps,
    },
    works: [...draws, ...matchUps.map(({ subject }) => oddsOf({ subject, set }))],
  };
}

function rankingOf({ traits, tolerance }: MatrixOutline, sums: Sums, mean: number): Ranked[] {
  const ranked = traits.flatMap((trait, index): Ranked[] => {
    const [parties, points] = sums.slice(2 + 2 * index);
    if (!parties) return [];
    const win = rateOf(points / FULL_POINTS, parties);
    const isStrong = win.rate > mean + tolerance && win.low > mean;
    const isWeak = win.rate < mean - tolerance && win.high < mean;
    return [{ ...trait, win, outlier: isStrong ? 'strong' : isWeak ? 'weak' : null }];
  });
  return ranked.sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || b.win.rate - a.win.rate);
}

export function matrixAnswer(outline: MatrixOutline, totals: readonly Total[], partial: boolean): MatrixAnswer {
  const { seed, set, tolerance, draws, parties, opponents } = outline;
  const sums = (totals.slice(0, draws).reduce(addTotals, undefined) ?? []) as Sums;
  const mean = sums[0] > 0 ? sums[1] / FULL_POINTS / sums[0] : 0.5;
  const byPlace = new Map(
    outline.matchUps.map(({ row, column }, index) => [`${row} ${column}`, totals[draws + index]]),
  );

  const matchUps = outline.matchUps.flatMap((matchUp): MatchUp[] => {
    const { row, column, subject } = matchUp;
    const own = byPlace.get(`${row} ${column}`) as Odds | undefined;
    if (subject.kind !== 'match') return own ? [{ ...matchUp, win: winRateOf(own) as MatchUp['win'] }] : [];
    const reversed = byPlace.get(`${column} ${row}`) as Odds | undefined;
    if (!own || !reversed) return [];
    const shareOf = ([runs, victories, drawn]: Odds): number => (victories + drawn / 2) / runs;
    // Both sides are fought on the same seeds, so a pair of battles counts as one run.
    const runs = Math.min(own[0], reversed[0]);
    const share = (shareOf(own) + 1 - shareOf(reversed)) / 2;
    return [{ ...matchUp, win: rateOf(share * runs, runs, own[3] > 0 && reversed[3] > 0) }];
  });
  const results = rankingOf(outline, sums, mean);
  return { kind: 'matrix', seed, set, partial, mean, tolerance, results, parties, opponents, matchUps };
}
