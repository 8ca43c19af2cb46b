import type { Complain, Row, Tables } from '../../content/table.ts';
import type { ListType, StoredType, ValueType } from '../../content/values.ts';
import { outlineOf } from '../../content/values.ts';

export interface FieldOptions<T> {
  /** The key in battle files and tables. The column's name by default. */
  readonly key?: string;
  readonly default?: T;
  /** Another field of the same unit that supplies the default. */
  readonly defaultFrom?: string;
  /** A rule whose value in the rules table is the default. */
  readonly defaultRule?: string;
  /** For a rule: only the rules table sets it, not a battle file. */
  readonly tableOnly?: boolean;
  readonly required?: boolean;
  readonly only?: 'heroes' | 'enemies';
  /** Whether the value in a table row grows with the unit's level. */
  readonly grows?: boolean;
  /** Another field of the unit. A summon that is given more or less of that gets this one in proportion. */
  readonly scalesWith?: string;
  /** For a bundled field that is newer than users' mods: if one of those has its key, it becomes `mod:key`. */
  readonly stepsAside?: boolean;
  /** One line for the JSON Schema. */
  readonly about?: string;
}

export type RuleOptions<T> = Pick<FieldOptions<T>, 'key' | 'default' | 'tableOnly' | 'stepsAside' | 'about'>;

/** One typed column of a component. Make one with `state`, `field` or `rule`. */
export interface ColumnDefinition<Column = unknown> {
  readonly source: 'state' | 'field' | 'rule';
  readonly isReal: boolean;
  /** Makes the column a list of this many arrays. */
  readonly width?: number;
  /** For a list field: the first of those arrays holds each list's length. */
  readonly isCounted?: boolean;
  /** Makes the column one array with this many cells for each entity, a whole plane apart. */
  readonly planes?: number;
  readonly initial: number;
  /** Not reset between battles, because it is always written before it is read. */
  readonly isScratch?: boolean;
  /** Reset only in battles that have a mod, because the core alone never leaves it in a state that matters. */
  readonly isForMods?: boolean;
  /** Holds a unit, and is set to NONE when a summon takes that unit's slot. */
  readonly holdsUnit?: boolean;
  readonly type?: StoredType<unknown, unknown>;
  readonly options?: FieldOptions<unknown>;
  /** Never set: it carries the column's type. */
  readonly column?: Column;
}

export type Columns = Readonly<Record<string, ColumnDefinition>>;

export interface UnitSpot {
  readonly id: string;
  readonly side: number;
  readonly cell: number;
}

export interface ComponentOptions {
  /** Attach it to every unit, not only to those that give one of its fields. */
  readonly always?: boolean;
  /** Checks that span fields. It gets the fields of the unit (or battle) by key. */
  check?(fields: Row, complain: Complain, tables: Tables): void;
  /** The only fields that `check` looks at. Naming them makes packing quicker. */
  readonly checked?: readonly string[];
  /** @internal A field without which `check` cannot fail. */
  readonly checkNeeds?: string;
  /** For battle components: checks of the battle's fields against where its units stand. */
  checkWithUnits?(fields: Row, units: readonly UnitSpot[], complain: Complain, tables: Tables): void;
}

export interface ComponentDefinition<C extends Columns = Columns> extends ComponentOptions {
  readonly kind: 'component';
  readonly scope: 'unit' | 'battle';
  readonly name: string;
  readonly columns: C;
  /** @internal What it was declared as, if it has had to give up its name. */
  readonly original?: object;
}

/** A component's arrays in one world, indexed by entity. It is also the component that bitECS knows. */
export type Store<C extends Columns> = { readonly [Name in keyof C]: NonNullable<C[Name]['column']> };

/** Declares a component of units. */
export function defineComponent<C extends Columns>(
  name: string,
  columns: C,
  options: ComponentOptions = {},
): ComponentDefinition<C> {
  return { kind: 'component', scope: 'unit', name, columns, ...options };
}

/** Declares a component of battles: rules, top-level fields, and state that belongs to no unit. */
export function defineBattleComponent<C extends Columns>(
  name: string,
  columns: C,
  options: Omit<ComponentOptions, 'always'> = {},
): ComponentDefinition<C> {
  return { kind: 'component', scope: 'battle', name, columns, ...options };
}

/** A 32-bit whole number that starts every battle at `initial`. */
export function state(initial = 0): ColumnDefinition<Int32Array> {
  return { source: 'state', isReal: false, initial };
}

/** Like `state`, for fractions and for totals that may pass 2³¹. */
export function realState(initial = 0): ColumnDefinition<Float64Array> {
  return { source: 'state', isReal: true, initial };
}

/** Several `state` columns, read as `column[position][entity]`. */
export function stateList(width: number, initial = 0): ColumnDefinition<readonly Int32Array[]> {
  return { source: 'state', isReal: false, initial, width };
}

/** Several `realState` columns, read as `column[position][entity]`. */
export function realList(width: number, initial = 0): ColumnDefinition<readonly Float64Array[]> {
  return { source: 'state', isReal: true, initial, width };
}

/** Skips a column's reset between battles. Only for columns that are written before every read. */
export function scratch<Column>(column: ColumnDefinition<Column>): ColumnDefinition<Column> {
  return { ...column, isScratch: true };
}

/** For a column that remembers a unit: it becomes NONE when that unit has fallen and a summon takes its slot. */
export function holdsUnit<Column>(column: ColumnDefinition<Column>): ColumnDefinition<Column> {
  return { ...column, holdsUnit: true };
}

/** For the core's own columns: spares battles without mods a reset that they do not need. */
export function forMods<Column>(column: ColumnDefinition<Column>): ColumnDefinition<Column> {
  return { ...column, isForMods: true };
}

/** The engine's own lists: cell `n` of a battle is at `n * stride + battle`. */
export function planes(count: number): ColumnDefinition<Int32Array> {
  return { source: 'state', isReal: false, initial: 0, planes: count, isScratch: true };
}

/** A list field's column: entry `n` of a unit is `items[n][unit]`, for `n` below `count[unit]`. */
export interface ListColumn<Column = Int32Array> {
  readonly count: Column;
  readonly items: readonly Column[];
}

/** Each entry takes a column, in every unit of every lane. */
const LONGEST_LIST_FIELD = 64;

/** Nothing, unless the type is a list with a longest length, of entries that each fit a column. */
function storedList(type: ValueType): StoredType<unknown, unknown> | undefined {
  const outline = outlineOf(type);
  if (outline?.kind !== 'list' || outline.longest === undefined) return undefined;
  const { encode, isReal, width } = outline.entry as Partial<StoredType<unknown, unknown>>;
  if (!encode || width !== undefined) return undefined;
  if (outline.longest > LONGEST_LIST_FIELD)
    throw new RangeError(`a list field holds at most ${LONGEST_LIST_FIELD} entries`);
  return {
    ...type,
    isReal,
    width: 1 + outline.longest,
    encode: (entries, context) => [
      (entries as unknown[]).length,
      ...(entries as unknown[]).map((entry) => encode(entry, context) as number),
    ],
  };
}

/** A column filled from a key of the unit or, in a battle component, from a top-level key of the file. */
export function field<T, Column>(
  type: StoredType<T, Column>,
  options?: FieldOptions<NoInfer<T>>,
): ColumnDefinition<Column>;
export function field<T, Column>(
  type: ListType<T, Column>,
  options?: FieldOptions<NoInfer<T>[]>,
): ColumnDefinition<ListColumn<Column>>;
export function field(given: ValueType, options: FieldOptions<unknown> = {}): ColumnDefinition {
  const list = given && 'encode' in given ? undefined : storedList(given);
  const type = list ?? (given as StoredType<unknown, unknown>);
  return {
    source: 'field',
    isReal: type.isReal ?? false,
    width: type.width,
    initial: 0,
    type,
    options,
    ...(list && { isCounted: true }),
  };
}

/** A column filled from the battle's `rules`, else from the rules table, else from its default. */
export function rule<T, Column>(
  type: StoredType<T, Column>,
  options?: RuleOptions<NoInfer<T>>,
): ColumnDefinition<Column>;
export function rule<T, Column>(
  type: ListType<T, Column>,
  options?: RuleOptions<NoInfer<T>[]>,
): ColumnDefinition<ListColumn<Column>>;
export function rule(type: ValueType, options: RuleOptions<unknown> = {}): ColumnDefinition {
  return { ...field(type as StoredType<unknown, unknown>, options), source: 'rule' };
}

/**
 * List columns as one array each, to be read with `placesIn`. The compiler treats one array as a constant, but not an
 * array that is picked out of a list, so hot loops read it about twice as fast.
 */
export function joinLists<Name extends string>(
  lists: Readonly<Record<Name, readonly Int32Array[]>>,
): Record<Name, Int32Array> {
  const joined = Object.entries<readonly Int32Array[]>(lists).map(([name, list]) => [
    name,
    new Int32Array(list[0].buffer, list[0].byteOffset, list.length * list[0].length),
  ]);
  return Object.fromEntries(joined);
}

/** Given any plain column of the same entities, returns a function that finds `list[position][entity]` once joined. */
export function placesIn({ length }: Int32Array): (position: number, entity: number) => number {
  return (position, entity) => (position * length + entity) | 0;
}
