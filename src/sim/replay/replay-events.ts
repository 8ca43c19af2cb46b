import * as z from 'zod/mini';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { InputError, quote } from '../../content/problems.ts';
import { expecting, whole } from '../../content/values.ts';
import type { BattleEvent, EventFieldKind, EventFields } from '../../ecs/events/events.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import type { Combatant } from '../results/recording.ts';
import type { Replay } from './replay-format.ts';
import {
  amount,
  anyFlag,
  anyNumber,
  anyText,
  check,
  hp,
  maxHp,
  object,
  refuse,
  roomIn,
  scalar,
} from './replay-values.ts';

type EventType = Replay['eventTypes'][number];

/** The events that a player acts on. They are spelled out, because version 1 must not change when the rules do. */
export const KNOWN_EVENTS: ReadonlyMap<string, EventFields> = new Map<string, EventFields>([
  ['roundStarted', { overtime: 'number' }],
  ['turnStarted', { unit: 'unit' }],
  [
    'struck',
    {
      source: 'unit',
      target: 'unit',
      kind: 'number',
      cause: 'label',
      missed: 'flag',
      critical: 'flag',
      attack: 'number',
      defense: 'number',
      element: 'number',
      overtime: 'number',
      power: 'number',
      damage: 'number',
      absorbed: 'number',
      hp: 'number',
    },
  ],
  ['died', { unit: 'unit' }],
  ['core:turnPlanned', { unit: 'unit', ahead: 'number' }],
  ['healed', { unit: 'unit', amount: 'number', hp: 'number', cause: 'label' }],
  ['summoned', { unit: 'unit', cell: 'number', hp: 'number', maxHp: 'number', attack: 'number', defense: 'number' }],
  ['moved', { unit: 'unit', cell: 'number' }],
  ['dropped', { unit: 'unit', entry: 'number' }],
  ['statusGiven', { unit: 'unit', status: 'label', turns: 'number', stacks: 'number' }],
  ['statusEnded', { unit: 'unit', status: 'label' }],
  ['shieldChanged', { unit: 'unit', amount: 'number', shield: 'number', cause: 'label' }],
  ['skillUsed', { unit: 'unit', skill: 'label' }],
  ['castAnnounced', { unit: 'unit', cast: 'label', cells: 'number' }],
  ['castReleased', { unit: 'unit', cast: 'label', cells: 'number' }],
  ['castInterrupted', { unit: 'unit', cast: 'label' }],
]);

/** The number fields of known events that cannot be just any number. */
const RANGES: ReadonlyMap<string, z.ZodMiniType> = new Map([
  ['cells', scalar(whole(0, 2 ** CELLS - 1))],
  ['kind', scalar(whole(0, 2))],
  ['hp', hp],
  ['maxHp', maxHp],
  ['damage', amount],
  ['absorbed', amount],
  ['shield', amount],
  ['stacks', amount],
]);

function checkDeclaration({ name, fields }: EventType, place: string): void {
  for (const [field, kind] of Object.entries(KNOWN_EVENTS.get(name) ?? {})) {
    if (fields[field] !== kind) refuse(`${place}.fields.${field}`, `${quote(kind)} in a ${name} event`, fields[field]);
  }
}

function schemaFor({ name, fields }: EventType, unit: z.ZodMiniType, cell: z.ZodMiniType): z.ZodMiniType {
  const known = KNOWN_EVENTS.get(name) ?? {};

  function schemaOfField(field: string, kind: EventFieldKind): z.ZodMiniType {
    const isKnown = Object.hasOwn(known, field);
    // Terrain and statuses strike without a source.
    if (kind === 'unit') return isKnown && field !== 'source' ? unit : z.nullable(unit);
    if (kind === 'number') return (isKnown && (field === 'cell' ? cell : RANGES.get(field))) || anyNumber;
    return kind === 'flag' ? anyFlag : anyText;
  }

  return object(Object.fromEntries(Object.entries(fields).map(([field, kind]) => [field, schemaOfField(field, kind)])));
}

function checkDrop({ unit, entry }: BattleEvent, combatants: ReadonlyMap<unknown, Combatant>, place: string): void {
  const drops = combatants.get(unit)?.fields.drops;
  if (Array.isArray(drops) && typeof entry === 'number' && drops[entry] !== undefined) return;
  refuse(`${place}.entry`, `a position in the drops of ${quote(unit)}`, entry);
}

/** Checks each event against its type, that it names only units that have arrived, and that they fit the board. */
export function checkEvents(replay: Replay): void {
  const { eventTypes, events, combatants } = replay;
  const room = roomIn(replay);
  const cell = scalar(whole(1, room));
  const present = new Set(combatants.filter(({ kind }) => kind === 'listed').map(({ id }) => id));
  const awaited = new Set(combatants.filter(({ kind }) => kind !== 'listed').map(({ id }) => id));
  const unit = z.custom((id) => present.has(id as string), expecting('the id of a combatant that has arrived'));

  const byId = new Map<unknown, Combatant>(combatants.map((combatant) => [combatant.id, combatant]));
  const standing = { heroes: new Set<unknown>(), enemies: new Set<unknown>() };
  function stand({ id, side }: Combatant, place: string): void {
    if (standing[side].add(id).size > room) throw InputError.at(place, `more than ${room} ${side} stand at once`);
  }
  for (const combatant of combatants) {
    if (combatant.kind === 'listed' && combatant.hp > 0) stand(combatant, 'combatants');
  }

  const schemas = new Map<string, z.ZodMiniType>();
  for (const [index, type] of eventTypes.entries()) {
    const place = `eventTypes[${index}]`;
    if (schemas.has(type.name))
      throw InputError.at(`${place}.name`, `duplicate: ${quote(type.name)} is declared twice`);
    checkDeclaration(type, place);
    schemas.set(type.name, schemaFor(type, unit, cell));
  }

  for (const [index, event] of events.entries()) {
    const place = `events[${index}]`;
    const schema = schemas.get(event.type) ?? refuse(`${place}.type`, 'a name from eventTypes', event.type);
    if (event.type === 'summoned') {
      const id = event.unit;
      if (typeof id !== 'string' || !awaited.delete(id)) refuse(`${place}.unit`, 'a combatant yet to arrive', id);
      present.add(id);
      stand(byId.get(id) as Combatant, place);
    }
    check(schema, event, place);
    if (event.type === 'dropped') checkDrop(event, byId, place);
    if (event.type === 'died') for (const side of SIDE_NAMES) standing[side].delete(event.unit);
  }
  const [absent] = awaited;
  if (absent !== undefined) throw InputError.at('combatants', `${quote(absent)} is not listed, and never arrives`);
}
