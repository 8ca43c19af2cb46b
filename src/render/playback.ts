import mitt, { type Emitter } from 'mitt';
import { Died, Healed, Moved, RoundStarted, Struck, Summoned, TurnStarted } from '../ecs/core-events.ts';
import { type BattleEvent, isEvent } from '../ecs/events.ts';
import type { Combatant, Recording } from '../sim/recording.ts';

export interface UnitState {
  readonly combatant: Combatant;
  readonly cell: number;
  readonly hp: number;
  readonly isStanding: boolean;
}

/** A battle after some of its events. It only ever repeats what the events say. */
export interface BattleState {
  readonly played: number;
  readonly round: number;
  readonly overtime: number;
  readonly units: ReadonlyMap<string, UnitState>;
}

export interface Playback {
  /** `event` comes for each event that is played rather than skipped, and then `state`. */
  readonly signals: Emitter<{ event: BattleEvent; state: BattleState }>;
  readonly state: BattleState;
  advance(seconds: number): void;
  seek(played: number): void;
}

const OPENING_SECONDS = 0.8;
const SECONDS_FOR_OTHER_EVENTS = 0.3;
const SECONDS_FOR: Readonly<Record<string, number>> = { [Struck.name]: 0.55, [TurnStarted.name]: 0 };

function openingState({ combatants }: Recording): BattleState {
  const units = combatants.map((combatant): [string, UnitState] => {
    const { id, cell, hp, kind } = combatant;
    return [id, { combatant, cell, hp, isStanding: kind === 'listed' && hp > 0 }];
  });
  return { played: 0, round: 1, overtime: 100, units: new Map(units) };
}

function changeIn(event: BattleEvent): [id: string | null, change: Partial<UnitState>] | undefined {
  if (isEvent(event, Struck)) return [event.target, { hp: event.hp }];
  if (isEvent(event, Healed)) return [event.unit, { hp: event.hp }];
  if (isEvent(event, Died)) return [event.unit, { hp: 0, isStanding: false }];
  if (isEvent(event, Summoned)) return [event.unit, { isStanding: true }];
  return isEvent(event, Moved) ? [event.unit, { cell: event.cell }] : undefined;
}

function stateAfter(state: BattleState, event: BattleEvent): BattleState {
  const next = { ...state, played: state.played + 1 };
  if (isEvent(event, RoundStarted)) return { ...next, round: event.round, overtime: event.overtime };
  const [id, change] = changeIn(event) ?? [];
  const unit = state.units.get(id ?? '');
  return unit ? { ...next, units: new Map(state.units).set(unit.combatant.id, { ...unit, ...change }) } : next;
}

export function createPlayback(recording: Recording): Playback {
  const { events } = recording;
  const signals: Playback['signals'] = mitt();
  let state = openingState(recording);
  let secondsToNext = OPENING_SECONDS;

  return {
    signals,
    get state() {
      return state;
    },
    advance(seconds) {
      secondsToNext -= seconds;
      while (secondsToNext <= 0 && state.played < events.length) {
        const event = events[state.played];
        state = stateAfter(state, event);
        secondsToNext += SECONDS_FOR[event.type] ?? SECONDS_FOR_OTHER_EVENTS;
        signals.emit('event', event);
        signals.emit('state', state);
      }
    },
    seek(played) {
      state = events.slice(0, played).reduce(stateAfter, openingState(recording));
      secondsToNext = OPENING_SECONDS;
      signals.emit('state', state);
    },
  };
}
