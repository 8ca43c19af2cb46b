import { randomBits } from '../ecs/math.ts';
import type { BattleFile } from '../sim/battle-file.ts';
import type { Game } from './game.ts';

const RUNS_EACH = 6;

function shuffled<T>(list: readonly T[], key: number): T[] {
  const ranked = list.map((entry, index) => ({ entry, rank: randomBits(key, index) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}

/**
 * The best cells for the heroes of these waves, out of their present ones and `tries` others chosen at random.
 * `seed` is the searcher's own luck, never that of the real battle.
 */
export function searchFormation(game: Game, waves: readonly BattleFile[], tries: number, seed: number): number[] {
  const trials = game.engine.trials(waves);
  const present = waves[0].heroes.map(({ cell }) => cell);
  const free = trials.freeCells();
  const others = Array.from({ length: tries }, (_, index) =>
    shuffled(free, randomBits(seed, index)).slice(0, present.length),
  );
  const formations = [present, ...others];
  const { wins, hp } = trials.score(Uint8Array.from(formations.flat()), seed >>> 0, 0, RUNS_EACH);
  const [best] = [...formations.keys()].sort((a, b) => wins[b] - wins[a] || hp[b] - hp[a]);
  return formations[best];
}
