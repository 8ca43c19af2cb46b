import { MOST_HP } from '../../combat/components.ts';
import { randomBits, seedOfRun } from '../../ecs/math.ts';
import { ALL_CELLS } from '../../modes/grid/cells.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import type { Game } from '../game.ts';

const RUNS_EACH = 6;
/** A rival fights once in each formation that it tries, and looks closer at the best few. */
const FINALISTS = 3;
const RUNS_OF_FINALIST = 3;

export function shuffled<T>(list: readonly T[], key: number): T[] {
  const ranked = list.map((entry, index) => ({ entry, rank: randomBits(key, index) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}

/** Where the units stand, and `tries` other formations. */
function candidates(units: readonly UnitFile[], free: readonly number[], tries: number, seed: number): number[][] {
  const others = Array.from({ length: tries }, (_, index) =>
    shuffled(free, randomBits(seed, index)).slice(0, units.length),
  );
  return [units.map(({ cell }) => cell), ...others];
}

/**
 * The best cells for the heroes of these waves, out of their present ones and `tries` others chosen at random.
 * `seed` is the searcher's own luck, never that of the real battle.
 */
export function searchFormation(game: Game, waves: readonly BattleFile[], tries: number, seed: number): number[] {
  const trials = game.engine.trials(waves);
  const formations = candidates(waves[0].heroes, trials.freeCells(), tries, seed);
  const { wins, hp } = trials.score(Uint8Array.from(formations.flat()), seed >>> 0, 0, RUNS_EACH);
  const [best] = [...formations.keys()].sort((a, b) => wins[b] - wins[a] || hp[b] - hp[a]);
  return formations[best];
}

/** The same search for the other side: the enemies' cells on which the heroes, as they stand, do worst. */
export function searchEnemyFormation(game: Game, battle: BattleFile, tries: number, seed: number): number[] {
  function worstForHeroes(formations: readonly number[][], runs: number, kept: number): number[][] {
    if (formations.length <= kept) return [...formations];
    const battles = formations.flatMap((cells) => {
      const enemies = battle.enemies.map((enemy, index) => ({ ...enemy, cell: cells[index] }));
      return Array.from({ length: runs }, (_, run) => ({ ...battle, enemies, seed: seedOfRun(seed >>> 0, run) }));
    });
    const scores = formations.map(() => 0);
    game.engine.runAll(battles).forEach((result, index) => {
      if (result instanceof Error) throw result;
      scores[Math.floor(index / runs)] += result.totalDamage + (result.victory ? result.survivors.length * MOST_HP : 0);
    });
    const order = [...formations.keys()].sort((a, b) => scores[a] - scores[b]);
    return order.slice(0, kept).map((index) => formations[index]);
  }
  const finalists = worstForHeroes(candidates(battle.enemies, ALL_CELLS, tries, seed), 1, FINALISTS);
  return worstForHeroes(finalists, RUNS_OF_FINALIST, 1)[0];
}
