/** The small checks that a replay's are built from. None makes a copy, since copying loses keys such as `__proto__`. */

import * as z from 'zod/mini';
import { InputError, quote } from '../../content/problems.ts';
import { isObject, type Names, type ValueType } from '../../content/values.ts';

/** Throws an InputError at the first fault, so that a large bad file is refused quickly. */
export type Check = (value: unknown, place: string) => void;

const NO_TABLES: Names = { idsOf: () => [], find: () => undefined };
const DEEPEST_NESTING = 16;

export function refuse(place: string, expected: string, value: unknown): never {
  const cause = value === undefined ? `is missing: expected ${expected}` : `expected ${expected}, got ${quote(value)}`;
  throw InputError.at(place, cause);
}

/** A single number, word or flag, checked as it would be in a battle file. */
export function scalar(type: ValueType): Check {
  const schema = type.schema(NO_TABLES);
  return (value, place) => {
    const parsed = z.safeParse(schema, value);
    if (!parsed.success) throw InputError.at(place, parsed.error.issues[0].message);
  };
}

export function matching(pattern: RegExp, expected: string): Check {
  return (value, place) => {
    if (typeof value !== 'string' || !pattern.test(value)) refuse(place, expected, value);
  };
}

export function ifGiven(check: Check): Check {
  return (value, place) => {
    if (value !== undefined) check(value, place);
  };
}

export function orNull(check: Check): Check {
  return (value, place) => {
    if (value !== null) check(value, place);
  };
}

export function allOf(...checks: readonly Check[]): Check {
  return (value, place) => {
    for (const check of checks) check(value, place);
  };
}

export function list(entry: Check, longest: number): Check {
  return (value, place) => {
    if (!Array.isArray(value)) refuse(place, 'a list', value);
    if (value.length > longest) refuse(place, `at most ${longest} entries`, value.length);
    for (const [index, item] of value.entries()) entry(item, `${place}[${index}]`);
  };
}

/** An object with these keys. It may have others. */
export function object(shape: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(shape);
  return (value, place) => {
    if (!isObject(value)) refuse(place, 'an object', value);
    for (const [key, check] of checks) {
      check(Object.hasOwn(value, key) ? value[key] : undefined, place === '' ? key : `${place}.${key}`);
    }
  };
}

export function dictionary(key: Check, entry: Check, largest: number): Check {
  return (value, place) => {
    if (!isObject(value)) refuse(place, 'an object', value);
    const names = Object.keys(value);
    if (names.length > largest) refuse(place, `at most ${largest} entries`, names.length);
    for (const name of names) {
      key(name, place);
      entry(value[name], `${place}[${quote(name)}]`);
    }
  };
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

/** Mods shape their own fields, but nothing may be too deep to write out again. */
export const shallow: Check = (value, place) => {
  if (isDeeperThan(value, DEEPEST_NESTING)) throw InputError.at(place, 'it is nested too deeply');
};
