import { LONGEST_ID } from '../../content/core-tables.ts';
import type { Problem } from '../../content/problems.ts';
import type { Row, Tables } from '../../content/table.ts';
import { type Names, problemsIn, type ValueType } from '../../content/values.ts';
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

export function readerFor<T>(type: ValueType<T>, names: Names): ValueReader<T> {
  const schema = type.schema(names);
  // A large batch repeats the same few numbers and words, and a look-up is far cheaper than a schema.
  const accepted = new Map<unknown, T>();
  return (value, place, key, problems) => {
    const known = accepted.get(value);
    if (known !== undefined) return known;
    if (Array.isArray(value) && value.length > LONGEST_LIST) {
      problems.push({ place: placeOf(place, key), cause: `expected at most ${LONGEST_LIST} entries` });
      return undefined;
    }
    const result = schema.safeParse(value);
    if (!result.success) problems.push(...problemsIn(result.error, placeOf(place, key)));
    else if (accepted.size < MOST_VALUES_REMEMBERED && isSmall(value)) accepted.set(value, result.data);
    return result.data;
  };
}

function isSmall(value: unknown): boolean {
  return typeof value === 'string' ? value.length <= LONGEST_ID : typeof value !== 'object';
}

export interface FieldReader {
  readonly field: Field;
  readonly read: ValueReader;
}

export function fieldReaders(fields: ReadonlyMap<string, Field>, names: Names): ReadonlyMap<string, FieldReader> {
  return new Map([...fields].map(([key, field]) => [key, { field, read: readerFor(field.type, names) }]));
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
