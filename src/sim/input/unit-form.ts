import type { SideName } from '../../combat/sides.ts';
import { dropsTable } from '../../content/core-tables.ts';
import type { Row } from '../../content/table.ts';
import { asItIs } from '../../content/values.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import { defaultOf } from '../../ecs/loading/encode.ts';
import type { Field, InstalledComponent, InstalledMod } from '../../ecs/mods/catalog.ts';
import type { ComponentDefinition } from '../../ecs/storage/component.ts';
import type { FieldReader } from './field-reader.ts';
import { include } from './field-reader.ts';

/**
 * All that follows from which keys a unit gives, in which order, and which table row it names. Millions of units share
 * a few forms, so each is worked out once, and a unit is then only a list of values.
 */
export interface UnitForm {
  readonly row: Row | undefined;
  /** The key of each value: those given, then those of the row, then the defaults. */
  readonly keys: readonly string[];
  /** The values after those given. */
  readonly implied: readonly unknown[];
  /** Values of the row that grow with the unit's level. */
  readonly grown: readonly { readonly at: number; readonly reader: FieldReader }[];
  /** Defaults that are another of the unit's values. */
  readonly copied: readonly { readonly at: number; readonly from: number }[];
  /** Fields that are required, and have no value. */
  readonly missing: readonly FieldReader[];
  readonly filled: readonly InstalledComponent[];
  /** The mods of those components, the core aside. */
  readonly mods: readonly InstalledMod[];
  readonly checks: readonly UnitCheck[];
  /** The fields of the components, in the order in which they are loaded. */
  readonly stored: readonly StoredField[];
  /** Positions among the values. That of `level` is -1 unless it is given. */
  readonly cellAt: number;
  readonly hpAt: number;
  readonly levelAt: number;
  /** For the batch builder: the unit's archetype under each set of mods, by the set's number. */
  readonly archetypes: (number | undefined)[];
}

/** A component that has a `check`, with a row to hand to it and the positions of the values to put in that row. */
export interface UnitCheck {
  readonly component: InstalledComponent;
  readonly row: Record<string, unknown>;
  readonly at: readonly number[];
  /** If it looks at one value alone: the lists that have passed. */
  readonly passed: WeakSet<object> | undefined;
}

export interface StoredField {
  readonly field: Field;
  /** Its position among the unit's values. */
  readonly at: number;
  /** Whether it is a number that is stored as it is. */
  readonly isPlain: boolean;
  readonly isReal: boolean;
  /** Whether the value is the row's or the default, and so the same for every unit of the form. */
  readonly isImplied: boolean;
  readonly codes: FieldReader['codes'];
  /** For the batch builder: what an implied value is stored as, once that is known. */
  fixed: readonly number[] | undefined;
}

/** What a unit gives, apart from its values. */
export interface GivenKeys {
  readonly side: SideName | 'summons';
  /** Whether the file gives its cell. If not, that is set later. */
  readonly isOnGrid: boolean;
  readonly placement: ComponentDefinition | undefined;
  /** `isFalse` because `"leader": false` must not make a unit one of those that have the Leader component. */
  readonly fields: readonly { readonly reader: FieldReader; readonly isFalse: boolean }[];
  readonly row: Row | undefined;
}

export function createUnitForm(
  { catalog, content, rules }: Ruleset,
  readers: ReadonlyMap<string, FieldReader>,
  { side, isOnGrid, placement, fields: given, row }: GivenKeys,
): UnitForm {
  const filled = catalog.components.filter(
    ({ definition }) => definition.always || definition.name === placement?.name,
  );
  const keys: string[] = [];
  const implied: unknown[] = [];
  const grown: { at: number; reader: FieldReader }[] = [];
  const copied: { at: number; from: number }[] = [];
  const missing: FieldReader[] = [];

  function add({ field }: FieldReader, isFalse: boolean): void {
    keys.push(field.key);
    if (!isFalse || field.default === true) include(filled, field.component);
  }

  function imply(key: string, value: unknown): void {
    keys.push(key);
    implied.push(value);
  }

  for (const { reader, isFalse } of given) add(reader, isFalse);
  const levelAt = keys.indexOf('level');
  for (const [key, value] of Object.entries(row ?? {})) {
    const reader = readers.get(key);
    if (!reader || keys.includes(key) || (reader.field.only ?? side) !== side) continue;
    if (reader.field.grows && levelAt >= 0) grown.push({ at: keys.length, reader });
    add(reader, value === false);
    const drops = key === 'drops' && content.rows(dropsTable).filter(({ id }) => id === value);
    implied.push(drops ? Object.freeze(drops.map(({ item, chance }) => Object.freeze({ item, chance }))) : value);
  }
  if (!isOnGrid) imply('cell', 1);
  const statedKeys = [...keys];
  const fields = filled.flatMap((component) => component.fields);
  for (const field of fields.filter(({ key }) => !keys.includes(key))) {
    if (field.required) missing.push(readers.get(field.key) as FieldReader);
    if (field.defaultFrom !== undefined) copied.push({ at: keys.length, from: keys.indexOf(field.defaultFrom) });
    imply(field.key, defaultOf(field, rules));
  }

  const checks = filled
    .filter(({ definition: { check, checkNeeds } }) => check && (!checkNeeds || statedKeys.includes(checkNeeds)))
    .map((component) => {
      const checked = keys.filter((key) => component.definition.checked?.includes(key) ?? true);
      return {
        component,
        row: Object.fromEntries(checked.map((key) => [key, undefined])),
        at: checked.map((key) => keys.indexOf(key)),
        passed: checked.length === 1 ? new WeakSet<object>() : undefined,
      };
    });
  return {
    row,
    keys,
    implied,
    grown,
    copied,
    missing,
    filled,
    mods: [...new Set(filled.map(({ mod }) => mod))].filter(({ index }) => index > 0),
    checks,
    stored: fields.map((field) => ({
      field,
      at: keys.indexOf(field.key),
      isPlain: field.type.encode === asItIs,
      isReal: field.type.isReal === true,
      isImplied: keys.indexOf(field.key) >= given.length && field.defaultFrom === undefined && !field.grows,
      codes: (readers.get(field.key) as FieldReader).codes,
      fixed: undefined,
    })),
    cellAt: keys.indexOf('cell'),
    hpAt: keys.indexOf('hp'),
    levelAt,
    archetypes: [],
  };
}
