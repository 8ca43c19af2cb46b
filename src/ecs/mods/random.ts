import type { BattleEntity } from '../entity.ts';
import { notABattle } from '../entity.ts';
import { randomBits, scrambleText } from '../math.ts';
import { type ColumnDefinition, type ComponentDefinition, defineBattleComponent, state } from '../storage/component.ts';

export interface StreamDefinition {
  readonly kind: 'stream';
  readonly name: string;
  /** @internal What it was declared as, if it has had to give up its name. Its rolls stay the same. */
  readonly original?: { readonly name: string };
  /** The count of rolls so far is all the state that a stream has. */
  readonly counter: ComponentDefinition<{ rolls: ColumnDefinition<Int32Array> }>;
}

/** Rolls that depend on the battle's seed, the stream's name and the rolls before, and nothing else. */
export interface Stream {
  /** From 0, up to but not including 1. */
  fraction(battle: BattleEntity): number;
  /** A whole number, both ends included. Equal ends use up no roll. */
  between(battle: BattleEntity, low: number, high: number): number;
  /** True `percent` times in 100. A certain answer uses up no roll. */
  chance(battle: BattleEntity, percent: number): boolean;
  /** The same as 1 or 0. It has no branch for the processor to guess, which pays where the answer is hard to foresee. */
  passes(battle: BattleEntity, percent: number): number;
}

export function defineStream(name: string): StreamDefinition {
  return { kind: 'stream', name, counter: defineBattleComponent(`stream ${name}`, { rolls: state() }) };
}

export function createStream(name: string, seed: Int32Array, rolls: Int32Array): Stream {
  const key = scrambleText(name);

  const peek = (battle: number): number => {
    if (!(battle < rolls.length)) throw notABattle(`stream "${name}"`, battle);
    return (randomBits(seed[battle] ^ key, rolls[battle]) >>> 0) * 2 ** -32;
  };
  const fraction = (battle: number): number => {
    const value = peek(battle);
    rolls[battle]++;
    return value;
  };

  return {
    fraction,
    between: (battle, low, high) => (high <= low ? low : low + Math.floor(fraction(battle) * (high - low + 1))),
    chance: (battle, percent) => percent > 0 && (percent >= 100 || fraction(battle) * 100 < percent),
    passes(battle, percent) {
      const value = peek(battle);
      rolls[battle] += +(percent > 0) & +(percent < 100);
      return +(value * 100 < percent);
    },
  };
}
