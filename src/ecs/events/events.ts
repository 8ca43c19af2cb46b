import type { Wording } from '../../content/wording.ts';
import type { BattleEntity } from '../entity.ts';

/** How an event's number is read back: as a unit's id, a label's text, a boolean, itself, or a cell such as `enemies:5`. */
export const EVENT_FIELD_KINDS = ['unit', 'label', 'flag', 'number', 'spot'] as const;

export type EventFieldKind = (typeof EVENT_FIELD_KINDS)[number];
export type EventFields = Readonly<Record<string, EventFieldKind>>;

export const VISUAL_SHAPES = ['burst', 'ring', 'pillar'] as const;

export interface Visual {
  readonly shape: (typeof VISUAL_SHAPES)[number];
  /** A CSS colour. */
  readonly color: string;
}

export interface EventOptions {
  /** The line in the battle's log. `{field}` stands for a field's value. */
  readonly line?: Wording;
  /** Played on the cell in the event's first `spot` field, or else on the unit in its first `unit` field. */
  readonly visual?: Visual;
  /** A word or two, with gaps as in `line`. The forecast lists it, and with a `visual` it floats over the event's `unit`. */
  readonly caption?: Wording;
  /** Recorded even without a log, because the result is built from it. */
  readonly inResult?: boolean;
}

export interface EventDefinition<F extends EventFields = EventFields> extends EventOptions {
  readonly kind: 'event';
  readonly name: string;
  readonly fields: F;
}

/** Writes an event to the battle's log. It does nothing when no log is kept. */
export type Emit<F extends EventFields> = (
  battle: BattleEntity,
  values: { readonly [Name in keyof F]: number },
) => void;

interface DecodedKinds {
  unit: string | null;
  label: string;
  flag: boolean;
  number: number;
  spot: string;
}

/** An event as the library returns it. */
export interface BattleEvent {
  readonly type: string;
  readonly round: number;
  readonly [field: string]: string | number | boolean | null;
}

export type EventOf<Definition extends EventDefinition> = BattleEvent & {
  readonly [Name in keyof Definition['fields']]: DecodedKinds[Definition['fields'][Name]];
};

export function defineEvent<const F extends EventFields>(
  name: string,
  fields: F,
  options: EventOptions = {},
): EventDefinition<F> {
  return { kind: 'event', name, fields, ...options };
}

export function isEvent<D extends EventDefinition>(event: BattleEvent, definition: D): event is EventOf<D> {
  return event.type === definition.name;
}
