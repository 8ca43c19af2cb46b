import { BUNDLED, type NameScope } from '../../content/qualified-names.ts';
import type { Row, TableDefinition } from '../../content/table.ts';
import type { StoredType } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import type { BattleEntity, HitEntity, UnitEntity } from '../entity.ts';
import type { EventDefinition } from '../events/events.ts';
import type { MOMENTS, Moment } from '../schedule/moments.ts';
import type { ComponentDefinition } from '../storage/component.ts';
import type { StreamDefinition } from './random.ts';
import type { World } from './world.ts';

/** Handles a whole list at once: the entities in `world.handed` from `start` up to `end`. */
export type RunList = (start: number, end: number) => void;

interface SystemPlacement<At extends Moment | undefined> {
  readonly name: string;
  /** When it runs. It may be left out beside `before`, `after` or `replaces`. */
  readonly at?: At;
  readonly before?: string | readonly string[];
  readonly after?: string | readonly string[];
  /** Takes over from that system wherever this one is handed the entity. */
  readonly replaces?: string;
  /** For a replacement: others may replace that system too. Where several are active, the last installed takes over. */
  readonly shares?: boolean;
  /** Hand over only the units, or the hits from or on units, that have this component. */
  readonly only?: {
    readonly unit?: ComponentDefinition;
    readonly source?: ComponentDefinition;
    readonly target?: ComponentDefinition;
  };
}

type SystemAt<At extends Moment | undefined, Entity> = SystemPlacement<At> &
  ([At] extends [undefined] ? unknown : { readonly at: At }) &
  (
    | { each(world: World): (entity: Entity) => void; readonly run?: undefined }
    | { run(world: World): RunList; readonly each?: undefined }
  );

type MomentOf<Kind> = { [Name in Moment]: (typeof MOMENTS)[Name] extends Kind ? Name : never }[Moment];

/**
 * `each` and `run` are called once per world. What they return is called whenever the moment comes, with the kind of
 * entity that the moment hands over.
 */
export type SystemDefinition =
  | SystemAt<MomentOf<'unit'>, UnitEntity>
  | SystemAt<MomentOf<'battle'>, BattleEntity>
  | SystemAt<MomentOf<'hit'>, HitEntity>
  | SystemAt<undefined, number>;

/** Functions that one mod offers to its own systems and to other mods. */
export interface ActionsDefinition<T = unknown> {
  readonly kind: 'actions';
  readonly name: string;
  create(world: World): T;
  /** For actions that take the ids of rows: a copy that reads them as the calling mod means them. */
  forCaller?(actions: T, idOf: (table: string, id: string) => string): T;
}

/** Input that a battle file's `commands` may hold. Make one with `defineCommand` or `defineQuestion`. */
export interface CommandDefinition<T = unknown> {
  readonly kind: 'command';
  readonly name: string;
  readonly payload: Readonly<Record<string, StoredType<unknown, unknown>>>;
  /** For a question: the state that tells one asking from the next. */
  readonly counter?: ComponentDefinition;
  /** What `world.use` gives. */
  create(world: World): T;
}

/** The settings of one row of the skills table, at one level, as an effect receives them. */
export interface EffectSettings {
  readonly power: number;
  readonly turns: number;
  /** The row's `status`, `stat` and `unit` cells, where it fills them. */
  readonly status?: string;
  readonly stat?: string;
  readonly unit?: string;
  /** The position of `status` in its table, or -1. */
  readonly statusRow: number;
  /** The label to give as the cause of damage and healing. */
  readonly cause: number;
}

/** Something that a row of the skills table can do, named by its `effect` column. */
export interface EffectDefinition {
  readonly name: string;
  /**
   * Completes a skill's description, with `{target}`, `{power}`, `{signedPower}`, `{turns}`, `{status}`, `{stat}` and
   * `{unit}`. Whole phrases are `{subject}` ("it"), `{boost}` ("dodges 12% more often"), `{duration}` ("2 turns"),
   * `{delay}` ("1 round sooner"), `{cells}` ("1 cell") and `{partner}` (whom the target would swap with).
   */
  readonly text: Wording;
  /** The cells that a skill with this effect must fill. */
  readonly needs?: readonly ('power' | 'turns' | 'status' | 'stat' | 'unit')[];
  /** Whether a negative power means something. */
  readonly isSigned?: boolean;
  /** Whether it happens once, however many targets there are. */
  readonly happensOnce?: boolean;
  /** Whether it passes over its owner. */
  readonly sparesOwner?: boolean;
  /** Whether it is an act of its owner, which one that has fallen or is stunned cannot make. */
  readonly isAct?: boolean;
  /** The only triggers that it makes sense with. Any, by default. */
  readonly triggers?: readonly string[];
  /** Returns the effect on one target. */
  create(world: World): (owner: number, target: number, settings: EffectSettings) => void;
  /** Returns a test of whom it can work on at all. A target such as `frontOpponent` is picked among those alone. */
  worksOn?(world: World): (owner: number, target: number, settings: EffectSettings) => boolean;
  /** Returns a test of the targets for which a passive skill saves itself. A cast that the player paid for goes ahead. */
  needlessOn?(world: World): (owner: number, target: number, settings: EffectSettings) => boolean;
  /** Returns a test of each target that was picked. A skill that is left with no target is not spent. */
  appliesTo?(world: World): (owner: number, target: number, settings: EffectSettings) => boolean;
}

/** A kind of battle. The combat layer adds what it says about space and victory. */
export interface ModeDefinition {
  readonly kind: 'mode';
  readonly name: string;
}

/** A part of a mod that only the game reads: an activity or a slice of the save. */
export interface GamePart<Kind extends string> {
  readonly kind: Kind;
  readonly name: string;
}

export interface Mod {
  readonly name: string;
  /** Raise it when results change: replays record it. */
  readonly version?: string;
  /**
   * Mods whose components or actions this one uses. They are active wherever it is. A name may have a range of
   * versions, as in `other@^1.2`.
   */
  readonly requires?: readonly string[];
  /** For a mod with no field or rule that only serves others: active just where one of those is. */
  readonly onlyWhenRequired?: boolean;
  readonly components?: readonly ComponentDefinition[];
  readonly systems?: readonly SystemDefinition[];
  readonly events?: readonly EventDefinition[];
  readonly streams?: readonly StreamDefinition[];
  readonly actions?: readonly ActionsDefinition[];
  readonly commands?: readonly CommandDefinition[];
  /** Kinds of battle. The mod is active in battles of its modes, and in no others. */
  readonly modes?: readonly ModeDefinition[];
  /** The modes that it works in. Any, by default. */
  readonly onlyIn?: readonly string[];
  readonly effects?: readonly EffectDefinition[];
  readonly tables?: readonly TableDefinition[];
  /** Rows to add, by table name. */
  readonly rows?: Readonly<Record<string, readonly Row[]>>;
  /** Cells to change in rows that exist, by table name and then by id. `null` empties a cell. */
  readonly patches?: Readonly<Record<string, Readonly<Record<string, Row>>>>;
  /** Things to do in the game, from `defineActivity`. */
  readonly activities?: readonly GamePart<'activity'>[];
  /** Its parts of the save, from `defineSlice`. */
  readonly slices?: readonly GamePart<'slice'>[];
  /** Loads its screens and controls, as in `() => import('./client.tsx')`. Only the page calls it. */
  client?(): Promise<{ readonly default: object }>;
  /** @internal Set as it is installed. */
  readonly scope?: NameScope;
  /** @internal The mod as it was written. */
  readonly original?: Mod;
}

export function defineMod(mod: Mod): Mod {
  return mod;
}

/** @internal As one of ours is installed. */
export const asBundled = (mod: Mod): Mod & { scope: NameScope } => ({ ...mod, original: mod, scope: [BUNDLED] });

export function defineSystem(system: SystemDefinition): SystemDefinition {
  return system;
}

export function defineActions<T>(name: string, create: (world: World) => T): ActionsDefinition<T> {
  return { kind: 'actions', name, create };
}

export function defineEffect(effect: EffectDefinition): EffectDefinition {
  return effect;
}
