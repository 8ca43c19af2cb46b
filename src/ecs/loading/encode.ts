import type { Row } from '../../content/table.ts';
import type { EncodeContext } from '../../content/values.ts';
import type { Field, InstalledComponent } from '../mods/catalog.ts';

/** What an entity is made of. Entities of one archetype load in the same way. */
export interface Archetype {
  readonly scope: 'unit' | 'battle';
  /** The mods that are active in its battle. */
  readonly mods: readonly number[];
  /** The components whose fields are given. */
  readonly filled: readonly number[];
}

/** Where encoded values go, in the order in which the loader reads them. */
export interface Encoding {
  readonly ints: { push(value: number): unknown };
  readonly reals: { push(value: number): unknown };
}

/** The rules as the content sets them, by key. */
export type RuleValues = Row;

export function defaultOf(field: Field, rules: RuleValues): unknown {
  if (field.isRule) return rules[field.key];
  return field.defaultRule === undefined ? field.default : rules[field.defaultRule];
}

/** Writes one value to each of the field's arrays. A field with no value and no default is 0. */
export function encodeField(field: Field, value: unknown, context: EncodeContext, { ints, reals }: Encoding): void {
  const { type } = field;
  const out = type.isReal ? reals : ints;
  const encoded = value === undefined ? 0 : type.encode(value, context);
  if (type.width === undefined) {
    out.push(encoded as number);
    return;
  }
  for (let part = 0; part < type.width; part++) out.push(typeof encoded === 'number' ? encoded : (encoded[part] ?? 0));
}

export function encodeComponents(
  components: readonly InstalledComponent[],
  values: Row,
  rules: RuleValues,
  context: EncodeContext,
  out: Encoding,
): void {
  for (let component = 0; component < components.length; component++) {
    const { fields } = components[component];
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      encodeField(field, values[field.key] ?? defaultOf(field, rules), context, out);
    }
  }
}
