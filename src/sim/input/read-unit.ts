import type { Ruleset } from '../../combat/parts.ts';
import type { SideName } from '../../combat/sides.ts';
import { dropsTable, LONGEST_ID } from '../../content/core-tables.ts';
import { type Problem, quote, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { isObject, reference, text } from '../../content/values.ts';
import { defaultOf } from '../../ecs/loading/encode.ts';
import { percentOf } from '../../ecs/math.ts';
import type { InstalledComponent } from '../../ecs/mods/catalog.ts';
import { checkTogether, type FieldReader, fieldReaders, include, placeOf, readerFor } from './field-reader.ts';
import { UNIT_TABLE_NAMES } from './unit-tables.ts';

/** A unit as far as it can be read alone: its id may still depend on the others in the battle. */
export interface UnitReading {
  readonly id: string | undefined;
  readonly name: string | undefined;
  readonly row: string | undefined;
  readonly fields: Row;
  readonly filled: readonly InstalledComponent[];
}

/** Returns nothing when the unit has a problem. */
export type UnitReader = (
  input: unknown,
  side: SideName | 'summons',
  place: string,
  problems: Problem[],
) => UnitReading | undefined;

export const unitIdentity = { id: text(LONGEST_ID), name: text(), unit: reference('units', 'hero or monster') };

/** A stat from a table row at a level, for a row that gains `growth` percent a level. */
export function grownStat(base: number, growth: number, level: number): number {
  return percentOf(base, 100 + growth * (level - 1));
}

/** `"leader": false` must not make a unit one of those that have the Leader component. */
function isOff({ field }: FieldReader, value: unknown): boolean {
  return value === false && field.default !== true;
}

export function createUnitReader({ catalog, content, rules }: Ruleset): UnitReader {
  const readers = fieldReaders(catalog.unitFields, content.names);
  const readId = readerFor(unitIdentity.id, content.names);
  const readName = readerFor(unitIdentity.name, content.names);
  const readRow = readerFor(unitIdentity.unit, content.names);
  const knownKeys = [...Object.keys(unitIdentity), ...readers.keys()];
  const onEveryUnit = catalog.components.filter(({ definition }) => definition.always);
  const rows = new Map(
    UNIT_TABLE_NAMES.flatMap((table) => content.tables.get(table) ?? []).map((row) => [row.id, row]),
  );

  function valueFromRow(
    row: Row,
    { field, read }: FieldReader,
    level: number,
    place: string,
    problems: Problem[],
  ): unknown {
    const value = row[field.key];
    if (field.key === 'drops') {
      const entries = content.rows(dropsTable).filter(({ id }) => id === value);
      return entries.map(({ item, chance }) => ({ item, chance }));
    }
    if (!field.grows || level === 1) return value;
    const grown = grownStat(Number(value), Number(row.growth), level);
    return read(grown, place, `${field.key} (of ${quote(row.id)} at level ${level})`, problems);
  }

  return (input, side, place, problems) => {
    if (!isObject(input)) {
      problems.push({ place, cause: `expected a unit, which is an object, got ${quote(input)}` });
      return undefined;
    }
    const problemsBefore = problems.length;
    const fields: Record<string, unknown> = {};
    const filled = [...onEveryUnit];
    let id: string | undefined;
    let name: string | undefined;
    let row: Row | undefined;

    for (const key of Object.keys(input)) {
      const value = input[key];
      if (value === undefined) continue;
      const reader = readers.get(key);
      if (reader && (reader.field.only ?? side) !== side) {
        problems.push({ place: placeOf(place, key), cause: `only ${reader.field.only} can have this field` });
      } else if (reader) {
        fields[key] = reader.read(value, place, key, problems);
        if (!isOff(reader, fields[key])) include(filled, reader.field.component);
      } else if (key === 'id') id = readId(value, place, key, problems);
      else if (key === 'name') name = readName(value, place, key, problems);
      else if (key === 'unit') row = rows.get(readRow(value, place, key, problems));
      else problems.push({ place, cause: unknownName('key', key, knownKeys) });
    }
    // With an unknown row, every stat that it would have supplied would be reported as missing.
    if (input.unit !== undefined && !row) return undefined;
    if (input.id === undefined && !row) readId(undefined, place, 'id', problems);

    if (row) {
      for (const key of Object.keys(row)) {
        const reader = readers.get(key);
        if (!reader || key in fields || (reader.field.only ?? side) !== side) continue;
        fields[key] = valueFromRow(row, reader, Number(fields.level ?? 1), place, problems);
        if (!isOff(reader, fields[key])) include(filled, reader.field.component);
      }
    }
    for (const component of filled) {
      for (const field of component.fields) {
        const { key, required, defaultFrom } = field;
        if (key in fields) continue;
        if (required) readers.get(key)?.read(undefined, place, key, problems);
        else fields[key] = defaultFrom === undefined ? defaultOf(field, rules) : fields[defaultFrom];
      }
    }
    if (problems.length > problemsBefore) return undefined;
    for (const component of filled) checkTogether(component, fields, content, place, problems);
    return { id, name: name ?? (row?.name as string | undefined), row: row?.id as string | undefined, fields, filled };
  };
}
