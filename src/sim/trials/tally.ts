import {
  Battle,
  DEFEAT,
  Tally as Dealt,
  type Drop,
  Health,
  OUTCOMES,
  type Outcome,
  Reward,
  VICTORY,
} from '../../combat/components.ts';
import { Dropped } from '../../combat/events.ts';
import { ENEMIES } from '../../combat/sides.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { seedOfRun, sumOf } from '../../ecs/math.ts';
import { type Account, type Explainer, mergeAccounts } from './account.ts';
import type { Course } from './course.ts';
import { hundredthsOf, type MarginReader } from './margin.ts';

/** Margins run from -100 (a defeat that hurt no enemy) through 0 (a draw) to 100 (a victory at full HP). */
export const WIDEST_MARGIN = 100;

/** Counts and sums over runs. All are whole, so tallies merge exactly, in any order and however the runs were split. */
export interface Tally {
  readonly runs: number;
  /** Waves fought. */
  readonly battles: number;
  readonly counts: Readonly<Record<Outcome, number>>;
  /** For each wave, the runs that won it. */
  readonly wavesWon: readonly number[];
  /** Runs, by the rounds that all their waves took. */
  readonly rounds: readonly number[];
  /** Runs, by margin plus WIDEST_MARGIN, and the first of each, or -1. */
  readonly margins: readonly number[];
  readonly firstRuns: readonly number[];
  /** By position in `Trials.units`. */
  readonly damage: readonly bigint[];
  readonly deaths: readonly number[];
  /** Battles in which each hero was the MVP. */
  readonly mvps: readonly number[];
  /** Of all heroes together. */
  readonly exp: bigint;
  readonly gold: bigint;
  /** By position in `Trials.items`. */
  readonly drops: readonly number[];
  /** The sum of the margins, in hundredths of a percent. A shard of version 0.1.0 has none. */
  readonly marginSum?: number;
  /** Of the runs that were explained, if there were any. */
  readonly account?: Account;
}

function zip<T>(a: readonly T[], b: readonly T[], join: (a: T, b: T) => T): T[] {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.map((value, index) => (index < shorter.length ? join(value, shorter[index]) : value));
}

const added = (a: readonly number[], b: readonly number[]): number[] => zip(a, b, (x, y) => x + y);

export function mergeTallies(a: Tally, b: Tally): Tally {
  const account = mergeAccounts(a.account, b.account);
  return {
    runs: a.runs + b.runs,
    battles: a.battles + b.battles,
    counts: {
      victory: a.counts.victory + b.counts.victory,
      draw: a.counts.draw + b.counts.draw,
      defeat: a.counts.defeat + b.counts.defeat,
    },
    wavesWon: added(a.wavesWon, b.wavesWon),
    rounds: added(a.rounds, b.rounds),
    margins: added(a.margins, b.margins),
    firstRuns: zip(a.firstRuns, b.firstRuns, (x, y) => (x < 0 || y < 0 ? Math.max(x, y) : Math.min(x, y))),
    damage: zip(a.damage, b.damage, (x, y) => x + y),
    deaths: added(a.deaths, b.deaths),
    mvps: added(a.mvps, b.mvps),
    exp: a.exp + b.exp,
    gold: a.gold + b.gold,
    drops: added(a.drops, b.drops),
    ...(a.marginSum !== undefined && b.marginSum !== undefined && { marginSum: a.marginSum + b.marginSum }),
    ...(account && { account }),
  };
}

export interface Tallier {
  readonly items: readonly string[];
  /** Few enough runs that their sums are exact as doubles. */
  tallyBlock(seed: number, from: number, size: number, explainer?: Explainer): Tally;
}

export function createTallier(simulator: Simulator, course: Course, marginOf: MarginReader): Tallier {
  const { world, parts } = simulator;
  const { heroes, setups, fight } = course;
  const { outcome, round } = world.use(Battle);
  const { exp, gold, mvp } = world.use(Reward);
  const { alive } = world.use(Health);
  const { dealt } = world.use(Dealt);
  const { unitInSlot, slotOf } = world;
  const { log } = parts.ecs;
  const party = heroes.length;
  const lastWave = setups.length - 1;
  const enemies = setups.map(({ units }) => units.filter(({ side }) => side === ENEMIES));
  const enemySlots = enemies.map((units) => Uint8Array.from(units, ({ slot }) => slot));
  const firstEnemyOf = enemies.map((_, wave) => party + enemies.slice(0, wave).flat().length);
  const arrivesAlive = [...heroes, ...enemies.flat()].map(({ fields }) => fields.hp !== 0);
  const dropsOf = ({ fields }: (typeof heroes)[number]): readonly Drop[] => (fields.drops as Drop[] | undefined) ?? [];
  const items = [...new Set(enemies.flat().flatMap((unit) => dropsOf(unit).map(({ item }) => item)))];
  const itemsBySlot = enemies.map(
    (units) => new Map(units.map((unit) => [unit.slot, dropsOf(unit).map(({ item }) => items.indexOf(item))])),
  );
  const eventSizes = log.types.map(({ fields }) => 2 + Object.keys(fields).length);
  const droppedType = log.types.findIndex(({ name }) => name === Dropped.name);

  function countDrops(numbers: readonly number[], wave: number, drops: Float64Array): void {
    for (let at = 0; at < numbers.length; at += eventSizes[numbers[at]]) {
      const item =
        numbers[at] === droppedType ? itemsBySlot[wave].get(slotOf(numbers[at + 2]))?.[numbers[at + 3]] : undefined;
      if (item !== undefined) drops[item]++;
    }
  }

  const pointsOf = (percent: number): number => Math.max(1, Math.min(WIDEST_MARGIN, Math.ceil(percent)));

  function tallyBlock(seed: number, from: number, size: number, explainer?: Explainer): Tally {
    const accountant = explainer?.createAccountant(simulator, course, size);
    const outcomes = new Int32Array(OUTCOMES.length + 1);
    const wavesWon = new Int32Array(setups.length);
    const roundsOfRun = new Int32Array(size);
    const margins = new Int32Array(2 * WIDEST_MARGIN + 1);
    const firstRuns = new Int32Array(margins.length).fill(size);
    const damage = new Float64Array(arrivesAlive.length);
    const deaths = new Int32Array(arrivesAlive.length);
    const mvps = new Int32Array(party);
    const drops = new Float64Array(items.length);
    const rewards = new Float64Array(2);
    const marginSum = new Float64Array(1);

    function finish(battle: number, run: number, wave: number, slots: Uint8Array): void {
      const result = outcome[battle];
      const isOver = result !== VICTORY || wave === lastWave;
      for (let hero = 0; hero < party; hero++) {
        const unit = unitInSlot(battle, slots[hero]);
        damage[hero] += dealt[unit];
        rewards[0] += alive[unit] * exp[battle];
        if (isOver) deaths[hero] += 1 - alive[unit];
        if (unit === mvp[battle]) mvps[hero]++;
      }
      const opponents = enemySlots[wave];
      for (let enemy = 0, at = firstEnemyOf[wave]; enemy < opponents.length; enemy++, at++) {
        const unit = unitInSlot(battle, opponents[enemy]);
        damage[at] += dealt[unit];
        deaths[at] += 1 - alive[unit];
      }
      rewards[1] += gold[battle];
      roundsOfRun[run] += round[battle];
      if (result === VICTORY) wavesWon[wave]++;
      if (drops.length > 0 || accountant) {
        const numbers = log.take(battle);
        countDrops(numbers, wave, drops);
        accountant?.read(numbers, run, wave, slots);
      }
      if (!isOver) return;

      const margin = marginOf(battle, wave, slots);
      marginSum[0] += hundredthsOf(margin);
      let bucket = WIDEST_MARGIN;
      if (result === VICTORY) bucket += pointsOf(margin);
      if (result === DEFEAT) bucket -= pointsOf(-margin);
      outcomes[result]++;
      margins[bucket]++;
      if (run < firstRuns[bucket]) firstRuns[bucket] = run;
    }

    const plainLog = items.length > 0 ? 'results' : 'none';
    fight({ size, log: accountant ? 'all' : plainLog, seedOf: (run) => seedOfRun(seed, from + run), finish });
    const rounds: number[] = [];
    for (const taken of roundsOfRun) {
      while (rounds.length <= taken) rounds.push(0);
      rounds[taken]++;
    }
    const [, victory, defeat, draw] = outcomes;
    return {
      runs: size,
      battles: size + sumOf([...wavesWon].slice(0, -1)),
      counts: { victory, draw, defeat },
      wavesWon: [...wavesWon],
      rounds,
      margins: [...margins],
      firstRuns: Array.from(firstRuns, (run) => (run === size ? -1 : from + run)),
      damage: Array.from(damage, (sum) => BigInt(Math.round(sum))),
      deaths: Array.from(deaths, (count, unit) => (arrivesAlive[unit] ? count : 0)),
      mvps: [...mvps],
      exp: BigInt(Math.round(rewards[0])),
      gold: BigInt(Math.round(rewards[1])),
      drops: [...drops],
      marginSum: marginSum[0],
      ...(accountant && { account: accountant.close() }),
    };
  }

  return { items, tallyBlock };
}
