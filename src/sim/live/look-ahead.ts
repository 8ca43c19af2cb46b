import { Battle, DEFEAT, Health, VICTORY } from '../../combat/components.ts';
import { HEROES } from '../../combat/sides.ts';
import { lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { Board } from '../../modes/grid/components.ts';
import { Bar } from '../../mods/chain/components.ts';
import { groupAt } from '../../mods/chain/groups.ts';
import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import { type LOOK_AHEAD_KEYS, lookAheadTable } from '../../mods/chain/tables.ts';
import { Shield } from '../../mods/hits/components.ts';
import type { Engine } from '../engine.ts';
import type { LiveBattle } from './live.ts';

type Weights = Readonly<Record<(typeof LOOK_AHEAD_KEYS)[number], number>>;

/** A command for `LiveBattle.give`. */
export interface ChainMove {
  readonly name: string;
  readonly value: number;
}

/** One tap for each different chain. */
function tapsIn(live: LiveBattle): ChainMove[] {
  const { count = 0, owners = [], ids = [] } = live.read(Bar) ?? {};
  const taps = new Map<string, ChainMove>();
  for (let place = 0; place < count; place++) {
    const { start, length } = groupAt(owners, count, place);
    taps.set(`${start}+${length}`, { name: CHAIN_COMMANDS.tap, value: ids[place] });
  }
  return [...taps.values()];
}

function scoreOf(live: LiveBattle, weights: Weights): number {
  const outcome = live.read(Battle)?.outcome;
  let score = weights.victory * (Number(outcome === VICTORY) - Number(outcome === DEFEAT));
  if (!live.isOver) score += weights.block * (live.read(Bar)?.count ?? 0);
  for (let rest = live.read(Board)?.fighters ?? 0; rest !== 0; rest = withoutLowestBit(rest)) {
    const slot = lowestBit(rest);
    const { hp = 0, maxHp = 1 } = live.read(Health, slot) ?? {};
    if (hp === 0) continue;
    const share = (hp + (live.read(Shield, slot)?.shield ?? 0)) / maxHp;
    const isHero = (slot & 1) === HEROES;
    score += isHero ? weights.heroStanding + weights.heroHp * share : weights.enemyStanding + weights.enemyHp * share;
  }
  return score;
}

/**
 * The look-ahead policy of chain mode. It tries waiting and each possible tap on snapshots, lets the simple policy play
 * on, and returns the move whose outcomes score best, or nothing for waiting. `luck` replaces the battle's own seed, so
 * it knows no more of the coming rolls and blocks than a player does.
 */
export function chooseChainMove(engine: Engine, live: LiveBattle, luck: number): ChainMove | undefined {
  if (live.isOver) return undefined;
  if (live.read(Bar)?.followUpTurns) return { name: CHAIN_COMMANDS.followUp, value: 0 };
  const weights = Object.fromEntries(
    engine.content.rows(lookAheadTable).map(({ id, value }) => [id, value]),
  ) as Weights;
  const now = live.snapshot();

  function worthOf(move: ChainMove | undefined, sample: number): number {
    const future = engine.resume(now);
    future.give('reseed', seedOfRun(seedOfRun(luck, live.turn), sample));
    future.give(CHAIN_COMMANDS.auto, 1);
    if (move) future.give(move.name, move.value);
    future.step(weights.turns);
    return scoreOf(future, weights);
  }

  const taps = tapsIn(live);
  if (taps.length === 0) return undefined;
  // A full bar offers up to ten moves. Trying only the promising ones again keeps such a decision short.
  const finalists = [undefined, ...taps]
    .map((move) => ({ move, worth: worthOf(move, 0) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, weights.finalists);
  for (const finalist of finalists) {
    for (let sample = 1; sample < weights.samples; sample++) finalist.worth += worthOf(finalist.move, sample);
  }
  return finalists.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}
