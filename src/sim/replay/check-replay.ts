import { InputError } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import type { BattleEvent } from '../../ecs/events/events.ts';
import { SystemError } from '../batch/runner.ts';
import type { Engine, RecordedBattle } from '../engine.ts';
import { modsHashOf } from './replay.ts';
import type { Replay } from './replay-format.ts';

/** Where today's battle first parts from the replay. An event that only one of them has is null in the other. */
export type ReplayDifference =
  | {
      readonly kind: 'event';
      readonly index: number;
      readonly recorded: BattleEvent | null;
      readonly today: BattleEvent | null;
    }
  | { readonly kind: 'result'; readonly key: string; readonly recorded: unknown; readonly today: unknown }
  | { readonly kind: 'refused'; readonly message: string };

export interface ReplayCheck {
  /** Whether today's rules give the same events and the same result. */
  readonly same: boolean;
  readonly difference?: ReplayDifference;
  readonly contentChanged: boolean;
  readonly modsChanged: boolean;
}

/** Equal as JSON, whatever the order of keys. */
function isSame(left: unknown, right: unknown): boolean {
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((entry, index) => isSame(entry, right[index]));
  }
  if (!isObject(left) || !isObject(right)) return left === right;
  const keys = Object.keys(left);
  if (keys.length !== Object.keys(right).length) return false;
  return keys.every((key) => Object.hasOwn(right, key) && isSame(left[key], right[key]));
}

function firstDifference(replay: Replay, fought: RecordedBattle): ReplayDifference | undefined {
  for (let index = 0; index < Math.max(replay.events.length, fought.events.length); index++) {
    const recorded = replay.events[index] ?? null;
    const today = fought.events[index] ?? null;
    if (!isSame(recorded, today)) return { kind: 'event', index, recorded, today };
  }
  const recordedResult = new Map(Object.entries(replay.result));
  const todaysResult = new Map(Object.entries(fought.result));
  for (const key of new Set([...todaysResult.keys(), ...recordedResult.keys()])) {
    const recorded: unknown = recordedResult.get(key) ?? null;
    const today: unknown = todaysResult.get(key) ?? null;
    if (!isSame(recorded, today)) return { kind: 'result', key, recorded, today };
  }
  return undefined;
}

function differenceToday(engine: Engine, replay: Replay): ReplayDifference | undefined {
  try {
    return firstDifference(replay, engine.record(replay.battle));
  } catch (error) {
    if (error instanceof InputError || error instanceof SystemError) return { kind: 'refused', message: error.message };
    throw error;
  }
}

/** Fights a replay's battle again under the engine's rules, and compares. */
export function checkReplay(engine: Engine, replay: Replay): ReplayCheck {
  const difference = differenceToday(engine, replay);
  return {
    same: difference === undefined,
    ...(difference && { difference }),
    contentChanged: replay.contentHash !== engine.content.hash,
    modsChanged: replay.modsHash !== modsHashOf(engine, replay.mode),
  };
}
