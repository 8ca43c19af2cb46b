import type { Draft } from './draft.ts';
import { foldCase, idOf } from './draft.ts';
import type { ContentSources, DraftTable } from './drafts.ts';
import type { DecimalMark } from './numbers.ts';
import { CellError } from './numbers.ts';
import { InputError, type Problem, quote, unknownName } from './problems.ts';
import type { NameScope } from './qualified-names.ts';
import { namesInScope } from './qualified-names.ts';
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
/** A cell of a sheet or an edit is text, and comes with how its numbers are written. */
type CellReader = (type: ValueType, cell: unknown, notation: { readonly mark: DecimalMark } | undefined) => Reading;

/** In a cell that lists entries with parts, such as `wolf@2`, the cause alone would not say where to look. */
function causeOf({ path, message }: { path: readonly PropertyKey[]; message: string }): string {
  const [entry, part] = path;
  return typeof entry === 'number' && typeof part === 'string' ? `entry ${entry + 1}, ${part}: ${message}` : message;
}

/** A cell's text as a value. In a mod's list, each entry may be text. */
function valueOfText(type: ValueType, cell: unknown, mark: DecimalMark): unknown {
  if (typeof cell === 'string') return type.fromCell(cell, mark);
  const outline = outlineOf(type);
  if (outline?.kind === 'optional') return valueOfText(outline.type, cell, mark);
  return outline?.kind === 'list' && Array.isArray(cell)
    ? cell.map((entry) => valueOfText(outline.entry, entry, mark))
    : cell;
}

function createCellReader(names: Names): CellReader {
  const schemas = new Map<ValueType, ReturnType<ValueType['schema']>>();

  function check(type: ValueType, value: unknown, isFromSheet: boolean): Reading {
    if (isPlainlyValid(outlineOf(type), value)) return { value };
    const schema = schemas.get(type) ?? type.schema(names);
    schemas.set(type, schema);
    const result = schema.safeParse(value);
    if (result.success) return { value: result.data };
    const isFraction = isFromSheet && typeof value === 'number' && !Number.isInteger(value);
    const hintFor = ({ message }: { message: string }): string =>
      isFraction && message.includes('whole number') ? '; if a formula gives it, round that with ROUND(…, 0)' : '';
    return { causes: result.error.issues.map((issue) => causeOf(issue) + hintFor(issue)) };
  }

  return (type, cell, notation) => {
    const outline = outlineOf(type);
    // Most cells are empty or plain, and making and running their schemas would take most of an engine's start.
    if (cell === undefined && outline?.kind === 'optional') return { value: outline.fallback };
    // A mod's cell is a value. Only where it is no good as one is it read as text.
    const asValue = notation ? undefined : check(type, cell, false);
    if (asValue && 'value' in asValue) return asValue;
    try {
      return check(type, valueOfText(type, cell, notation ? notation.mark : '.'), notation !== undefined);
    } catch (error) {
      if (error instanceof CellError) return { causes: [error.message] };
      throw error;
    }
  };
}

/** Gives the reader of cells that were written in a scope. */
type Readers = (scope: NameScope | undefined) => CellReader;

function checkCells(table: TableDefinition, draft: Draft, readers: Readers, problems: Problem[]): Row | undefined {
  const { file, row, cells, sheet } = draft;
  const values: Record<string, unknown> = {};
  let isValid = true;

  for (const column of Object.keys(cells)) {
    if (Object.hasOwn(table.columns, column)) continue;
    problems.push(cellProblem(file, row, column, unknownName('column', column, Object.keys(table.columns))));
  }
  for (const [column, declared] of Object.entries(table.columns)) {
    const type = table.typeOfCell?.(column, String(values[keyOf(table)])) ?? declared;
    const isEdited = draft.edited?.includes(column);
    const patch = isEdited ? undefined : draft.patched?.[column];
    const notation = isEdited ? { mark: '.' as const } : patch ? undefined : sheet;
    const reading = readers(isEdited ? undefined : (patch ?? draft).scope)(type, cells[column], notation);
    if ('value' in reading) {
      if (reading.value !== undefined) values[column] = reading.value;
      continue;
    }
    isValid = false;
    if (patch) {
      problems.push(...reading.causes.map((cause) => ({ place: patch.place, cause })));
    } else if (sheet && !sheet.columns.includes(column) && !isEdited) {
      problems.push(cellProblem(file, sheet.headerRow, column, 'this column is missing'));
    } else {
      problems.push(...reading.causes.map((cause) => cellProblem(file, row, column, cause)));
    }
  }
  if (draft.isQualified) values[keyOf(table)] = idOf(table, draft);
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

/** Checks each cell's type, range and references, and returns the rows that pass. `sharing` is given while names are shared. */
export function checkRows(
  entry: DraftTable,
  names: Names,
  sharing: ContentSources['modRows'],
  problems: Problem[],
): CheckedRow[] {
  const byScope = new Map<NameScope | undefined, CellReader>();
  const readers: Readers = (given) => {
    const scope = sharing ? given : undefined;
    if (!byScope.has(scope)) byScope.set(scope, createCellReader(scope ? namesInScope(names, scope) : names));
    return byScope.get(scope) as CellReader;
  };
  if (!entry.table.grouped) checkDuplicates(entry, problems);
  for (const id of entry.table.requiredIds ?? []) {
    const file = fileOf(entry.table);
    if (names.find(entry.table.name, id) !== id)
      problems.push({ place: file, file, cause: `it needs a row with the id "${id}"` });
  }
  return entry.drafts.flatMap((draft) => {
    if (problems.length > MOST_PROBLEMS) throw new InputError(problems);
    const values = checkCells(
      entry.table,
      sharing ? { ...draft, cells: sharing.cellsInScope(entry.table, draft) } : draft,
      readers,
      problems,
    );
    return values ? [{ draft, values: Object.freeze(values) }] : [];
  });
}
