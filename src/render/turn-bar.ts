import { Died, RoundStarted, TurnPlanned, TurnStarted } from '../combat/events.ts';
import { SIDE_NAMES } from '../combat/sides.ts';
import type { BattleEvent, EventDefinition } from '../ecs/events/events.ts';
import { isEvent } from '../ecs/events/events.ts';
import type { Recording } from '../sim/results/recording.ts';
import { lineUp } from '../systems/turn-order.ts';
import { stateAt } from './battle-state.ts';

/** A round's turns, by the ids of the units that take them. */
export interface RoundOfTurns {
  readonly turns: readonly string[];
  /** How many of them have begun. */
  readonly begun: number;
}

const unitsOf = (events: readonly BattleEvent[], { name }: EventDefinition): string[] =>
  events.filter(({ type }) => type === name).map(({ unit }) => String(unit));

const startsPlan = (event: BattleEvent): boolean => isEvent(event, TurnPlanned) && event.ahead === 0;

/** Each unit's slot, which is its place in the usual order. Summons join the end of their line. */
function usualPlaces({ combatants }: Recording): Map<string, number> {
  const places = combatants
    .filter(({ kind }) => kind !== 'obstacle')
    .map(({ id, side, hp, kind }) => ({
      id,
      side: SIDE_NAMES.indexOf(side),
      arrivesDead: hp === 0 || kind === 'summon',
      slot: 0,
    }));
  lineUp(places);
  return new Map(places.map(({ id, slot }) => [id, slot]));
}

/**
 * The turns of a round that logged no plan. One who falls before their turn, or whose turn the log never reaches, keeps
 * their usual place, so that the bar gives nothing away.
 */
function unplannedTurns(recording: Recording, start: number, end: number): string[] {
  const events = recording.events.slice(start, end);
  const turns = unitsOf(events, TurnStarted);
  const isCutShort = recording.events[end]?.type !== RoundStarted.name;
  const fallen = unitsOf(events, Died);
  const places = usualPlaces(recording);
  for (const [id, { isStanding }] of stateAt(recording, start).units) {
    const place = places.get(id);
    if (!isStanding || place === undefined || turns.includes(id) || !(isCutShort || fallen.includes(id))) continue;
    const next = turns.findIndex((other) => Number(places.get(other)) > place);
    turns.splice(next < 0 ? turns.length : next, 0, id);
  }
  return turns;
}

/** The round that is under way after `played` events: the turns taken, and those that the turn order then meant to give. */
export function roundOfTurns(recording: Recording, played: number): RoundOfTurns {
  const { events } = recording;
  const starts = events.flatMap((event, index) => (isEvent(event, RoundStarted) ? index : []));
  const start = starts.findLast((index) => index < played) ?? starts[0] ?? events.length;
  const round = events.slice(
    start,
    starts.find((index) => index > start),
  );
  const taken = unitsOf(events.slice(start, played), TurnStarted);

  // The round's first plan is logged with its first turn, but holds from its start.
  const known = Math.max(
    played - start,
    round.findIndex((event) => isEvent(event, TurnStarted)),
  );
  const planAt = round.slice(0, known).findLastIndex(startsPlan);
  if (planAt < 0) {
    const firstPlan = round.findIndex(startsPlan);
    const turns = unplannedTurns(recording, start, start + (firstPlan < 0 ? round.length : firstPlan));
    const begun = taken.reduce((next, id) => turns.indexOf(id, next) + 1, 0);
    return { turns, begun };
  }
  const planEnd = round.findIndex((event, index) => index > planAt && !isEvent(event, TurnPlanned));
  const before = unitsOf(round.slice(0, planAt), TurnStarted);
  return { turns: [...before, ...unitsOf(round.slice(planAt, planEnd), TurnPlanned)], begun: taken.length };
}

export const turnsIn = (events: readonly BattleEvent[]): number =>
  events.filter((event) => isEvent(event, TurnStarted)).length;
