import { Died, Healed, Moved, RoundStarted, Struck, Summoned, TurnStarted } from '../combat/events.ts';
import type { SideName } from '../combat/sides.ts';
import { inProportion } from '../combat/summons.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { CastAnnounced, CastInterrupted, CastReleased, PhaseChanged } from '../mods/bosses.ts';
import { EnemyScaled } from '../mods/chain/components.ts';
import { ShieldChanged } from '../mods/hits/boosts.ts';
import { StatusEnded, StatusGiven } from '../mods/statuses/components.ts';
import { TrapSprung } from '../mods/traps.ts';
import type { Combatant, Recording } from '../sim/results/recording.ts';

export interface Place {
  readonly side: SideName;
  readonly cell: number;
}

export interface UnitState {
  readonly combatant: Combatant;
  readonly cell: number;
  readonly hp: number;
  readonly shield: number;
  readonly isStanding: boolean;
  /** Stacks by the status's label. */
  readonly statuses: ReadonlyMap<string, number>;
  /** The opposing cells that its cast will hit; bit 0 is cell 1. */
  readonly marked: number;
  /** The cell on which it last set off a trap, or 0. */
  readonly sprungCell: number;
  /** A boss's, from 1. */
  readonly phase: number;
}

/** A battle after some of its events. It only ever repeats what the events say. */
export interface BattleState {
  readonly played: number;
  readonly round: number;
  readonly overtime: number;
  readonly actor: string | null;
  readonly units: ReadonlyMap<string, UnitState>;
}

const NO_STATUSES: UnitState['statuses'] = new Map();

export function unitStateOf(combatant: Combatant, isStanding = true): UnitState {
  const { cell, hp, fields } = combatant;
  const shield = Number(fields.shield) || 0;
  return { combatant, cell, hp, shield, isStanding, statuses: NO_STATUSES, marked: 0, sprungCell: 0, phase: 1 };
}

/** The terrain's obstacles are logged as they are raised, before any turn, but belong to the board from the start. */
function openingState({ combatants, events }: Recording): BattleState {
  const firstTurn = events.findIndex((event) => isEvent(event, TurnStarted));
  const raised = events.slice(0, Math.max(0, firstTurn)).filter((event) => isEvent(event, Summoned));
  const units = combatants.map((combatant): [string, UnitState] => {
    const { id, hp, kind } = combatant;
    const isThere = kind === 'listed' || (kind === 'obstacle' && raised.some(({ unit }) => unit === id));
    return [id, unitStateOf(combatant, isThere && hp > 0)];
  });
  return { played: 0, round: 1, overtime: 100, actor: null, units: new Map(units) };
}

function changeTo(unit: UnitState, event: BattleEvent): Partial<UnitState> | undefined {
  if (isEvent(event, Struck)) return { hp: event.hp, shield: Math.max(0, unit.shield - event.absorbed) };
  if (isEvent(event, Healed)) return { hp: event.hp };
  if (isEvent(event, Died)) return { hp: 0, isStanding: false, statuses: NO_STATUSES, marked: 0 };
  if (isEvent(event, Summoned)) return { isStanding: true };
  if (isEvent(event, EnemyScaled)) {
    const { combatant } = unit;
    const { attack, attackMax } = combatant.fields;
    const range = attackMax !== undefined && {
      attackMax: inProportion(Number(attackMax), Number(attack), event.attack),
    };
    const fields = { ...combatant.fields, attack: event.attack, ...range };
    return { hp: event.hp, combatant: { ...combatant, maxHp: event.maxHp, fields } };
  }
  if (isEvent(event, PhaseChanged)) return { phase: event.phase };
  if (isEvent(event, Moved)) return { cell: event.cell };
  if (isEvent(event, ShieldChanged)) return { shield: event.shield };
  if (isEvent(event, StatusGiven)) return { statuses: new Map(unit.statuses).set(event.status, event.stacks) };
  if (isEvent(event, StatusEnded))
    return { statuses: new Map([...unit.statuses].filter(([label]) => label !== event.status)) };
  if (isEvent(event, CastAnnounced)) return { marked: event.cells };
  if (isEvent(event, CastReleased) || isEvent(event, CastInterrupted)) return { marked: 0 };
  return isEvent(event, TrapSprung) ? { sprungCell: unit.cell } : undefined;
}

/** The state after `played` events. An earlier state to go on from saves going through them all. */
export function stateAt(recording: Recording, played: number, from = openingState(recording)): BattleState {
  const state = { ...from, played, units: new Map(from.units) };
  for (const event of recording.events.slice(from.played, played)) {
    if (isEvent(event, RoundStarted))
      Object.assign(state, { round: event.round, overtime: event.overtime, actor: null });
    if (isEvent(event, TurnStarted)) state.actor = event.unit;
    const id = isEvent(event, Struck) ? event.target : event.unit;
    const unit = typeof id === 'string' ? state.units.get(id) : undefined;
    if (unit) state.units.set(unit.combatant.id, { ...unit, ...changeTo(unit, event) });
  }
  return state;
}

export const isBoss = ({ side, fields }: Combatant): boolean => side === 'enemies' && fields.boss !== undefined;
