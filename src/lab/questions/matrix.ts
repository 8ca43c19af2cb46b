import { InputError, within } from '../../content/problems.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { isOnGrid } from '../../game/fighting/preview.ts';
import type { Game } from '../../game/game.ts';
import { levelCap } from '../../game/heroes/heroes.ts';
import { type Recruit, recruitsOf } from '../../game/heroes/recruits.ts';
import type { MatchUp, MatrixAnswer, Ranked } from '../answers.ts';
import { checkNumber, checkWhole } from '../checks.ts';
import type { Lab } from '../lab.ts';
import { readParty, type Strength, strengthOf, strengthOfParty, writeParty } from '../party.ts';
import type { MatrixQuestion, Settings } from '../questions.ts';
import { FULL_POINTS, randomParty, sampleParties, type Trait, traitsOf, withParty } from '../random-parties.ts';
import type { Player, Scenario, Subject } from '../scenarios.ts';
import { labelOf, playerOf, runsOf, seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { readSettings, unknownKey } from '../settings.ts';
import { marginOf, rateOf } from '../statistics.ts';
import type { Odds, Sums, Work } from '../tasks.ts';
import { addTotals, oddsOf, type Plan, type Reading, readingOf, type Total } from '../totals.ts';

/** The works are `draws` sets of random parties, and then the match-ups. */
export interface MatrixOutline {
  readonly kind: 'matrix';
  readonly seed: number;
  readonly runs: number;
  readonly set: Settings;
  /** A shard of version 0.1.0 has none. */
  readonly hasMargins?: true;
  readonly tolerance: number;
  readonly traits: readonly Trait[];
  readonly draws: number;
  readonly parties: readonly string[];
  readonly opponents: readonly string[];
  readonly matchUps: readonly Omit<MatchUp, 'win' | 'margin'>[];
}

const USUAL_RUNS = 2000;
const FEWEST_USUAL_RUNS = 200;
const USUAL_TOLERANCE = 8;
const RANDOM_PARTIES_SHOWN = 3;
const MOST_PARTIES = 32;
const GROUPS = ['class', 'element', 'skill'];

/** Of the random parties. With a save, it is that of its party by default. */
function strengthFor(game: Game, { grades, levels }: MatrixQuestion, player: Player | undefined): Strength {
  if ([grades, levels].some((list) => list && new Set<unknown>(list).size !== 1)) {
    throw InputError.at('', 'a matrix takes one grade and one level');
  }
  const usual = player?.save ? strengthOfParty(recruitsOf(player.save)) : { grade: 1, level: 1 };
  const grade = grades?.[0] ?? usual.grade;
  return strengthOf(game, grade, levels?.[0] ?? Math.min(usual.level, levelCap(game, grade)));
}

/** The parties take the place of a battle file's heroes, so a grade, a level and a save go with a file too. */
function targetsOf(lab: Lab, question: MatrixQuestion, { grade, level }: Strength): Subject[] {
  const { set = {}, battle, stage, save, rested } = question;
  if (!battle && !stage) return [];
  const party = save ? { save, rested } : { grades: [grade], levels: [level] };
  const targets = subjectsOf(lab, { battle, stage, set, ...(!battle && party) });
  for (const subject of targets) {
    if (subject.kind === 'stage' && subject.fight?.heroes) {
      throw InputError.at(subject.stage, 'it has heroes of its own, so no other party can fight it');
    }
    if (isOnGrid(lab.wavesOf({ subject, set })[0])) continue;
    throw InputError.at(
      labelOf(subject),
      'random parties can be placed only on the grid, and this battle has another mode',
    );
  }
  return targets;
}

/** Who meets whom. `samples` stand for the random parties. */
function fixturesOf(lab: Lab, question: MatrixQuestion) {
  const { set = {}, battle, parties: given } = question;
  const game = lab.gameWith(set);
  const seed = seedOf(question);
  const player = playerOf(game, question);
  const strength = strengthFor(game, question, player);
  const targets = targetsOf(lab, question, strength);
  const cells = battle && lab.prepare({ subject: targets[0], set }).trials.freeCells();
  if (given) checkWhole('the number of parties', given.length, 1, MOST_PARTIES);
  const partyOf = (text?: string): Recruit[] => readParty(game, text, player ? {} : strength, false, player?.save);
  const parties = given?.map((text) => within('party', () => partyOf(text))) ?? [
    ...(battle && !player ? [] : [partyOf()]),
    ...Array.from({ length: RANDOM_PARTIES_SHOWN }, (_, n) => randomParty(game, strength, seedOfRun(seed, n), cells)),
  ];
  const meetingsOf = (party: Recruit[], others: readonly Recruit[][]): Subject[] =>
    targets.length > 0
      ? targets.map((target) => withParty(game, target, party, player))
      : others.map((rivals) => ({ kind: 'match', party, rivals, ...(player && { player }) }));
  const matchUps = parties.flatMap((party, row) =>
    meetingsOf(party, parties)
      .map((subject, column) => ({ row, column, subject }))
      .filter(({ column }) => targets.length > 0 || column !== row),
  );
  const samples = (): Subject[] =>
    sampleParties(game, strength, cells).flatMap((party, index, all) =>
      meetingsOf(party, [all.at(index - 1) ?? party]),
    );
  return { game, strength, targets, parties, matchUps, samples };
}

export function planMatrix(lab: Lab, question: MatrixQuestion): Plan<MatrixOutline> {
  const { set = {} } = question;
  const seed = seedOf(question);
  const { units, unknown } = readSettings(lab.engineWith({}), set);
  if (unknown.length > 0) throw unknownKey(lab.engineWith({}).content, unknown[0], []);
  if (units.length > 0) {
    throw InputError.at(
      units[0].key,
      'random parties have no fixed units; set a table cell, such as heroes.mage.attack',
    );
  }
  const { game, strength, targets, parties, matchUps } = fixturesOf(lab, question);
  checkSettingsMatter(lab, {
    runs: question.runs,
    set,
    seed,
    scenariosWith(each): Scenario[] {
      const { matchUps: met, samples } = fixturesOf(lab, { ...question, set: each });
      return [...met.map(({ subject }) => subject), ...samples()].map((subject) => ({ subject, set: each }));
    },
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
      hasMargins: true,
      tolerance: checkNumber('tolerance', question.tolerance ?? USUAL_TOLERANCE, 0, 50) / 100,
      traits: traitsOf(game),
      draws: draws.length,
      parties: parties.map((party) => writeParty(party)),
      opponents: targets.length > 0 ? targets.map(labelOf) : parties.map((party) => writeParty(party)),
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
    const margin = marginOf(sums[2 + 2 * traits.length + 1 + index], parties);
    return [{ ...trait, win, outlier: isStrong ? 'strong' : isWeak ? 'weak' : null, ...margin }];
  });
  return ranked.sort(
    (a, b) =>
      GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || b.win.rate - a.win.rate || (b.margin ?? 0) - (a.margin ?? 0),
  );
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
    if (subject.kind !== 'match') return own ? [{ ...matchUp, ...(readingOf(own as Sums) as Reading) }] : [];
    const reversed = byPlace.get(`${column} ${row}`) as Odds | undefined;
    if (!own || !reversed) return [];
    const shareOf = ([runs, victories, drawn]: Odds): number => (victories + drawn / 2) / runs;
    // Both sides are fought on the same seeds, so a pair of battles counts as one run.
    const runs = Math.min(own[0], reversed[0]);
    const share = (shareOf(own) + 1 - shareOf(reversed)) / 2;
    const lead = own[4] === undefined ? undefined : (own[4] / own[0] - Number(reversed[4]) / reversed[0]) / 2;
    return [{ ...matchUp, win: rateOf(share * runs, runs, own[3] > 0 && reversed[3] > 0), ...marginOf(lead, 1) }];
  });
  const results = rankingOf(outline, sums, mean);
  return { kind: 'matrix', seed, set, partial, mean, tolerance, results, parties, opponents, matchUps };
}
