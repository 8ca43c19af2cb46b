import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from './problems.ts';

/** The most that a battle file, or a line of a batch, may hold. */
export const LARGEST_BATTLE_BYTES = 2 ** 20;

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'this is not a value; text needs straight double quotes',
  InvalidCommentToken: 'JSON has no comments',
  PropertyNameExpected: 'expected a key in double quotes; is there a comma too many?',
  InvalidCharacter: 'a control character in text must be escaped',
  UnexpectedEndOfString: 'the text has no closing quote',
  EndOfFileExpected: 'there is more after the end of the value',
};

/** JSON.parse does not always say where it stopped, so a second parser finds the place. */
function locateError(text: string): { offset: number; cause: string } {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    return { offset: 0, cause: 'it is nested too deeply' };
  }
  if (errors.length === 0) return { offset: 0, cause: 'it has a character that JSON does not allow' };
  const [{ offset, error }] = errors;
  if (offset >= text.trimEnd().length) return { offset, cause: 'it ends too early' };
  const foreign = text.slice(offset, offset + 12).match(/^[+-]?(NaN|Infinity|Inf|undefined|None|True|False)\b/);
  if (foreign)
    return { offset, cause: `JSON has no ${foreign[0]}; a value is a finite number, text, true, false or null` };
  const code = printParseErrorCode(error);
  return { offset, cause: CAUSES[code] ?? code.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase() };
}

/** Parses JSON, or refuses it with the line (unless it is one of many) and the column. */
export function parseJson(text: string, isOneLine = false): unknown {
  const json = text.startsWith('\ufeff') ? text.slice(1) : text;
  try {
    return JSON.parse(json);
  } catch {
    if (json.trim() === '') throw InputError.at('', 'the file is empty');
    const { offset, cause } = locateError(json);
    const lines = json.slice(0, offset).split('\n');
    const column = `column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw InputError.at(isOneLine ? column : `line ${lines.length}, ${column}`, `not valid JSON: ${cause}`);
  }
}
