import type { Content } from '../content/content.ts';
import { type Archetype, defaultOf, encodeField, type RuleValues } from './encode.ts';
import type { ColumnPlace, Storage, StoredComponent } from './storage.ts';

/** Neighbouring columns that are written in one loop. An entity's first cell is at `start + entity`. */
export interface Run {
  readonly start: number;
  readonly columns: number;
  /** Where its reset values begin in `initial`, or FROM_RECORD. */
  readonly from: number;
}

export const FROM_RECORD = -1;

/** The writes that fill one entity's columns. */
export interface Writes {
  /** The distance from one column to the next. */
  readonly step: number;
  readonly ints: readonly Run[];
  readonly reals: readonly Run[];
}

/** An archetype, worked out for one world. It touches only the columns of its own mods. */
export interface LoadPlan extends Writes {
  readonly archetype: Archetype;
  readonly attached: readonly StoredComponent[];
  /** Puts every column of those mods back to its initial value. */
  readonly wipe: Writes;
}

export interface LoadPlans {
  of(archetype: Archetype): LoadPlan;
  /** The value that each column starts a battle with, in the order of memory. */
  readonly initial: { readonly ints: Int32Array; readonly reals: Float64Array };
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
  const inBlock = (isReal: boolean): { component: StoredComponent; place: ColumnPlace }[] =>
    storage.components
      .flatMap((component) => component.places.map((place) => ({ component, place })))
      .filter(({ place }) => place.definition.isReal === isReal && !place.definition.isScratch)
      .sort((a, b) => a.place.start - b.place.start);
  const intColumns = inBlock(false);
  const realColumns = inBlock(true);
  const initialValues = (columns: typeof intColumns): number[] =>
    columns.map(({ component, place }) => initialValue(component, place, content, rules));

  function runsOf(
    columns: typeof intColumns,
    { scope, mods, filled }: Archetype,
    step: number,
    isCoreOnly: boolean,
  ): Run[] {
    const runs: Run[] = [];
    columns.forEach(({ component, place }, position) => {
      if (component.definition.scope !== scope || !mods.includes(component.mod.index)) return;
      const isLoaded = filled.includes(component.index) && place.definition.source !== 'state';
      // The core only reads a component that is all fields, so without mods it stays as it was wiped.
      const isAllFields = component.places.every(({ definition }) => definition.source !== 'state');
      if (!isLoaded && isCoreOnly && (isAllFields || place.definition.isForMods)) return;
      const last = runs.at(-1);
      if (last && last.start + last.columns * step === place.start && (last.from === FROM_RECORD) === isLoaded) {
        runs[runs.length - 1] = { start: last.start, columns: last.columns + 1, from: last.from };
      } else {
        runs.push({ start: place.start, columns: 1, from: isLoaded ? FROM_RECORD : position });
      }
    });
    return runs;
  }

  function writesOf(archetype: Archetype, isCoreOnly: boolean): Writes {
    const step = archetype.scope === 'unit' ? storage.entities : storage.stride;
    return {
      step,
      ints: runsOf(intColumns, archetype, step, isCoreOnly),
      reals: runsOf(realColumns, archetype, step, isCoreOnly),
    };
  }

  function compile(archetype: Archetype): LoadPlan {
    const { scope, mods, filled } = archetype;
    const attached = storage.components.filter(({ definition, index, mod, fields }) => {
      const isImplied = fields.length === 0 || definition.always || scope === 'battle';
      return definition.scope === scope && mods.includes(mod.index) && (isImplied || filled.includes(index));
    });
    const { step, ints, reals } = writesOf(archetype, mods.length === 1);
    return { step, ints, reals, archetype, attached, wipe: writesOf({ scope, mods, filled: [] }, false) };
  }

  function everything(scope: Archetype['scope']): LoadPlan {
    const mods = [...new Set(storage.components.map(({ mod }) => mod.index))];
    return compile({ scope, mods, filled: storage.components.map(({ index }) => index) });
  }

  const plans = new Map<string, LoadPlan>();
  return {
    initial: { ints: Int32Array.from(initialValues(intColumns)), reals: Float64Array.from(initialValues(realColumns)) },
    unknown: { unit: everything('unit'), battle: everything('battle') },
    of(archetype) {
      const key = `${archetype.scope}/${archetype.mods}/${archetype.filled}`;
      const plan = plans.get(key) ?? compile(archetype);
      plans.set(key, plan);
      return plan;
    },
  };
}
