import { Battle, Health, VICTORY } from '../../combat/components.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { DropRolls } from '../../systems/reward.ts';
import type { Course } from './course.ts';
import { hundredthsOf, type MarginReader } from './margin.ts';

/** Sums for each formation, over the same seeds. */
export interface Scores {
  readonly wins: Int32Array;
  /** Heroes standing, and their HP, when each run ended. */
  readonly survivors: Float64Array;
  readonly hp: Float64Array;
  /** In hundredths of a percent: the party's HP left after a victory, or else minus that of the enemies. */
  readonly margin: Float64Array;
  /** 1 if a roll had a part in any run. If none had, every seed gives the same. Drops do not count. */
  readonly rolled: Uint8Array;
}

export type Scorer = (formations: Uint8Array, seed: number, from: number, runs: number) => Scores;

export function createScorer(
  { world, parts }: Simulator,
  { heroes, setups, fight }: Course,
  marginOf: MarginReader,
  blockSize: number,
): Scorer {
  const { outcome } = world.use(Battle);
  const { hp, alive } = world.use(Health);
  const { unitInSlot } = world;
  const party = heroes.length;
  const counters = parts.ecs.catalog.mods
    .flatMap(({ definition }) => definition.streams ?? [])
    .filter(({ name }) => name !== DropRolls.name)
    .map(({ counter }) => parts.ecs.storage.storeOf(counter).rolls);

  return (formations, seed, from, runs) => {
    const count = formations.length / party;
    const scores = {
      wins: new Int32Array(count),
      survivors: new Float64Array(count),
      hp: new Float64Array(count),
      margin: new Float64Array(count),
      rolled: new Uint8Array(count),
    };
    for (let start = 0; start < count * runs; start += blockSize) {
      const size = Math.min(blockSize, count * runs - start);
      const formationOf = new Int32Array(size).map((_, run) => Math.floor((start + run) / runs));
      const cells = new Uint8Array(size * party);
      for (let run = 0, at = 0; run < size; run++) {
        for (let hero = 0; hero < party; hero++) cells[at++] = formations[formationOf[run] * party + hero];
      }
      fight({
        size,
        cells,
        log: 'none',
        seedOf: (run) => seedOfRun(seed, from + ((start + run) % runs)),
        finish(battle, run, wave, slots) {
          const formation = formationOf[run];
          if (scores.rolled[formation] === 0 && counters.some((rolls) => rolls[battle] > 0))
            scores.rolled[formation] = 1;
          const isWon = outcome[battle] === VICTORY;
          if (isWon && wave < setups.length - 1) return;
          if (isWon) scores.wins[formation]++;
          scores.margin[formation] += hundredthsOf(marginOf(battle, wave, slots));
          for (let hero = 0; hero < party; hero++) {
            const unit = unitInSlot(battle, slots[hero]);
            scores.survivors[formation] += alive[unit];
            scores.hp[formation] += hp[unit];
          }
        },
      });
    }
    return scores;
  };
}
