import { type Draft, type DraftTable, foldCase, idOf } from './drafts.ts';
import { CellError } from './numbers.ts';
import { InputError, type Problem, quote, unknownName } from './problems.ts';
import { cellProblem } from './sheet.ts';
import { fileOf, keyOf, type Row, type TableDefinition } from './table.ts';
import { isPlainlyValid, type Names, outlineOf, type ValueType } from './values.ts';

export interface CheckedRow {
  readonly draft: Draft;
  readonly values: Row;
}

/** Each unknown name is compared with every known one, so checking ends here. */
const MOST_PROBLEMS = 1000;

type Reading = { readonly value: unknown } | { readonly causes: readonly string[] };
type CellReader = (type: ValueType, draft: Draft, column: string) => Reading;

/** In a cell that lists entries with parts, such as `wolf@2`, the cause alone would not say where to look. */
function causeOf({ path, message }: { path: readonly PropertyKey[]; message: string }): string {
  const [entry, part] = path;
  return typeof entry === 'number' && typeof part === 'string' ? `entry ${entry + 1}, ${part}: ${message}` : message;
}

function createCellReader(names: Names): CellReader {
  const schemas = new Map<ValueType, ReturnType<ValueType['schema']>>();
  return (type, { cells, sheet, edited }, column) => {
    const cell = cells[column];
    const outline = outlineOf(type);
    // Most cells are empty or plain, and making and running their schemas would take most of an engine's start.
    if (cell === undefined && outline?.kind === 'optional') return { value: outline.fallback };
    const notation = edited?.includes(column) ? { mark: '.' as const } : sheet;
    try {
      const value = notation && typeof cell === 'string' ? type.fromCell(cell, notation.mark) : cell;
      if (isPlainlyValid(outline, value)) return { value };
      const schema = schemas.get(type) ?? type.schema(names);
      schemas.set(type, schema);
      const result = schema.safeParse(value);
      if (result.success) return { value: result.data };
      const isFraction = sheet && typeof value === 'number' && !Number.isInteger(value);
      const hintFor = ({ message }: { message: string }): string =>
        isFraction && message.includes('whole number') ? '; if a formula gives it, round that with ROUND(…, 0)' : '';
      return { causes: result.error.issues.map((issue) => causeOf(issue) + hintFor(issue)) };
    } catch (error) {
      if (error instanceof CellError) return { causes: [error.message] };
      throw error;
    }
  };
}

function checkCells(table: TableDefinition, draft: Draft, readCell: CellReader, problems: Problem[]): Row | undefined {
  const { file, row, cells, sheet } = draft;
  const values: Record<string, unknown> = {};
  let isValid = true;
  for (const column of Object.keys(cells)) {
    if (Object.hasOwn(table.columns, column)) continue;
    problems.push(cellProblem(file, row, column, unknownName('column', column, Object.keys(table.columns))));
  }
  for (const [column, declared] of Object.entries(table.columns)) {
    const type = table.typeOfCell?.(column, String(values[keyOf(table)])) ?? declared;
    const reading = readCell(type, draft, column);
    if ('value' in reading) {
      if (reading.value !== undefined) values[column] = reading.value;
      continue;
    }
    isValid = false;
    if (sheet && !sheet.columns.includes(column) && !draft.edited?.includes(column)) {
      problems.push(cellProblem(file, sheet.headerRow, column, 'this column is missing'));
    } else {
      problems.push(...reading.causes.map((cause) => cellProblem(file, row, column, cause)));
    }
  }
  return isValid ? values : undefined;
}

function checkDuplicates({ table, drafts }: DraftTable, problems: Problem[]): void {
  const key = keyOf(table);
  const firstUse = new Map<string, Draft>();
  for (const draft of drafts) {
    if (draft.cells[key] === undefined) continue;
    const id = foldCase(idOf(table, draft) ?? draft.cells[key]);
    const first = firstUse.get(id);
    if (!first) {
      firstUse.set(id, draft);
      continue;
    }
    const where = first.file === draft.file ? `row ${first.row}` : `${first.file}, row ${first.row}`;
    const cause = `duplicate: ${quote(draft.cells[key])} is already defined in ${where}`;
    problems.push(cellProblem(draft.file, draft.row, key, cause));
  }
}

/** Checks each cell's type, range and references, and returns the rows that pass. */
export function checkRows(entry: DraftTable, names: Names, problems: Problem[]): CheckedRow[] {
  const readCell = createCellReader(names);
  if (!entry.table.grouped) checkDuplicates(entry, problems);
  for (const id of entry.table.requiredIds ?? []) {
    const file = fileOf(entry.table);
    if (names.find(entry.table.name, id) !== id)
      problems.push({ place: file, file, cause: `it needs a row with the id "${id}"` });
  }
  return entry.drafts.flatMap((draft) => {
    if (problems.length > MOST_PROBLEMS) throw new InputError(problems);
    const values = checkCells(entry.table, draft, readCell, problems);
    return values ? [{ draft, values: Object.freeze(values) }] : [];
  });
}
