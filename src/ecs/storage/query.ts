import { query as unorderedQuery } from 'bitecs';
import { bitsOf } from '../bits.ts';
import { notABattle } from '../entity.ts';
import type { ComponentDefinition } from './component.ts';
import type { Storage } from './storage.ts';

/** bitECS's `query`, in rising order. Its own order depends on the battles that came before. */
export const query: typeof unorderedQuery = (...terms) => {
  const entities = unorderedQuery(...terms);
  return entities instanceof Uint32Array ? entities.toSorted() : entities.toSorted((a, b) => a - b);
};

/** The units of one battle that have some components, the fallen included. */
export interface UnitQuery {
  /** As a mask of slots. It allocates nothing. */
  slots(battle: number): number;
  /** In slot order, as a new array. */
  units(battle: number): number[];
}

export function unitsIn({ unitInSlot }: Storage, battle: number, slots: number): number[] {
  return bitsOf(slots).map((slot) => unitInSlot(battle, slot));
}

export function createUnitQuery(storage: Storage, components: readonly ComponentDefinition[]): UnitQuery {
  if (components.length === 0 || components.some((component) => component?.scope !== 'unit')) {
    throw new Error('world.query takes one or more components of units, as defineComponent returns them');
  }
  const [first, ...others] = components.map((component) => storage.find(component).holders);
  const slots = (battle: number): number => {
    let mask = first[battle];
    for (let index = 0; index < others.length; index++) mask &= others[index][battle];
    return mask;
  };
  return {
    slots,
    units(battle) {
      if (!(battle < storage.stride)) throw notABattle('units', battle);
      return unitsIn(storage, battle, slots(battle));
    },
  };
}
