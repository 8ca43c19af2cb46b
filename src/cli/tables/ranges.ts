import * as z from 'zod/mini';
import { type Names, outlineOf, type ValueType } from '../../content/values.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** No id can start with it. */
const TABLE_MARK = '\0';
/** A reference gives its table's ids as examples. With these names, it gives the table's own name. */
const TABLE_NAMES: Names = { idsOf: (table) => [TABLE_MARK + table], find: () => undefined };

const ROWS_OF: Readonly<Record<string, string | undefined>> = {
  units: 'an id from heroes or monsters',
  rule: 'the name of a rule',
  effects: 'the name of an effect',
};

const counted = (number: unknown): string => Number(number).toLocaleString('en', { maximumFractionDigits: 10 });

function choices(examples: readonly unknown[]): string {
  const words = examples.map(String).map((word) => {
    const table = word.startsWith(TABLE_MARK) ? word.slice(TABLE_MARK.length) : undefined;
    return table === undefined ? word : (ROWS_OF[table] ?? `an id from ${table}`);
  });
  return words.length > 1 ? `one of ${words.join(', ')}` : words[0];
}

function inWords(schema: Schema): string {
  const { type, minimum, maximum, maxItems, maxLength, items, properties } = schema;
  const listed = schema.enum ?? schema.examples;
  if (listed) return choices(listed);
  if (type === 'boolean') return 'true or false';
  if (type === 'integer' || type === 'number')
    return `a ${type === 'integer' ? 'whole ' : ''}number from ${counted(minimum)} to ${counted(maximum)}`;
  if (type === 'array') return `a list${maxItems ? ` of up to ${maxItems}` : ''}, each ${inWords(items as Schema)}`;
  if (properties) {
    const parts = Object.entries(properties).map(([key, part]) => `${key} (${inWords(part as Schema)})`);
    return `with ${parts.join(', ')}`;
  }
  if (schema.pattern) return 'one word';
  return maxLength ? `text of up to ${maxLength} ${maxLength === 1 ? 'character' : 'characters'}` : 'text';
}

/** What a cell may hold, worked out from the very type that checks it. */
export function rangeOf(type: ValueType): string {
  const outline = outlineOf(type);
  if (outline?.kind === 'optional') return rangeOf(outline.type);
  return inWords(z.toJSONSchema(type.schema(TABLE_NAMES), { io: 'input', unrepresentable: 'any' }));
}

/** What an empty cell stands for. Empty text if it stands for nothing, and undefined if it must be filled. */
export function fallbackOf(type: ValueType): string | undefined {
  const outline = outlineOf(type);
  return outline?.kind === 'optional' ? [outline.fallback ?? []].flat().join(' ') : undefined;
}
