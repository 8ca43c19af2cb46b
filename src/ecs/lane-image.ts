import type { Columns, ComponentDefinition } from './component.ts';
import { lowestBit, withoutLowestBit } from './grid.ts';
import type { Occupancy } from './lanes.ts';
import type { Machinery } from './machinery.ts';
import type { StoredComponent } from './storage.ts';

/** One entity's cell of every column of its scope, and the components that it has. */
interface EntityImage {
  readonly values: Float64Array;
  readonly presence: Uint8Array;
}

/** A copy of a lane. Columns hold entity ids, so it goes back only into the lane that it came from. */
export interface LaneImage extends Occupancy {
  readonly battle: EntityImage;
  /** By slot. */
  readonly units: readonly (EntityImage | undefined)[];
}

/** A component's cells for one entity. A list column gives a list. */
export type Values<C extends Columns = Columns> = {
  readonly [Name in keyof C]: NonNullable<C[Name]['column']> extends readonly unknown[] ? number[] : number;
};

export interface LaneCopier {
  copy(battle: number): LaneImage;
  paste(battle: number, image: LaneImage): void;
  /** Of the battle, or of the unit in a slot. Nothing if that entity lacks the component. */
  read<C extends Columns>(image: LaneImage, component: ComponentDefinition<C>, slot?: number): Values<C> | undefined;
}

/** Where the cells of an entity of one scope are. */
interface Layout {
  readonly components: readonly StoredComponent[];
  readonly cells: readonly { readonly isReal: boolean; readonly address: number }[];
  /** By `Component.column`. */
  readonly firstCellOf: ReadonlyMap<string, number>;
}

function slotsIn(mask: number): number[] {
  const slots: number[] = [];
  for (let rest = mask; rest !== 0; rest = withoutLowestBit(rest)) slots.push(lowestBit(rest));
  return slots;
}

export function createLaneCopier({ storage, lanes, registry, board }: Machinery): LaneCopier {
  const { ints, reals, stride } = storage;
  const { unitInSlot } = board.queries;

  function layoutOf(scope: ComponentDefinition['scope']): Layout {
    const components = storage.components.filter(({ definition }) => definition.scope === scope);
    const cells = components.flatMap((component) =>
      component.places.flatMap(({ name, definition, start }) =>
        Array.from({ length: definition.planes ?? 1 }, (_, plane) => ({
          column: `${component.definition.name}.${name}`,
          isReal: definition.isReal,
          address: start + plane * stride,
        })),
      ),
    );
    return {
      components,
      cells,
      firstCellOf: new Map(cells.map(({ column }, index) => [column, index] as const).reverse()),
    };
  }
  const layouts = { battle: layoutOf('battle'), unit: layoutOf('unit') };

  function copyEntity(entity: number, scope: keyof typeof layouts): EntityImage {
    const { components, cells } = layouts[scope];
    const image = { values: new Float64Array(cells.length), presence: new Uint8Array(components.length) };
    for (let index = 0; index < cells.length; index++) {
      const { isReal, address } = cells[index];
      image.values[index] = isReal ? reals[address + entity] : ints[address + entity];
    }
    for (let index = 0; index < components.length; index++) image.presence[index] = components[index].presence[entity];
    return image;
  }

  function pasteEntity(entity: number, scope: keyof typeof layouts, { values, presence }: EntityImage): void {
    const { components, cells } = layouts[scope];
    for (let index = 0; index < cells.length; index++) {
      const { isReal, address } = cells[index];
      if (isReal) reals[address + entity] = values[index];
      else ints[address + entity] = values[index];
    }
    for (let index = 0; index < components.length; index++) registry.set(entity, components[index], presence[index]);
  }

  return {
    copy(battle) {
      const { mods, slots } = lanes.occupancyOf(battle);
      const units: EntityImage[] = [];
      for (const slot of slotsIn(slots)) units[slot] = copyEntity(unitInSlot(battle, slot), 'unit');
      return { mods, slots, battle: copyEntity(battle, 'battle'), units };
    },
    paste(battle, image) {
      lanes.occupy(battle, image);
      pasteEntity(battle, 'battle', image.battle);
      for (const slot of slotsIn(image.slots))
        pasteEntity(unitInSlot(battle, slot), 'unit', image.units[slot] as EntityImage);
    },
    read<C extends Columns>(image: LaneImage, { name, scope, columns }: ComponentDefinition<C>, slot = -1) {
      const { components, firstCellOf } = layouts[scope];
      const entity = scope === 'battle' ? image.battle : image.units[slot];
      if (!entity?.presence[components.findIndex(({ definition }) => definition.name === name)]) return undefined;
      const entries = Object.entries(columns).map(([column, { width, planes }]) => {
        const first = firstCellOf.get(`${name}.${column}`) ?? 0;
        const length = width ?? planes;
        return [
          column,
          length === undefined ? entity.values[first] : [...entity.values.subarray(first, first + length)],
        ];
      });
      return Object.fromEntries(entries) as Values<C>;
    },
  };
}
