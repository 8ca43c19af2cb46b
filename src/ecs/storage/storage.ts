import type { Catalog, InstalledComponent } from '../mods/catalog.ts';
import type { ColumnDefinition, Columns, ComponentDefinition, Store } from './component.ts';

/** One array of a column, as a place in the world's memory. */
export interface ColumnPlace {
  readonly name: string;
  readonly definition: ColumnDefinition;
  /** Its position in a list column. */
  readonly part: number;
  /** An entity's cell is at `start + entity`, in `ints` or in `reals`. */
  readonly start: number;
}

export interface StoredComponent extends InstalledComponent {
  readonly store: Store<Columns>;
  readonly places: readonly ColumnPlace[];
  /** 1 for the entities that have the component: bitECS's answer, in a form that hot loops can afford. */
  readonly presence: Uint8Array;
  /** The same by battle, as a mask of slots. */
  readonly holders: Int32Array;
  /** How many entities have it. */
  count: number;
}

/**
 * A world's columns, all views of two blocks of memory, so that loading a battle is one loop.
 * Battles are entities 1 to `lanes`, and the unit in slot `n` is `battle + (n + 1) * stride`.
 */
export interface Storage {
  readonly lanes: number;
  /** How many units a battle has room for. */
  readonly slots: number;
  readonly stride: number;
  readonly entities: number;
  readonly ints: Int32Array;
  readonly reals: Float64Array;
  readonly components: readonly StoredComponent[];
  /** The battle of each unit; a battle's is itself. */
  readonly battleOf: Uint16Array;
  readonly slotOf: Uint8Array;
  unitInSlot(battle: number, slot: number): number;
  find(definition: ComponentDefinition): StoredComponent;
  storeOf<C extends Columns>(definition: ComponentDefinition<C>): Store<C>;
}

export function createStorage(catalog: Catalog, lanes: number, slots: number): Storage {
  const stride = lanes + 1;
  const entities = stride * (slots + 1);
  const lengthOf = ({ definition }: InstalledComponent, column: ColumnDefinition): number =>
    (definition.scope === 'unit' ? entities : stride) * (column.planes ?? 1);

  const used = { ints: 0, reals: 0 };
  const placed = catalog.components.map((component) => ({
    ...component,
    places: Object.entries(component.definition.columns).flatMap(([name, definition]) =>
      Array.from({ length: definition.width ?? 1 }, (_, part): ColumnPlace => {
        const block = definition.isReal ? 'reals' : 'ints';
        const start = used[block];
        used[block] += lengthOf(component, definition);
        return { name, definition, part, start };
      }),
    ),
  }));
  const ints = new Int32Array(used.ints);
  const reals = new Float64Array(used.reals);

  const components = placed.map((component): StoredComponent => {
    const columns = Object.entries(component.definition.columns).map(([name, definition]) => {
      const views = component.places
        .filter((place) => place.name === name)
        .map(({ start }) =>
          (definition.isReal ? reals : ints).subarray(start, start + lengthOf(component, definition)),
        );
      if (definition.isCounted) return [name, { count: views[0], items: views.slice(1) }];
      return [name, definition.width === undefined ? views[0] : views];
    });
    const { definition, index, mod, fields, places } = component;
    const store = Object.fromEntries(columns);
    // Written out, because objects that are spread together each get a layout of their own, which is slow to read.
    return {
      definition,
      index,
      mod,
      fields,
      places,
      store,
      presence: new Uint8Array(entities),
      holders: new Int32Array(stride),
      count: 0,
    };
  });
  const byName = new Map(components.map((component) => [component.definition.name, component]));

  const byOriginal = new Map(components.map((component) => [component.definition.original, component]));

  function find(definition: ComponentDefinition): StoredComponent {
    const { name } = definition;
    const component = byOriginal.get(definition) ?? byName.get(name);
    if (!component) throw new Error(`component "${name}" is not in the "components" of any installed mod`);
    return component;
  }

  return {
    lanes,
    slots,
    stride,
    entities,
    ints,
    reals,
    components,
    battleOf: Uint16Array.from({ length: entities }, (_, entity) => entity % stride),
    slotOf: Uint8Array.from({ length: entities }, (_, entity) => Math.max(0, Math.floor(entity / stride) - 1)),
    // `| 0` tells the compiler that an index cannot overflow, which spares a check after every operator.
    unitInSlot: (battle, slot) => (battle + (slot + 1) * stride) | 0,
    find,
    storeOf: <C extends Columns>(definition: ComponentDefinition<C>) => find(definition).store as Store<C>,
  };
}
