import type * as z from 'zod/mini';
import { LONGEST_ID } from '../../content/core-tables.ts';
import type { Problem } from '../../content/problems.ts';
import type { Row, Tables } from '../../content/table.ts';
import {
  isInRange,
  isOfLength,
  type Names,
  outlineOf,
  problemsIn,
  type Range,
  type ValueType,
} from '../../content/values.ts';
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
const LONGEST_LIST_REMEMBERED = 8;

type Shortcut = (value: unknown) => unknown;

/** A list that has been read, and the longer ones that start with it, by their next entry. */
class KnownList {
  readonly longer = new Map<unknown, KnownList>();

  constructor(readonly entries: readonly unknown[]) {
    Object.freeze(entries);
  }
}

/** Equal lists of words give the very same frozen list, so that its checks and its encoding can be remembered too. */
function listShortcut(readEntry: Shortcut, longest: number): Shortcut {
  const empty = new KnownList([]);
  let remembered = 0;

  function extend(list: KnownList, word: unknown): KnownList | undefined {
    const entry = typeof word === 'string' && remembered < MOST_VALUES_REMEMBERED ? readEntry(word) : undefined;
    if (entry === undefined || !isSmall(word) || list.entries.length === LONGEST_LIST_REMEMBERED) return undefined;
    remembered++;
    const longer = new KnownList(list.entries.toSpliced(list.entries.length, 0, entry));
    list.longer.set(word, longer);
    return longer;
  }

  function readAfresh(list: readonly unknown[]): unknown[] | undefined {
    const entries = Array.from(list, readEntry);
    return entries.includes(undefined) ? undefined : entries;
  }

  return (value) => {
    if (!Array.isArray(value) || value.length > longest) return undefined;
    let list: KnownList | undefined = empty;
    for (let index = 0; index < value.length; index++) {
      list = list.longer.get(value[index]) ?? extend(list, value[index]);
      if (list === undefined) return readAfresh(value);
    }
    return list.entries;
  };
}

/** Returns a function that gives a value's reading if that is known without the schema, which is far slower. */
function shortcutFor(type: ValueType, names: Names): Shortcut {
  const outline = outlineOf(type);
  if (outline?.kind === 'number') return (value) => (isInRange(outline, value) ? value : undefined);
  if (outline?.kind === 'text') return (value) => (isOfLength(outline, value) ? value : undefined);
  if (outline?.kind === 'list') return listShortcut(shortcutFor(outline.entry, names), outline.longest ?? LONGEST_LIST);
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

/** A value that has been read, as a caller may keep and change it. */
export const ownCopyOf = (value: unknown): unknown => (Array.isArray(value) ? [...value] : value);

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
  /** For the batch builder: what the values met so far are stored as. */
  readonly codes: Map<unknown, readonly number[]>;
}

export function fieldReaders(fields: ReadonlyMap<string, Field>, names: Names): ReadonlyMap<string, FieldReader> {
  const readerOf = (field: Field): FieldReader => {
    const outline = outlineOf(field.type);
    const range = outline?.kind === 'number' ? outline : undefined;
    return { field, read: readerFor(field.type, names), range, codes: new Map() };
  };
  return new Map([...fields].map(([key, field]) => [key, readerOf(field)]));
}

/** Adds a component to a list that is kept in the order installed. */
export function include(components: InstalledComponent[], component: InstalledComponent): void {
  if (components.includes(component)) return;
  let place = components.length;
  for (; place > 0 && components[place - 1].index > component.index; place--) components[place] = components[place - 1];
  components[place] = component;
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
