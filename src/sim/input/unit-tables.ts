import type { SideName } from '../../combat/sides.ts';
import { growthCell, unitRowColumns } from '../../content/core-tables.ts';
import { defineTable, type Row, type TableDefinition } from '../../content/table.ts';
import { optional, reference, type ValueType } from '../../content/values.ts';
import type { Catalog, Field } from '../../ecs/mods/catalog.ts';

export const UNIT_TABLE_NAMES = ['heroes', 'monsters'] as const;

/** These describe a unit in one battle, not a kind of unit. */
const NOT_IN_TABLES = ['cell', 'hp', 'level'];

function columnFor(field: Field): ValueType {
  if (field.key === 'drops') return optional(reference('drops'));
  return field.required && field.component.definition.always ? field.type : optional(field.type);
}

function unitTable(catalog: Catalog, name: string, side: SideName, other?: TableDefinition): TableDefinition {
  const fields = [...catalog.unitFields.values()].filter(
    (field) => !NOT_IN_TABLES.includes(field.key) && (field.only ?? side) === side,
  );
  const growths = fields
    .filter(({ grows, scalesWith }) => grows && !scalesWith)
    .map(({ key }) => [`${key}Growth`, optional(growthCell)]);
  return defineTable({
    name,
    columns: {
      ...unitRowColumns,
      ...Object.fromEntries(growths),
      ...Object.fromEntries(fields.map((field) => [field.key, columnFor(field)])),
    },
    check(row: Row, complain, tables) {
      const id = String(row.id).toLowerCase();
      if (other && tables.rows(other).some((hero) => String(hero.id).toLowerCase() === id)) {
        complain('id', `duplicate: "${row.id}" is also in the ${other.name} table`);
      }
      const given = fields.filter((field) => row[field.key] !== undefined);
      for (const { definition } of new Set(given.map((field) => field.component)))
        definition.check?.(row, complain, tables);
    },
  });
}

/** The hero and monster tables have a column for every unit field, those of mods included. */
export function unitTables(catalog: Catalog): TableDefinition[] {
  const heroes = unitTable(catalog, 'heroes', 'heroes');
  return [heroes, unitTable(catalog, 'monsters', 'enemies', heroes)];
}
