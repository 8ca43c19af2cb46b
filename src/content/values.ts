import * as z from 'zod/mini';
import { type DecimalMark, readNumber } from './numbers.ts';
import { type Problem, quote, unknownName } from './problems.ts';

/** The ids that the tables define, for checking references to them. */
export interface Names {
  idsOf(table: string): readonly string[];
  /** The id that `text` stands for, in any letter case or by an alias. */
  find(table: string, text: string): string | undefined;
  /** Something that code defines and files name, such as a command. */
  declared?(kind: string, name: string): unknown;
}

export interface EncodeContext {
  /** The position of a row in its table. */
  indexOf(table: string, id: string): number;
  /** Numbers too many for a column; systems read them from `world.constants`. */
  readonly constants: number[];
  /** Something that code defines and files name, such as a command. */
  declared?(kind: string, name: string): unknown;
  /** While a battle's own fields are encoded: the slot of the unit with this id. */
  slotOf?(id: string): number;
}

/** One kind of value, wherever it appears: a table cell, a unit field or a rule. */
export interface ValueType<T = unknown> {
  schema(names: Names): z.ZodMiniType<T>;
  /** Turns a cell's text into the value that a battle file would hold. */
  fromCell(text: string, mark: DecimalMark): unknown;
}

/** A kind of value that can fill a column, or several columns side by side. */
export interface StoredType<T = unknown, Column = Int32Array> extends ValueType<T> {
  readonly isReal?: boolean;
  /** How many columns a value fills, when more than one. */
  readonly width?: number;
  encode(value: T, context: EncodeContext): number | readonly number[];
  /** Never set: it carries the column's type. */
  readonly column?: Column;
}

/** A list that `field` can store. */
export interface ListType<T, Column> extends ValueType<T[]> {
  /** Never set: it carries the type of an entry's column. */
  readonly entryColumn?: Column;
}

type ValueOf<Type> = Type extends ValueType<infer T> ? T : never;

const INT32_LIMIT = 2 ** 31;

export function expecting(expected: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `is missing: expected ${expected}` : `expected ${expected}, got ${quote(input)}`,
  };
}

/** What a schema is made of, so that a reader of millions of values can accept plain ones without running it. */
export type Outline =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly isWhole: boolean }
  | { readonly kind: 'text'; readonly shortest: number; readonly longest: number }
  | { readonly kind: 'list'; readonly entry: ValueType; readonly longest: number | undefined }
  | { readonly kind: 'optional'; readonly type: ValueType; readonly fallback: unknown };

/** By the function and not by the type, so that a type which copies another and replaces its schema has none. */
const OUTLINES = new WeakMap<ValueType['schema'], Outline>();

export const outlineOf = (type: ValueType): Outline | undefined => OUTLINES.get(type.schema);

export type Range = Extract<Outline, { kind: 'number' }>;

export const isInRange = ({ min, max, isWhole }: Range, value: unknown): boolean =>
  typeof value === 'number' && value >= min && value <= max && (!isWhole || Number.isInteger(value));

export const isOfLength = ({ shortest, longest }: Extract<Outline, { kind: 'text' }>, value: unknown): boolean =>
  typeof value === 'string' && value.length >= shortest && value.length <= longest;

/** True for a number or a text that the schema would give back as it is. False says nothing. */
export function isPlainlyValid(outline: Outline | undefined, value: unknown): boolean {
  if (outline?.kind === 'optional') return isPlainlyValid(outlineOf(outline.type), value);
  if (outline?.kind === 'number') return isInRange(outline, value);
  return outline?.kind === 'text' && isOfLength(outline, value);
}

function outlined<T>(outline: Outline, schema: ValueType<T>['schema']): ValueType<T>['schema'] {
  OUTLINES.set(schema, outline);
  return schema;
}

/** For a schema that differs from a type's own only in how it reads names. */
export function keepingOutline<T>(type: ValueType<T>, schema: ValueType<T>['schema']): ValueType<T>['schema'] {
  const outline = outlineOf(type);
  // A list's entries would be read by their own types, past the new schema.
  return outline && outline.kind !== 'list' ? outlined(outline, schema) : schema;
}

function numberSchema(min: number, max: number, isWhole: boolean): ValueType<number>['schema'] {
  return outlined({ kind: 'number', min, max, isWhole }, () => {
    const message = { ...expecting(`a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`), abort: true };
    const base = isWhole ? z.int(message) : z.number(message);
    return base.check(z.gte(min, message), z.lte(max, message));
  });
}

/** The `encode` of a number that is stored as it is. */
export const asItIs = (value: number): number => value;

function withoutPercentSign(cell: string): string {
  return cell.replace(/(?<=\d)\s?%$/, '');
}

/** A whole number in a range. */
export function whole(min: number, max: number): StoredType<number> {
  if (min < -INT32_LIMIT || max >= INT32_LIMIT) {
    throw new RangeError(`whole(${min}, ${max}) does not fit a 32-bit column; use decimal()`);
  }
  return {
    schema: numberSchema(min, max, true),
    fromCell: (cell, mark) => readNumber(withoutPercentSign(cell), mark, true),
    encode: asItIs,
  };
}

/** A seed: 32 unsigned bits, which a column holds as signed. */
export function seed(): StoredType<number> {
  return { ...whole(0, 0), schema: numberSchema(0, 2 ** 32 - 1, true), encode: (value) => value | 0 };
}

/** A number in a range, fractions allowed. */
export function decimal(min: number, max: number): StoredType<number, Float64Array> {
  return {
    isReal: true,
    schema: numberSchema(min, max, false),
    fromCell: (cell, mark) => readNumber(withoutPercentSign(cell), mark, false),
    encode: asItIs,
  };
}

const FLAG_WORDS = new Map([
  ...['true', 'yes', '1', '참'].map((word) => [word, true] as const),
  ...['false', 'no', '0', '거짓'].map((word) => [word, false] as const),
]);

/** True or false; 1 or 0 in its column. */
export function flag(): StoredType<boolean> {
  return {
    schema: () => z.boolean(expecting('true or false')),
    fromCell: (cell) => FLAG_WORDS.get(cell.toLowerCase()) ?? cell,
    encode: (value) => (value ? 1 : 0),
  };
}

/** One of a few words; its position among them in its column. */
export function choice<const Word extends string>(words: readonly Word[]): StoredType<Word> {
  return {
    schema: () => z.enum(words, expecting(`one of ${words.join(', ')}`)),
    fromCell: (cell) => words.find((word) => word.toLowerCase() === cell.toLowerCase()) ?? cell,
    encode: (value) => words.indexOf(value),
  };
}

/** Any text, or text of 1 to `longest` characters. */
export function text(longest?: number): ValueType<string> {
  const fromCell = (cell: string): string => cell;
  if (longest === undefined) {
    const outline = { kind: 'text', shortest: 0, longest: Number.POSITIVE_INFINITY } as const;
    return { schema: outlined(outline, () => z.string(expecting('text'))), fromCell };
  }
  const message = expecting(`text of 1 to ${longest} characters`);
  const fits = (value: string): boolean =>
    value.length > 0 && (value.length <= longest || [...value].length <= longest);
  return {
    schema: outlined({ kind: 'text', shortest: 1, longest }, () =>
      z.string(message).check(z.refine(fits, message), z.meta({ minLength: 1, maxLength: longest })),
    ),
    fromCell,
  };
}

/** An id that can stand in a list within one cell. */
export function word(): ValueType<string> {
  const message = expecting('up to 64 characters without spaces, commas, semicolons, colons or bars');
  return { schema: () => z.string(message).check(z.regex(/^[^\s,;:|]{1,64}$/u, message)), fromCell: (cell) => cell };
}

/** The id of a row in another table; the row's position, counted from 1, in its column. */
export function reference(table: string, noun = `id in the ${table} table`): StoredType<string> {
  return {
    schema: (names) =>
      z.pipe(
        z.string(expecting(`text: a known ${noun}`)).check(z.meta({ examples: [...names.idsOf(table)] })),
        z.transform((value, context) => {
          const id = names.find(table, value);
          if (id !== undefined) return id;
          const message = unknownName(noun, value, names.idsOf(table));
          context.issues.push({ code: 'custom', message, input: value });
          return value;
        }),
      ),
    fromCell: (cell) => cell,
    encode: (value, context) => context.indexOf(table, value) + 1,
  };
}

/** A reference that may carry a level, as `cleave` or `cleave:3`. */
export function leveledReference(
  table: string,
  noun: string,
  highestLevel: number,
): ValueType<{ id: string; level: number }> {
  return {
    schema: (names) =>
      z.pipe(
        z
          .string(expecting(`text: a known ${noun}, with :level after it if above 1`))
          .check(z.meta({ examples: [...names.idsOf(table)] })),
        z.transform((value, context) => {
          const [, name, digits = '1'] = value.match(/^(.*?)(?::(\d+))?$/s) ?? [];
          const id = names.find(table, name);
          const level = Number(digits);
          const complain = (message: string): void =>
            void context.issues.push({ code: 'custom', message, input: value });
          if (id === undefined) complain(unknownName(noun, name, names.idsOf(table)));
          if (level < 1 || level > highestLevel)
            complain(`expected a level from 1 to ${highestLevel}, got ${quote(value)}`);
          return { id: id ?? name, level };
        }),
      ),
    fromCell: (cell) => cell,
  };
}

/** A list; in a cell, its entries are separated by spaces, commas, semicolons or bars. */
export function listOf<T, Column>(entry: StoredType<T, Column>, longest: number): ListType<T, Column>;
export function listOf<T>(entry: ValueType<T>, longest?: number): ValueType<T[]>;
export function listOf<T>(entry: ValueType<T>, longest?: number): ValueType<T[]> {
  return {
    schema: outlined({ kind: 'list', entry, longest }, (names) => {
      const list = z.array(entry.schema(names), expecting('a list'));
      if (longest === undefined) return list;
      // Zod's `maxLength` would measure a text too, which has been refused already for not being a list.
      const fits = (entries: T[]): boolean => entries.length <= longest;
      return list.check(z.refine(fits, `expected at most ${longest} entries`), z.meta({ maxItems: longest }));
    }),
    fromCell: (cell, mark) =>
      cell
        .split(/[\s,;|]+/)
        .filter(Boolean)
        .map((part) => entry.fromCell(part, mark)),
  };
}

/** An object with any keys, and values of one type. It cannot stand in a cell. */
export function mapOf<T>(value: ValueType<T>): ValueType<Record<string, T>> {
  return {
    schema: (names) => z.record(z.string(), value.schema(names), expecting('an object')),
    fromCell: (cell) => cell,
  };
}

/** Lets a key of a record, or a cell of a table, be left out. */
export function optional<T>(type: ValueType<T>): ValueType<T | undefined>;
export function optional<T>(type: ValueType<T>, fallback: T): ValueType<T>;
export function optional<T>(type: ValueType<T>, fallback?: T): ValueType<T | undefined> {
  return {
    schema: outlined({ kind: 'optional', type, fallback }, (names) => {
      const inner = type.schema(names);
      return fallback === undefined ? z.optional(inner) : z._default(z.optional(inner), fallback as never);
    }),
    fromCell: type.fromCell,
  };
}

export type Shape = Readonly<Record<string, ValueType>>;
export type RecordOf<S extends Shape> = { readonly [Key in keyof S]: ValueOf<S[Key]> };

/** An object with these keys and no others. */
export function record<S extends Shape>(shape: S): ValueType<RecordOf<S>> {
  const keys = Object.keys(shape);
  const notAnObject = expecting(`an object with ${keys.join(', ')}`);
  return {
    schema(names) {
      const schemas = Object.fromEntries(keys.map((key) => [key, shape[key].schema(names)]));
      const object = z.strictObject(schemas, {
        error: (issue) =>
          issue.code === 'unrecognized_keys' ? unknownName('key', issue.keys[0], keys) : notAnObject.error(issue),
      });
      return object as unknown as z.ZodMiniType<RecordOf<S>>;
    },
    fromCell: (cell) => cell,
  };
}

/** The problems that a schema found in the value at `place`. */
export function problemsIn(error: z.core.$ZodError, place: string): Problem[] {
  return error.issues.map(({ path, message }) => ({ place: path.reduce(placeWithin, place), cause: message }));
}

function placeWithin(outer: string, step: PropertyKey): string {
  if (typeof step === 'number') return `${outer}[${step}]`;
  if (!/^[a-z][\w:-]{0,63}$/i.test(String(step))) return `${outer}[${quote(step)}]`;
  return outer === '' ? String(step) : `${outer}.${String(step)}`;
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
