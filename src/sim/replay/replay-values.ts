import * as z from 'zod/mini';
import { MOST_HP } from '../../combat/components.ts';
import { MOST_UNITS_A_SIDE } from '../../combat/sides.ts';
import { InputError } from '../../content/problems.ts';
import type { Names, ValueType } from '../../content/values.ts';
import { decimal, expecting, flag, isObject, problemsIn, text, whole } from '../../content/values.ts';
import { CELLS } from '../../modes/grid/cells.ts';

const NO_TABLES: Names = { idsOf: () => [], find: () => undefined };

/** A single number, word or flag, checked as it would be in a battle file. */
export const scalar = (type: ValueType): z.ZodMiniType => type.schema(NO_TABLES);

export const hp = scalar(whole(0, MOST_HP));
export const maxHp = scalar(whole(1, MOST_HP));
export const amount = scalar(decimal(0, Number.MAX_VALUE));
export const anyNumber = scalar(decimal(-Number.MAX_VALUE, Number.MAX_VALUE));
export const anyText = scalar(text());
export const anyFlag = scalar(flag());

/** How many can stand on a side. A replay names its mode but not that mode's limit, so off the grid it is the engine's. */
export const roomIn = ({ mode }: { readonly mode?: unknown }): number =>
  mode === undefined ? CELLS : MOST_UNITS_A_SIDE;

/** An object with these keys. It may have others. */
export const object = (shape: z.core.$ZodLooseShape): z.ZodMiniType => z.object(shape, expecting('an object'));

export function refuse(place: string, expected: string, input: unknown): never {
  throw InputError.at(place, expecting(expected).error({ input }));
}

/** Throws an InputError for the first fault. */
export function check(schema: z.ZodMiniType, value: unknown, place: string): void {
  const { error } = z.safeParse(schema, value);
  if (error) throw new InputError(problemsIn(error, place).slice(0, 1));
}

/** Checks entries only up to the first bad one. Zod's own lists report every fault, which in a large file takes long. */
function untilFirstFault<T>(
  entriesOf: (value: T) => Iterable<[PropertyKey, z.ZodMiniType, unknown]>,
): z.core.$ZodCheck<T> {
  return z.check(({ value, issues }) => {
    for (const [step, schema, input] of entriesOf(value)) {
      const [fault] = z.safeParse(schema, input).error?.issues ?? [];
      if (!fault) continue;
      issues.push({ code: 'custom', message: fault.message, path: [step, ...fault.path], input });
      return;
    }
  });
}

function atMost<T>(most: number, sizeOf: (value: T) => number): z.core.$ZodCheck<T> {
  return z.refine((value: T) => sizeOf(value) <= most, { error: `expected at most ${most} entries`, abort: true });
}

export function list(entry: z.ZodMiniType, longest: number): z.ZodMiniType {
  return z.custom<unknown[]>(Array.isArray, expecting('a list')).check(
    atMost(longest, (entries: unknown[]) => entries.length),
    untilFirstFault((entries: unknown[]) => Array.from(entries, (input, index) => [index, entry, input])),
  );
}

/** Unlike `z.record`, it checks the key `__proto__` too, which is a valid id. */
export function dictionary(key: z.ZodMiniType, entry: z.ZodMiniType, largest: number): z.ZodMiniType {
  return z.custom<object>(isObject, expecting('an object')).check(
    atMost(largest, (entries: object) => Object.keys(entries).length),
    untilFirstFault((entries: object) =>
      Object.entries(entries).flatMap(([name, input]) => [
        [name, key, name],
        [name, entry, input],
      ]),
    ),
  );
}
