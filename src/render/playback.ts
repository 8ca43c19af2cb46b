import mitt, { type Emitter } from 'mitt';
import { Struck } from '../combat/events.ts';
import type { Tables } from '../content/table.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { screenTable, shakesTable } from '../mods/presentation.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import { type BattleState, stateAt } from './battle-state.ts';
import { type Action, type Cue, createTimelines } from './timelines.ts';

export type Signals = {
  cue: { readonly cue: Cue; readonly action: Action };
  /** An event has taken effect in the course of play, as opposed to being jumped over. */
  landed: BattleEvent;
  /** Play has jumped, so whatever was in motion is void. */
  sought: undefined;
  /** Anything that the page shows has changed. */
  changed: undefined;
};

/** Plays a replay's events in time. It knows nothing of how they are drawn. */
export interface Playback {
  readonly signals: Emitter<Signals>;
  readonly state: BattleState;
  readonly isOver: boolean;
  readonly isPaused: boolean;
  readonly speed: number;
  /** The heroes' hits in quick succession. */
  readonly hitCount: number;
  /** Takes real seconds, and returns the seconds that passed in the battle. */
  advance(seconds: number): number;
  seek(played: number): void;
  /** Pauses, and goes to the next or the last event that has something to show. */
  step(direction: 1 | -1): void;
  setPaused(isPaused: boolean): void;
  setSpeed(speed: number): void;
  /** For a scene: the seconds that the event at a position is to take, or nothing to leave that to its timeline. */
  pace: ((event: BattleEvent, position: number) => number | undefined) | undefined;
}

/** Holds playback back in a battle that is still being fought. The replay's events after the known ones may change. */
export interface Feed {
  readonly known: number;
  /** False while the replay holds only the known events, and so has not reached its end. */
  readonly isWhole: boolean;
  /** Called on every frame in which the known events have all been shown. */
  fightOn(): void;
}

interface Scheduled {
  readonly due: number;
  readonly cue: Cue;
  readonly action: Action;
}

const OPENING_SECONDS = 0.7;

export function createPlayback(tables: Tables, replay: Replay, feed?: Feed): Playback {
  const known = (): number => feed?.known ?? replay.events.length;
  let state = stateAt(replay, 0);
  let { combatants } = replay;
  const actionFor = createTimelines(tables, replay);
  const setting = (id: string): number => tables.rows(screenTable).find((row) => row.id === id)?.value ?? 0;
  const signals = mitt<Signals>();
  const now = {
    started: 0,
    time: 0,
    nextAt: OPENING_SECONDS,
    frozenFor: 0,
    lastHitAt: 0,
    hitCount: 0,
    speed: 1,
    isPaused: false,
  };
  let scheduled: Scheduled[] = [];

  function schedule(cues: readonly Cue[], action: Action, from: number): void {
    scheduled = [...scheduled, ...cues.map((cue) => ({ due: from + cue.at, cue, action }))].sort(
      (a, b) => a.due - b.due,
    );
  }

  function land(action: Action, at: number): void {
    const event = replay.events[state.played];
    // A changed future may bring other summons, whom the earlier state knows nothing of.
    state = stateAt(replay, state.played + 1, combatants === replay.combatants ? state : undefined);
    combatants = replay.combatants;
    const byHero =
      isEvent(event, Struck) && !event.missed && state.units.get(event.source ?? '')?.combatant.side === 'heroes';
    if (byHero) {
      now.hitCount = Math.min(setting('hitCounterMax'), now.hitCount + 1);
      now.lastHitAt = at;
    }
    schedule(action.cuesOnLanding, action, at);
    signals.emit('landed', event);
    signals.emit('changed');
  }

  function startNext(): void {
    const event = replay.events[now.started];
    const action = actionFor(event);
    const end = playback.pace?.(event, now.started) ?? action.cues.find(({ cue }) => cue === 'end')?.at;
    now.started++;
    const from = now.nextAt;
    const landing = action.cues.find(({ cue }) => cue === 'land');
    now.nextAt = from + Math.max(landing?.at ?? 0, end ?? 0);
    if (!landing) land(action, from);
    schedule(
      action.cues.filter((cue) => cue.cue !== 'land' || cue === landing),
      action,
      from,
    );
  }

  function play({ due, cue, action }: Scheduled): void {
    if (cue.cue === 'land') land(action, due);
    const shake = cue.cue === 'shake' ? tables.rows(shakesTable).find(({ id }) => id === cue.name) : undefined;
    now.frozenFor = Math.max(now.frozenFor, shake?.hitStop ?? 0);
    signals.emit('cue', { cue, action });
  }

  function advance(realSeconds: number): number {
    if (now.isPaused) return 0;
    const frozen = Math.min(now.frozenFor, realSeconds * now.speed);
    const seconds = realSeconds * now.speed - frozen;
    now.frozenFor -= frozen;
    now.time += seconds;
    for (;;) {
      const canStart = now.started < known() && now.nextAt <= now.time;
      if (scheduled.length > 0 && scheduled[0].due <= (canStart ? now.nextAt : now.time))
        play(scheduled.shift() as Scheduled);
      else if (canStart) startNext();
      else break;
    }
    if (feed && now.nextAt <= now.time) {
      now.nextAt = now.time;
      feed.fightOn();
    }
    if (now.hitCount > 0 && now.time - now.lastHitAt > setting('hitCounterSeconds')) {
      now.hitCount = 0;
      signals.emit('changed');
    }
    return seconds;
  }

  function seek(wanted: number): void {
    const played = Math.min(known(), Math.max(0, wanted));
    state = stateAt(replay, played);
    Object.assign(now, { started: played, nextAt: now.time + OPENING_SECONDS, frozenFor: 0, hitCount: 0 });
    scheduled = [];
    signals.emit('sought');
    signals.emit('changed');
  }

  function step(direction: 1 | -1): void {
    const hasNothingToShow = (event: BattleEvent): boolean => !actionFor(event).cues.some(({ at }) => at > 0);
    let played = state.played + direction;
    while (played > 0 && played < known() && hasNothingToShow(replay.events[played - 1])) played += direction;
    now.isPaused = true;
    seek(played);
    if (direction > 0 && played <= known()) signals.emit('landed', replay.events[played - 1]);
  }

  function change(settings: Partial<typeof now>): void {
    Object.assign(now, settings);
    signals.emit('changed');
  }

  const playback: Playback = {
    signals,
    pace: undefined,
    advance,
    seek,
    step,
    setPaused: (isPaused) => change({ isPaused }),
    setSpeed: (speed) => change({ speed }),
    get state() {
      return state;
    },
    get isOver() {
      return state.played === replay.events.length && feed?.isWhole !== false;
    },
    get isPaused() {
      return now.isPaused;
    },
    get speed() {
      return now.speed;
    },
    get hitCount() {
      return now.hitCount;
    },
  };
  return playback;
}
