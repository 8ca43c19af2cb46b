import type { Content } from '../../content/content.ts';
import type { ColumnPlace, Storage, StoredComponent } from '../storage/storage.ts';
import { type Archetype, defaultOf, encodeField, type RuleValues } from './encode.ts';

/** Writes to one block of memory. An entity's cell is at the address plus the entity. */
export interface BlockWrites<Values = Int32Array | Float64Array> {
  /** Filled with the entity's encoded values, in this order. */
  readonly loadAt: Int32Array;
  readonly resetAt: Int32Array;
  readonly resetTo: Values;
}

export interface Writes {
  readonly ints: BlockWrites<Int32Array>;
  readonly reals: BlockWrites<Float64Array>;
}

/** An archetype, worked out for one world. It touches only the columns of its own mods. */
export interface LoadPlan extends Writes {
  readonly archetype: Archetype;
  readonly attached: readonly StoredComponent[];
  /** Puts every column of those mods back to its initial value. */
  readonly wipe: Writes;
  /** Plans with the same mods share it. One of them writes all that the others do, unless it is the core's alone. */
  readonly mods: readonly number[];
}

export interface LoadPlans {
  of(archetype: Archetype): LoadPlan;
  /** Stands for an entity that may have any component, and any value in any column. */
  readonly unknown: Readonly<Record<Archetype['scope'], LoadPlan>>;
}

function initialValue(component: StoredComponent, place: ColumnPlace, content: Content, rules: RuleValues): number {
  const field = component.fields.find(({ column }) => column === place.name);
  if (!field) return place.definition.initial;
  const parts: number[] = [];
  encodeField(
    field,
    defaultOf(field, rules),
    { indexOf: content.indexOf, constants: [] },
    { ints: parts, reals: parts },
  );
  return parts[place.part];
}

export function createLoadPlans(storage: Storage, content: Content, rules: RuleValues): LoadPlans {
  const columns = storage.components.flatMap((component) =>
    component.places
      .filter(({ definition }) => !definition.isScratch)
      .map((place) => ({
        component,
        ...place,
        initial: initialValue(component, place, content, rules),
        // The core only reads a component that is all fields, so without mods it stays as it was wiped.
        onlyModsChangeIt:
          place.definition.isForMods || component.places.every(({ definition }) => definition.source !== 'state'),
      })),
  );

  function writesOf({ scope, mods, filled }: Archetype, isCoreOnly: boolean): Writes {
    const inPlay = columns.filter(
      ({ component }) => component.definition.scope === scope && mods.includes(component.mod.index),
    );
    const loads = inPlay.filter(
      ({ component, definition }) => filled.includes(component.index) && definition.source !== 'state',
    );
    const resets = inPlay.filter((column) => !loads.includes(column) && !(isCoreOnly && column.onlyModsChangeIt));
    function toBlock(isReal: boolean): BlockWrites<Float64Array> {
      const isInBlock = ({ definition }: ColumnPlace): boolean => definition.isReal === isReal;
      return {
        loadAt: Int32Array.from(loads.filter(isInBlock), ({ start }) => start),
        resetAt: Int32Array.from(resets.filter(isInBlock), ({ start }) => start),
        resetTo: Float64Array.from(resets.filter(isInBlock), ({ initial }) => initial),
      };
    }
    const wholes = toBlock(false);
    return { ints: { ...wholes, resetTo: Int32Array.from(wholes.resetTo) }, reals: toBlock(true) };
  }

  const byMods = new Map<string, Pick<LoadPlan, 'mods' | 'wipe'>>();

  function compile(archetype: Archetype): LoadPlan {
    const { scope, mods, filled } = archetype;
    const attached = storage.components.filter(({ definition, index, mod, fields }) => {
      const isImplied = fields.length === 0 || definition.always || scope === 'battle';
      return definition.scope === scope && mods.includes(mod.index) && (isImplied || filled.includes(index));
    });
    const { ints, reals } = writesOf(archetype, mods.length === 1);
    const key = `${scope}/${mods}`;
    const shared = byMods.get(key) ?? { mods, wipe: writesOf({ scope, mods, filled: [] }, false) };
    byMods.set(key, shared);
    return { ints, reals, archetype, attached, wipe: shared.wipe, mods: shared.mods };
  }

  function everything(scope: Archetype['scope']): LoadPlan {
    const mods = [...new Set(storage.components.map(({ mod }) => mod.index))];
    return compile({ scope, mods, filled: storage.components.map(({ index }) => index) });
  }

  const plans = new Map<string, LoadPlan>();
  return {
    unknown: { unit: everything('unit'), battle: everything('battle') },
    of(archetype) {
      const key = `${archetype.scope}/${archetype.mods}/${archetype.filled}`;
      const plan = plans.get(key) ?? compile(archetype);
      plans.set(key, plan);
      return plan;
    },
  };
}
