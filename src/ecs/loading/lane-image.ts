import { once } from '../../content/once.ts';
import { bitsOf } from '../bits.ts';
import type { EcsParts } from '../parts.ts';
import type { Columns, ComponentDefinition } from '../storage/component.ts';
import type { StoredComponent } from '../storage/storage.ts';
import type { Occupancy } from './lanes.ts';
import type { BlockWrites, LoadPlans } from './load-plan.ts';

/** One entity's cell of every column, and the components that it has. Plain arrays are far cheaper to make than typed ones. */
interface EntityImage {
  readonly values: readonly number[];
  readonly presence: readonly number[];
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
  /** Makes the battle, and each of its slots, forget what earlier battles left in columns that loading does not reset. */
  clear(battle: number): void;
  /**
   * Of the battle, or of the unit in a slot. An entity has the components that it was given, and those of active mods
   * whose columns have since left their initial values, as a shield's do. Nothing for any other.
   */
  read<C extends Columns>(image: LaneImage, component: ComponentDefinition<C>, slot?: number): Values<C> | undefined;
}

/** Where a component is in an image. A column with no `length` holds one number. */
interface Place {
  readonly position: number;
  readonly mod: number;
  readonly columns: readonly { name: string; first: number; length: number | undefined }[];
}

/** Where the cells of an entity of one scope are. */
interface Layout {
  readonly components: readonly StoredComponent[];
  /** An image has the whole cells first, and then the real ones. */
  readonly intAddresses: Int32Array;
  readonly realAddresses: Int32Array;
  /** By component. */
  readonly placeOf: ReadonlyMap<string, Place>;
}

export function createLaneCopier({ storage, lanes, registry }: EcsParts, plans: LoadPlans): LaneCopier {
  const { ints, reals, stride, unitInSlot } = storage;

  function layoutOf(scope: ComponentDefinition['scope']): Layout {
    const components = storage.components.filter(({ definition }) => definition.scope === scope);
    const unsorted = components.flatMap((component) =>
      component.places.flatMap(({ name, definition, start }) =>
        Array.from({ length: definition.planes ?? 1 }, (_, plane) => ({
          column: `${component.definition.name}.${name}`,
          isReal: definition.isReal,
          address: start + plane * stride,
        })),
      ),
    );
    const cells = unsorted.toSorted((a, b) => Number(a.isReal) - Number(b.isReal));
    const addressesOf = (isReal: boolean): Int32Array =>
      Int32Array.from(
        cells.filter((cell) => cell.isReal === isReal),
        ({ address }) => address,
      );
    const firstCellOf = new Map(cells.map(({ column }, index) => [column, index] as const).reverse());
    const columnsOf = (component: ComponentDefinition): Place['columns'] =>
      Object.entries(component.columns).map(([name, { width, planes }]) => ({
        name,
        first: firstCellOf.get(`${component.name}.${name}`) ?? 0,
        length: width ?? planes,
      }));
    return {
      components,
      intAddresses: addressesOf(false),
      realAddresses: addressesOf(true),
      placeOf: new Map(
        components.map(({ definition, mod }, position) => [
          definition.name,
          { position, mod: mod.index, columns: columnsOf(definition) },
        ]),
      ),
    };
  }
  const layouts = { battle: layoutOf('battle'), unit: layoutOf('unit') };

  /** Every cell's initial value, in the order of an image. Those that are never reset count as 0. */
  function initialsOf(scope: keyof typeof layouts): number[] {
    const { wipe } = plans.unknown[scope];
    const valuesAt = (addresses: Int32Array, { resetAt, resetTo }: BlockWrites): number[] => {
      const byAddress = new Map(Array.from(resetAt, (address, index) => [address, resetTo[index]]));
      return Array.from(addresses, (address) => byAddress.get(address) ?? 0);
    };
    return [...valuesAt(layouts[scope].intAddresses, wipe.ints), ...valuesAt(layouts[scope].realAddresses, wipe.reals)];
  }
  const initials = { battle: once(() => initialsOf('battle')), unit: once(() => initialsOf('unit')) };

  function isGained(
    image: LaneImage,
    entity: EntityImage,
    scope: keyof typeof layouts,
    { mod, columns }: Place,
  ): boolean {
    if (!image.mods.includes(mod)) return false;
    const initial = initials[scope]();
    return columns.some(({ first, length = 1 }) => {
      for (let cell = first; cell < first + length; cell++) if (entity.values[cell] !== initial[cell]) return true;
      return false;
    });
  }

  function clearEntity(entity: number, scope: keyof typeof layouts): void {
    const presence = layouts[scope].components.map((component) => component.presence[entity]);
    pasteEntity(entity, scope, { values: initials[scope](), presence });
    lanes.forget(entity);
  }

  function copyEntity(entity: number, scope: keyof typeof layouts): EntityImage {
    const { components, intAddresses, realAddresses } = layouts[scope];
    const wholes = intAddresses.length;
    const image = {
      values: new Array<number>(wholes + realAddresses.length),
      presence: new Array<number>(components.length),
    };
    for (let index = 0; index < wholes; index++) image.values[index] = ints[intAddresses[index] + entity];
    for (let index = 0; index < realAddresses.length; index++)
      image.values[wholes + index] = reals[realAddresses[index] + entity];
    for (let index = 0; index < components.length; index++) image.presence[index] = components[index].presence[entity];
    return image;
  }

  function pasteEntity(entity: number, scope: keyof typeof layouts, { values, presence }: EntityImage): void {
    const { components, intAddresses, realAddresses } = layouts[scope];
    const wholes = intAddresses.length;
    for (let index = 0; index < wholes; index++) ints[intAddresses[index] + entity] = values[index];
    for (let index = 0; index < realAddresses.length; index++)
      reals[realAddresses[index] + entity] = values[wholes + index];
    for (let index = 0; index < components.length; index++) registry.set(entity, components[index], presence[index]);
  }

  return {
    copy(battle) {
      const { mods, slots } = lanes.occupancyOf(battle);
      const units: EntityImage[] = [];
      for (const slot of bitsOf(slots)) units[slot] = copyEntity(unitInSlot(battle, slot), 'unit');
      return { mods, slots, battle: copyEntity(battle, 'battle'), units };
    },
    clear(battle) {
      clearEntity(battle, 'battle');
      for (let slot = 0; slot < storage.slots; slot++) clearEntity(unitInSlot(battle, slot), 'unit');
    },
    paste(battle, image) {
      lanes.occupy(battle, image);
      pasteEntity(battle, 'battle', image.battle);
      for (const slot of bitsOf(image.slots))
        pasteEntity(unitInSlot(battle, slot), 'unit', image.units[slot] as EntityImage);
    },
    read<C extends Columns>(image: LaneImage, { name, scope }: ComponentDefinition<C>, slot = -1) {
      const place = layouts[scope].placeOf.get(name);
      const entity = scope === 'battle' ? image.battle : image.units[slot];
      if (!place || !entity || !(entity.presence[place.position] || isGained(image, entity, scope, place)))
        return undefined;
      const values: Record<string, number | number[]> = {};
      for (const { name: column, first, length } of place.columns) {
        values[column] = length === undefined ? entity.values[first] : entity.values.slice(first, first + length);
      }
      return values as Values<C>;
    },
  };
}
