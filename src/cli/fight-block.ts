import { LARGEST_BATTLE_BYTES, parseJson } from '../content/json.ts';
import { InputError, printable } from '../content/problems.ts';
import { decodeBytes } from '../node/files.ts';
import { SystemError } from '../sim/batch/runner.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { type LineBlock, NEWLINE } from './line-blocks.ts';

interface LineFailure {
  readonly line: number;
  readonly error: string;
  /** A system threw, as opposed to the line being refused. */
  readonly isFault: boolean;
}

export interface BlockResult {
  /** A line of JSON for each line of input that is not blank. */
  readonly output: string;
  readonly battles: number;
  readonly failures: readonly LineFailure[];
}

interface ParsedLine {
  readonly line: number;
  readonly value: unknown;
}

const CARRIAGE_RETURN = 13;

function tooLong(): InputError {
  return InputError.at('', 'too large: a line may be at most 1 MiB');
}

/** Gives undefined for a blank line, and the refusal for a bad one. */
function parseLine(bytes: Buffer, start: number, end: number): unknown {
  if (end - start - Number(bytes[end - 1] === CARRIAGE_RETURN) > LARGEST_BATTLE_BYTES) return tooLong();
  try {
    const text = decodeBytes(bytes.subarray(start, end));
    return text.trim() === '' ? undefined : parseJson(text, true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The decoder counts lines within what it was given, which is this line alone.
    return error.problems[0].place === 'line 1' ? InputError.at('', error.problems[0].cause) : error;
  }
}

function parseLines({ firstLine, bytes: view }: LineBlock): ParsedLine[] {
  if (!view) return [{ line: firstLine, value: tooLong() }];
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.length);
  const lines: ParsedLine[] = [];
  for (let start = 0, line = firstLine; start < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    const value = parseLine(bytes, start, end);
    if (value !== undefined) lines.push({ line, value });
    start = end + 1;
  }
  return lines;
}

export function fightBlock(engine: Engine, block: LineBlock, log: boolean): BlockResult {
  const lines = parseLines(block);
  const battles = lines.filter(({ value }) => !(value instanceof InputError)).map(({ value }) => value as BattleFile);
  const results = engine.runAll(battles, { log });
  const failures: LineFailure[] = [];
  let output = '';
  let next = 0;
  for (const { line, value } of lines) {
    const result = value instanceof InputError ? value : results[next++];
    if (!(result instanceof Error)) {
      output += `${printable(JSON.stringify(result))}\n`;
      continue;
    }
    const isFault = result instanceof SystemError;
    const error = (isFault ? result.at(line) : result).message.replaceAll('\n', '; ');
    failures.push({ line, error, isFault });
    output += `${JSON.stringify({ line, error })}\n`;
  }
  return { output, battles: lines.length, failures };
}
