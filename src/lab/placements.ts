import { partyLimit } from '../combat/party-limits.ts';
import { InputError } from '../content/problems.ts';
import { isOnGrid } from '../game/fighting/preview.ts';
import type { Scores } from '../sim/trials/scores.ts';
import type { Placement } from './answers.ts';
import type { Lab } from './lab.ts';
import type { Scenario } from './scenarios.ts';
import { labelOf } from './scope.ts';
import type { Job } from './spread.ts';
import { rateOf } from './statistics.ts';
import { formatWhole } from './tables/table.ts';
import { unitIdsOf } from './waves.ts';

/** Every way to field the heroes. Placement `n` is formation `n % perTeam` of team `n / perTeam`. */
export interface Field {
  readonly size: number;
  /** As the heroes stood, unless they come from a roster. */
  readonly given: number | undefined;
  /** Jobs that fight these placements, which are in rising order, and add to `sheet`. */
  jobsOf(placements: readonly number[], sheet: ScoreSheet, seed: number, from: number, runs: number): Job[];
  describe(placement: number, sheet: ScoreSheet): Placement;
}

/** Sums for each placement. */
export interface ScoreSheet extends Scores {
  readonly runs: Int32Array;
}

const MOST_PLACEMENTS = 2_000_000;

export function emptySheet(size: number): ScoreSheet {
  return {
    runs: new Int32Array(size),
    wins: new Int32Array(size),
    survivors: new Float64Array(size),
    hp: new Float64Array(size),
    margin: new Float64Array(size),
    rolled: new Uint8Array(size),
  };
}

/** Sorts placements, the best first. */
export type Order = (a: number, b: number) => number;

/** Whether every placement has won every run. */
export const isWalkover = ({ runs, wins }: ScoreSheet): boolean => wins.every((won, at) => won === runs[at]);

/** By win rate, survivors, HP left and margin. Margin comes second among those that never win, and in a walkover. */
export function byMerit({ runs, wins, survivors, hp, margin }: ScoreSheet, isAllWon = false): Order {
  const lead = (sums: ArrayLike<number>, a: number, b: number): number => sums[b] * runs[a] - sums[a] * runs[b];
  return (a, b) =>
    lead(wins, a, b) ||
    (isAllWon || wins[a] === 0 ? lead(margin, a, b) : 0) ||
    lead(survivors, a, b) ||
    lead(hp, a, b) ||
    lead(margin, a, b) ||
    a - b;
}

/** The ways to put `length` of `count` things in a row. */
const arrangements = (count: number, length: number): number =>
  length === 0 ? 1 : count * arrangements(count - 1, length - 1);

function formationsOf(cells: readonly number[], heroes: number): Uint8Array {
  const all = new Uint8Array(arrangements(cells.length, heroes) * heroes);
  const formation = new Uint8Array(heroes);
  let filled = 0;
  function place(hero: number, taken: number): void {
    if (hero === heroes) {
      for (const cell of formation) all[filled++] = cell;
      return;
    }
    for (const cell of cells) {
      if (taken & (1 << cell)) continue;
      formation[hero] = cell;
      place(hero + 1, taken | (1 << cell));
    }
  }
  place(0, 0);
  return all;
}

function* teamsOf(listed: number, size: number, first = 0): Generator<number[]> {
  if (size === 0) yield [];
  for (let hero = first; size > 0 && hero <= listed - size; hero++) {
    for (const others of teamsOf(listed, size - 1, hero + 1)) yield [hero, ...others];
  }
}

/** How many heroes there are to choose from, and how many of them fight. */
export function sizesOf(lab: Lab, scenario: Scenario, isRoster: boolean): { listed: number; heroes: number } {
  const [battle] = lab.wavesOf(scenario);
  const listed = battle.heroes.length;
  const ownLimit = scenario.subject.kind === 'battle' ? battle.rules?.maxParty : undefined;
  const limit = Number(ownLimit ?? partyLimit(lab.engineWith(scenario.set).rules, 'heroes'));
  return { listed, heroes: isRoster && limit >= 1 ? Math.min(listed, limit) : listed };
}

export function createField(lab: Lab, scenario: Scenario, isRoster: boolean): Field {
  const [battle] = lab.wavesOf(scenario);
  if (!isOnGrid(battle)) {
    throw InputError.at(
      labelOf(scenario.subject),
      'formations can be searched only on the grid, and this battle has another mode',
    );
  }
  const { listed, heroes } = sizesOf(lab, scenario, isRoster);
  const scenarioOf = (team: readonly number[]): Scenario => (isRoster ? { ...scenario, team } : scenario);
  const { trials } = lab.prepare(scenarioOf(Array.from({ length: heroes }, (_, hero) => hero)));
  const perTeam = arrangements(trials.freeCells().length, heroes);
  const size = (arrangements(listed, heroes) / arrangements(heroes, heroes)) * perTeam;
  if (size > MOST_PLACEMENTS) {
    const cause = `too large: ${formatWhole(size)} placements, and the most is ${formatWhole(MOST_PLACEMENTS)}; list fewer heroes`;
    throw InputError.at(labelOf(scenario.subject), cause);
  }
  const teams = [...teamsOf(listed, heroes)];
  const formations = formationsOf(trials.freeCells(), heroes);
  const teamOf = (placement: number): number[] => teams[Math.floor(placement / perTeam)];
  const cellOf = (placement: number, hero: number): number => formations[(placement % perTeam) * heroes + hero];

  function findGiven(): number {
    let placement = 0;
    while (battle.heroes.some(({ cell }, hero) => cellOf(placement, hero) !== cell)) placement++;
    return placement;
  }

  const jobsOf: Field['jobsOf'] = (placements, sheet, seed, from, runs) => {
    const groups: number[][] = [];
    placements.forEach((placement, index) => {
      if (index === 0 || teamOf(placement) !== teamOf(placements[index - 1])) groups.push([]);
      groups[groups.length - 1].push(placement);
    });
    return groups.map((group) => ({
      size: group.length,
      cost: runs,
      taskOf(start, count) {
        const cells = new Uint8Array(count * heroes);
        for (let at = 0; at < cells.length; at++)
          cells[at] = cellOf(group[start + Math.floor(at / heroes)], at % heroes);
        return { kind: 'score', scenario: scenarioOf(teamOf(group[0])), formations: cells, seed, from, runs };
      },
      take(result, start, count) {
        const scores = result as Scores;
        for (let index = 0; index < count; index++) {
          const placement = group[start + index];
          sheet.runs[placement] += runs;
          sheet.wins[placement] += scores.wins[index];
          sheet.survivors[placement] += scores.survivors[index];
          sheet.hp[placement] += scores.hp[index];
          sheet.margin[placement] += scores.margin[index];
          sheet.rolled[placement] |= scores.rolled[index];
        }
      },
    }));
  };

  const ids = unitIdsOf(lab.engineWith(scenario.set).content, battle);
  const describe: Field['describe'] = (placement, { runs, wins, survivors, hp, margin, rolled }) => {
    const team = teamOf(placement);
    const formation = team.map((_, hero) => cellOf(placement, hero));
    const { rate, ...interval } = rateOf(wins[placement], runs[placement], rolled[placement] === 0);
    return {
      cells: Object.fromEntries(team.map((position, hero) => [ids[position], formation[hero]])),
      winRate: rate,
      ...interval,
      survivors: survivors[placement] / runs[placement],
      hp: hp[placement] / runs[placement],
      margin: margin[placement] / runs[placement] / 100,
      team,
      formation,
    };
  };

  return { size, given: isRoster ? undefined : findGiven(), jobsOf, describe };
}
