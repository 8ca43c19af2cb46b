import type { Content } from '../content/content.ts';
import { foldCase } from '../content/draft.ts';
import type { RowEdit } from '../content/drafts.ts';
import { CellError } from '../content/numbers.ts';
import { InputError, nearest, quote, unknownName } from '../content/problems.ts';
import { keyOf, type TableDefinition } from '../content/table.ts';
import { problemsIn } from '../content/values.ts';
import type { Field } from '../ecs/mods/catalog.ts';
import type { Engine } from '../sim/engine.ts';
import type { Settings } from './questions.ts';

interface UnitChange {
  readonly key: string;
  readonly id: string;
  readonly field: string;
  readonly value: unknown;
}

/** Settings, sorted by where they take effect. Only `edits` need another engine. */
export interface Changes {
  readonly edits: readonly RowEdit[];
  /** The keys behind the edits. */
  readonly editKeys: readonly string[];
  /** Laid over a battle's own rules. Undefined leaves the rule to the edited table. */
  readonly rules: Readonly<Record<string, unknown>>;
  readonly units: readonly UnitChange[];
}

const EVERY_ROW = '*';

function readValue({ names }: Content, { type }: Field, key: string, text: string): unknown {
  try {
    const value = type.fromCell(text, '.');
    const { error } = type.schema(names).safeParse(value);
    if (error) throw new InputError(problemsIn(error, key));
    return value;
  } catch (error) {
    throw error instanceof CellError ? InputError.at(key, error.message) : error;
  }
}

/** `slime`, or in a table of groups `beast.2`, the second row of that group. */
function rowNames(content: Content, table: TableDefinition): string[] {
  const seen = new Map<string, number>();
  return (content.tables.get(table.name) ?? []).map((row) => {
    const id = String(row[keyOf(table)]);
    seen.set(id, (seen.get(id) ?? 0) + 1);
    return table.grouped ? `${id}.${seen.get(id)}` : id;
  });
}

const cellColumnsOf = (table: TableDefinition): string[] =>
  Object.keys(table.columns).filter((column) => column !== keyOf(table));

/** In a table such as settings.csv a row is one number, so its name is enough. */
const hasOnlyValues = (table: TableDefinition): boolean => cellColumnsOf(table).join() === 'value';

function withColumn({ definitions }: Content, key: string): string {
  const [name, ...rest] = key.split('.');
  const table = definitions.find((definition) => definition.name === name);
  return table && rest.length === 1 && hasOnlyValues(table) ? `${key}.value` : key;
}

function cellEdits(content: Content, key: string, text: string): RowEdit[] {
  const [, name, row, column] = withColumn(content, key).match(/^([^.]+)\.(.+)\.([^.]+)$/s) ?? [];
  const table = content.definitions.find((definition) => definition.name === name);
  if (!table || !Object.hasOwn(table.columns, column)) return [];
  const wanted = foldCase(table.idInCell?.(row) ?? row);
  return rowNames(content, table).flatMap((rowName, position) =>
    row === EVERY_ROW || foldCase(rowName) === wanted ? [{ table: name, position, cells: { [column]: text } }] : [],
  );
}

export function knownKeys(content: Content, unitIds: readonly string[]): string[] {
  const rules = content.names.idsOf('rule');
  const cells = content.definitions
    .filter(({ name }) => name !== 'rules')
    .flatMap((table) =>
      rowNames(content, table).flatMap((row) =>
        hasOnlyValues(table)
          ? `${table.name}.${row}`
          : cellColumnsOf(table).map((column) => `${table.name}.${row}.${column}`),
      ),
    );
  const fields = unitIds.flatMap((id) => content.names.idsOf('unit field').map((field) => `${id}.${field}`));
  return [...rules, ...rules.map((rule) => `rules.${rule}`), ...fields, ...cells];
}

export function unknownKey(content: Content, key: string, unitIds: readonly string[]): InputError {
  // The nearest spelling of a bare column is merely the shortest key that ends in it.
  const tables = content.definitions.filter(({ columns }) => Object.hasOwn(columns, key)).map(({ name }) => name);
  if (tables.length > 0) {
    const advice = `write TABLE.ROW.${key}, where TABLE is one of: ${tables.join(', ')}`;
    return InputError.at('', `the key ${quote(key)} names only a column; ${advice}`);
  }
  const known = knownKeys(content, unitIds);
  const wanted = foldCase(key);
  const ofRow = known.filter((each) => foldCase(each.slice(0, each.lastIndexOf('.'))) === wanted);
  if (key.includes('.') && ofRow.length > 0) {
    const columns = ofRow.map((each) => each.slice(each.lastIndexOf('.') + 1));
    return InputError.at('', `the key ${quote(key)} names only a row; add one of its columns: ${columns.join(', ')}`);
  }
  const [, id, field] = key.match(/^([^.]+)\.([^.]+)$/s) ?? [];
  const isOfAbsentUnit = unitIds.length > 0 && content.declared('unit field', field) && !nearest(id, unitIds);
  if (isOfAbsentUnit) {
    const present = [...new Set(unitIds)].map(quote).join(', ');
    return InputError.at('', `unknown key ${quote(key)}: these battles have no unit ${quote(id)}, only ${present}`);
  }
  const inTable = known.filter((each) => foldCase(each.slice(each.indexOf('.') + 1)) === wanted);
  if (inTable.length > 0) {
    return InputError.at('', `the key ${quote(key)} lacks its table; write ${inTable.map(quote).join(' or ')}`);
  }
  return InputError.at('', unknownName('key', key.replace(/\.value$/, ''), known));
}

/** A rule that the table lacks gets a row at its end. */
export function ruleEdit(content: Content, rule: string, value: string): RowEdit {
  const row = content.indexOf('rules', rule);
  return { table: 'rules', position: row < 0 ? Number.MAX_SAFE_INTEGER : row, cells: { rule, value } };
}

/** A battle cannot undo a mod that the table switched on, and the game reads the party's size from the table. */
function needsTable({ rules }: Engine, rule: Field, value: unknown): boolean {
  return rule.tableOnly === true || rule.key === 'maxParty' || (value === false && rules[rule.key] === true);
}

/** A key that is no rule and no cell is taken for a unit's field. Whether there is such a unit is for the battle to say. */
export function readSettings(engine: Engine, set: Settings): Changes & { readonly unknown: readonly string[] } {
  const { content } = engine;
  const edits: RowEdit[] = [];
  const editKeys: string[] = [];
  const rules: Record<string, unknown> = {};
  const units: UnitChange[] = [];
  const unknown: string[] = [];
  for (const [key, text] of Object.entries(set)) {
    const rule = content.declared('rule', key.replace(/^rules\.(.+?)(?:\.value)?$/, '$1')) as Field | undefined;
    if (rule) {
      const value = readValue(content, rule, key, text);
      rules[rule.key] = needsTable(engine, rule, value) ? undefined : value;
      if (rules[rule.key] !== undefined) continue;
      edits.push(ruleEdit(content, rule.key, text));
      editKeys.push(key);
      continue;
    }
    const found = cellEdits(content, key, text);
    const [, id, name] = key.match(/^(.+)\.([^.]+)$/s) ?? [];
    const field = content.declared('unit field', name) as Field | undefined;
    if (found.length > 0) {
      edits.push(...found);
      editKeys.push(key);
    } else if (field) units.push({ key, id, field: name, value: readValue(content, field, key, text) });
    else unknown.push(key);
  }
  return { edits, editKeys, rules, units, unknown };
}

/** The settings of one point of a sweep. */
export function settingsAt(
  { set, axes }: { readonly set: Settings; readonly axes: readonly { readonly key: string }[] },
  values: readonly string[],
): Settings {
  // Last, so that they win over a setting that names the same thing in other words.
  const others = Object.entries(set).filter(([key]) => !axes.some((axis) => axis.key === key));
  return Object.fromEntries([...others, ...axes.map(({ key }, axis) => [key, values[axis]])]);
}
