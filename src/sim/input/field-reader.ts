import type * as z from 'zod/mini';
import { LONGEST_ID } from '../../content/core-tables.ts';
import type { Problem } from '../../content/problems.ts';
import type { Row, Tables } from '../../content/table.ts';
import { isPlainlyValid, type Names, outlineOf, problemsIn, type Range, type ValueType } from '../../content/values.ts';
import type { Field, InstalledComponent } from '../../ecs/mods/catalog.ts';

/** Checks the value of `key` inside `place`. A bad one gives a problem, and undefined. */
export type ValueReader<T = unknown> = (
  value: unknown,
  place: string,
  key: string,
  problems: Problem[],
) => T | undefined;

export function placeOf(outer: string, key: string): string {
  return outer === '' ? key : `${outer}.${key}`;
}

/** A schema describes every wrong entry of a list before it looks at the length. */
const LONGEST_LIST = 10_000;
const MOST_VALUES_REMEMBERED = 4096;

/** Returns a function that gives a value's reading if that is known without the schema, which is far slower. */
function shortcutFor(type: ValueType, names: Names): (value: unknown) => unknown {
  const outline = outlineOf(type);
  if (outline?.kind === 'number' || outline?.kind === 'text') {
    return (value) => (isPlainlyValid(outline, value) ? value : undefined);
  }
  if (outline?.kind === 'list') {
    const readEntry = shortcutFor(outline.entry, names);
    const { longest = LONGEST_LIST } = outline;
    return (value) => {
      if (!Array.isArray(value) || value.length > longest) return undefined;
      const entries = new Array<unknown>(value.length);
      for (let index = 0; index < value.length; index++) {
        entries[index] = readEntry(value[index]);
        if (entries[index] === undefined) return undefined;
      }
      return entries;
    };
  }
  // A large batch repeats the same few words.
  const accepted = new Map<unknown, unknown>();
  let schema: z.ZodMiniType | undefined;
  return (value) => {
    const known = accepted.get(value);
    if (known !== undefined || accepted.size === MOST_VALUES_REMEMBERED || !isSmall(value)) return known;
    schema ??= type.schema(names);
    const { data } = schema.safeParse(value);
    if (data !== undefined) accepted.set(value, Object.freeze(data));
    return data;
  };
}

export function readerFor<T>(type: ValueType<T>, names: Names): ValueReader<T> {
  const shortcut = shortcutFor(type, names);
  let schema: z.ZodMiniType<T> | undefined;
  return (value, place, key, problems) => {
    const known = shortcut(value);
    if (known !== undefined) return known as T;
    if (Array.isArray(value) && value.length > LONGEST_LIST) {
      problems.push({ place: placeOf(place, key), cause: `expected at most ${LONGEST_LIST} entries` });
      return undefined;
    }
    schema ??= type.schema(names);
    const result = schema.safeParse(value);
    if (!result.success) problems.push(...problemsIn(result.error, placeOf(place, key)));
    return result.data;
  };
}

function isSmall(value: unknown): boolean {
  return typeof value === 'string' ? value.length <= LONGEST_ID : typeof value !== 'object';
}

export interface FieldReader {
  readonly field: Field;
  readonly read: ValueReader;
  /** For a plain number: `read` gives back any value in it. */
  readonly range: Range | undefined;
}

export function fieldReaders(fields: ReadonlyMap<string, Field>, names: Names): ReadonlyMap<string, FieldReader> {
  const readerOf = (field: Field): FieldReader => {
    const outline = outlineOf(field.type);
    return { field, read: readerFor(field.type, names), range: outline?.kind === 'number' ? outline : undefined };
  };
  return new Map([...fields].map(([key, field]) => [key, readerOf(field)]));
}

/** Adds a component to a list that is kept in the order installed. */
export function include(components: InstalledComponent[], component: InstalledComponent): void {
  if (components.includes(component)) return;
  const later = components.findIndex(({ index }) => index > component.index);
  components.splice(later < 0 ? components.length : later, 0, component);
}

export function checkTogether(
  component: InstalledComponent,
  values: Row,
  tables: Tables,
  place: string,
  problems: Problem[],
): void {
  component.definition.check?.(values, (key, cause) => problems.push({ place: placeOf(place, key), cause }), tables);
}
