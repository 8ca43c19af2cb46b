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
  /** The lines that were left for later, because the output was already large. */
  readonly rest?: LineBlock;
  /** Names the lines, if none of them could be fought. */
  readonly lost?: string;
}

interface ParsedLine {
  readonly line: number;
  /** Where it starts in its block. */
  readonly start: number;
  readonly value: unknown;
}

/** A block's output may pass this by one result. */
const ENOUGH_OUTPUT = 2 ** 22;

export const ONE_TO_A_LINE = `a batch has one whole battle on each line, and jq -c '.[]' makes that of a JSON list`;

function tooLong(): InputError {
  return InputError.at('', `too large: a line may be at most 1 MiB; ${ONE_TO_A_LINE}`);
}

/** Gives undefined for a blank line, and the refusal for a bad one. */
function parseLine(bytes: Buffer, start: number, end: number): unknown {
  if (end - start > LARGEST_BATTLE_BYTES) return tooLong();
  try {
    const text = decodeBytes(bytes.subarray(start, end));
    const value = text.trim() === '' ? undefined : parseJson(text, true);
    return Array.isArray(value) ? InputError.at('', `expected a battle, got a list; ${ONE_TO_A_LINE}`) : value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The decoder counts lines within what it was given, which is this line alone.
    return error.problems[0].place === 'line 1' ? InputError.at('', error.problems[0].cause) : error;
  }
}

function parseLines({ firstLine, bytes: view }: LineBlock): ParsedLine[] {
  if (!view) return [{ line: firstLine, start: 0, value: tooLong() }];
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.length);
  const lines: ParsedLine[] = [];
  for (let start = 0, line = firstLine; start < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    const value = parseLine(bytes, start, end);
    if (value !== undefined) lines.push({ line, start, value });
    start = end + 1;
  }
  return lines;
}

const errorLine = (line: number, error: string): string => `${JSON.stringify({ line, error })}\n`;

function fightLines(engine: Engine, lines: readonly ParsedLine[], log: boolean, failures: LineFailure[]): string {
  const battles = lines.filter(({ value }) => !(value instanceof InputError)).map(({ value }) => value as BattleFile);
  const results = engine.runAll(battles, { log });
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
    output += errorLine(line, error);
  }
  return output;
}

export function fightBlock(engine: Engine, block: LineBlock, log: boolean): BlockResult {
  const lines = parseLines(block);
  const failures: LineFailure[] = [];
  if (!log) return { output: fightLines(engine, lines, false, failures), battles: lines.length, failures };

  // One log can take hundreds of megabytes, and nothing says so beforehand.
  let output = '';
  for (const [battles, parsed] of lines.entries()) {
    if (output.length > ENOUGH_OUTPUT) {
      return { output, battles, failures, rest: { firstLine: parsed.line, bytes: block.bytes?.slice(parsed.start) } };
    }
    output += fightLines(engine, [parsed], true, failures);
  }
  return { output, battles: lines.length, failures };
}

/** What stands in for the results of a block whose thread has died. */
export function lostBlock(block: LineBlock, cause: string): BlockResult {
  const lines = parseLines(block).map(({ line }) => line);
  return {
    output: lines.map((line) => errorLine(line, `lost: ${cause}`)).join(''),
    battles: lines.length,
    failures: [],
    lost: `lines ${block.firstLine} to ${lines.at(-1) ?? block.firstLine} were lost: ${cause}`,
  };
}
