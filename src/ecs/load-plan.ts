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

/** An archetype, worked out for one world. */
export interface LoadPlan {
  readonly archetype: Archetype;
  /** 1 for each component that the entity has, by index. */
  readonly attached: Uint8Array;
  /** The distance from one column to the next. */
  readonly step: number;
  readonly ints: readonly Run[];
  readonly reals: readonly Run[];
}

export interface LoadPlans {
  of(archetype: Archetype): LoadPlan;
  /** The value that each column starts a battle with, in the order of memory. */
  readonly initial: { readonly ints: Int32Array; readonly reals: Float64Array };
  /** Resets every column of every mod, and attaches nothing. */
  readonly blank: Readonly<Record<Archetype['scope'], LoadPlan>>;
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
      // The core only reads a component that is all fields, so without mods it stays as it was blanked.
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

  function compile(archetype: Archetype, isCoreOnly: boolean): LoadPlan {
    const { scope, mods, filled } = archetype;
    const attached = Uint8Array.from(storage.components, ({ definition, index, mod, fields }) => {
      const isImplied = fields.length === 0 || definition.always || scope === 'battle';
      return Number(definition.scope === scope && mods.includes(mod.index) && (isImplied || filled.includes(index)));
    });
    const step = scope === 'unit' ? storage.entities : storage.stride;
    return {
      archetype,
      attached,
      step,
      ints: runsOf(intColumns, archetype, step, isCoreOnly),
      reals: runsOf(realColumns, archetype, step, isCoreOnly),
    };
  }

  const everyMod = [...new Set(storage.components.map(({ mod }) => mod.index))];

  function blank(scope: Archetype['scope']): LoadPlan {
    const plan = compile({ scope, mods: everyMod, filled: [] }, false);
    plan.attached.fill(0);
    return plan;
  }

  const plans = new Map<string, LoadPlan>();
  return {
    initial: { ints: Int32Array.from(initialValues(intColumns)), reals: Float64Array.from(initialValues(realColumns)) },
    blank: { unit: blank('unit'), battle: blank('battle') },
    of(archetype) {
      const key = `${archetype.scope}/${archetype.mods}/${archetype.filled}`;
      const plan = plans.get(key) ?? compile(archetype, archetype.mods.length === 1);
      plans.set(key, plan);
      return plan;
    },
  };
}
