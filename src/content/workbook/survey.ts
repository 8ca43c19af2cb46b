/// <reference path="./saxen.d.ts" />
/**
 * What read-excel-file does not tell. It gives an error value or an uncalculated formula as an empty cell, and 25% as 0.25,
 * and it fills in the whole rectangle up to a sheet's furthest cell, however far that is.
 */
import { strFromU8 } from 'fflate';
import { Parser } from 'saxen';
import { InputError } from '../problems.ts';
import { faultInCell, NO_STORED_VALUE } from '../spoilt-cells.ts';
import { MOST_CELLS, MOST_ROWS, MOST_SHEETS } from './limits.ts';

type Parts = Readonly<Record<string, Uint8Array | undefined>>;
type Attributes = Readonly<Record<string, string | undefined>>;

/** A cell whose text is not the library's value. It counts from 0. */
export interface Correction {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

interface SheetSurvey {
  readonly corrections: Correction[];
  /** Up to the last that is filled. */
  height: number;
  width: number;
  lastRow: number;
}

interface Visitor {
  open(tag: string, attributes: () => Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

interface StoredCell {
  readonly attributes: Attributes;
  hasFormula: boolean;
  /** Undefined without a `v` tag. */
  value: string | undefined;
}

const BUILT_IN_PERCENT_FORMATS = ['9', '10'];

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

function walk(part: Uint8Array | undefined, visitor: Visitor): void {
  if (!part) return;
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const read = (): Attributes =>
      Object.fromEntries(Object.entries(attributes()).map(([name, value]) => [withoutPrefix(name), decode(value)]));
    visitor.open(withoutPrefix(tag), read);
  });
  parser.on('closeTag', (tag) => visitor.close?.(withoutPrefix(tag)));
  parser.on('text', (text) => visitor.text?.(text));
  parser.parse(strFromU8(part));
}

/** The attributes of each such tag, or only of those that come after the tag `from`. */
function tagsIn(part: Uint8Array | undefined, wanted: string, from?: string): Attributes[] {
  const found: Attributes[] = [];
  let hasBegun = from === undefined;
  walk(part, {
    open(tag, attributes) {
      hasBegun ||= tag === from;
      if (hasBegun && tag === wanted) found.push(attributes());
    },
  });
  return found;
}

/** For each style, whether it shows a number as a percent. A quoted or escaped % is only a letter. */
function percentStyles(styles: Uint8Array | undefined): boolean[] {
  const custom = tagsIn(styles, 'numFmt')
    .filter(({ formatCode = '' }) => formatCode.replace(/"[^"]*"|[\\_*]./g, '').includes('%'))
    .map(({ numFmtId }) => numFmtId);
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom]);
  return tagsIn(styles, 'xf', 'cellXfs').map(({ numFmtId }) => formats.has(numFmtId));
}

/** Spreadsheets show 15 digits, and what a formula leaves beyond them is rounding error. */
export const numberAsText = (value: number): string => String(Number(value.toPrecision(15)));

function positionOf(address = ''): { row: number; column: number } {
  const [, letters, digits] = address.match(/^([A-Z]{1,3})([1-9]\d*)$/) ?? [];
  if (!letters) throw new Error('a cell has no address');
  const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function surveySheet(
  part: Uint8Array | undefined,
  correctionOf: (cell: StoredCell) => string | undefined,
): SheetSurvey {
  const survey: SheetSurvey = { corrections: [], height: 0, width: 0, lastRow: 0 };
  let cell: StoredCell | undefined;
  let isInValue = false;

  function finish(stored: StoredCell): void {
    const { row, column } = positionOf(stored.attributes.r);
    const text = correctionOf(stored);
    survey.lastRow = Math.max(survey.lastRow, row + 1);
    if (text !== undefined) survey.corrections.push({ row, column, text });
    if (text === undefined && !stored.value) return;
    survey.height = Math.max(survey.height, row + 1);
    survey.width = Math.max(survey.width, column + 1);
  }

  walk(part, {
    open(tag, attributes) {
      if (tag === 'row') survey.lastRow = Math.max(survey.lastRow + 1, Number(attributes().r) || 0);
      if (tag === 'c') cell = { attributes: attributes(), hasFormula: false, value: undefined };
      if (!cell) return;
      isInValue = tag === 'v' || tag === 't';
      if (isInValue) cell.value ??= '';
      cell.hasFormula ||= tag === 'f';
    },
    text(text) {
      if (cell && isInValue) cell.value += text;
    },
    close(tag) {
      isInValue = false;
      if (tag !== 'c' || !cell) return;
      finish(cell);
      cell = undefined;
    },
  });
  return survey;
}

/** By sheet, the cells to correct. Refuses a workbook that would be too large once its gaps were filled in. */
export function surveyWorkbook(parts: Parts): Map<string, Correction[]> {
  const book = parts['xl/workbook.xml'];
  const links = tagsIn(parts['xl/_rels/workbook.xml.rels'], 'Relationship');
  const partAt = (link: Attributes | undefined): Uint8Array | undefined =>
    parts[link?.Target?.startsWith('/') ? link.Target.slice(1) : `xl/${link?.Target}`];
  const isPercent = percentStyles(partAt(links.find(({ Type }) => Type?.endsWith('/styles'))));
  // Scripts that cannot calculate store 0 or nothing, and ask the next spreadsheet to do it.
  const awaitsCalculation = tagsIn(book, 'calcPr').some(({ fullCalcOnLoad = '' }) => /^(1|true)$/.test(fullCalcOnLoad));

  function correctionOf({
    attributes: { t: type = 'n', s: style },
    hasFormula,
    value,
  }: StoredCell): string | undefined {
    const isUncalculated =
      value === undefined || (value === '' && type !== 'str') || (value === '0' && awaitsCalculation);
    if (hasFormula && isUncalculated) return NO_STORED_VALUE;
    if (type === 'e') return value !== undefined && faultInCell(value) ? value : '#ERROR!';
    return type === 'n' && value && isPercent[Number(style)] ? `${numberAsText(Number(value) * 100)}%` : undefined;
  }

  const sheets = tagsIn(book, 'sheet');
  if (sheets.length > MOST_SHEETS) throw InputError.at('', `a workbook may have at most ${MOST_SHEETS} sheets`);
  const sheetParts = sheets.map(({ id }) => partAt(links.find(({ Id }) => Id === id)));
  if (new Set(sheetParts).size < sheets.length) throw new Error('a sheet is missing');
  const corrections = new Map<string, Correction[]>();
  let cells = 0;
  let rows = 0;
  sheets.forEach(({ name = '' }, index) => {
    const survey = surveySheet(sheetParts[index], correctionOf);
    cells += survey.height * survey.width;
    rows += survey.lastRow;
    if (cells > MOST_CELLS || rows > MOST_ROWS) {
      const limit = cells > MOST_CELLS ? `${MOST_CELLS} cells` : `${MOST_ROWS} rows`;
      const cause = `too large: a workbook's sheets may span ${limit} in all; delete what lies far below or beside the table`;
      throw InputError.at(`sheet ${name}`, cause);
    }
    corrections.set(name, survey.corrections);
  });
  return corrections;
}
