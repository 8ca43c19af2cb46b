import { decodeText } from '../content/encoding.ts';
import { InputError } from '../content/problems.ts';
import type { Save } from '../game/state/save.ts';
import { type CodeFormat, readCode, writeCode } from './code.ts';
import { checkSave, isObject } from './read-save.ts';
import { asRefusal, SaveRefusal } from './refusal.ts';

/** Of a file, of pasted text, and of what a code inflates to. */
export const LARGEST_BACKUP_BYTES = 4 * 2 ** 20;
/** The schema's work and memory grow with the number of values, and a few bytes can make one. */
const MOST_VALUES = 300_000;
const MOST_MEMBERS = 20_000;
const DEEPEST_NESTING = 32;

const FORMAT: CodeFormat = { name: 'SAVE', version: 1, largestBytes: LARGEST_BACKUP_BYTES };

const tooManyBytes = (): SaveRefusal => new SaveRefusal('oversized', `> ${LARGEST_BACKUP_BYTES / 2 ** 20} MiB`);

function checkExtent(json: unknown): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    if (++values > MOST_VALUES) throw new SaveRefusal('oversized', `> ${MOST_VALUES} values`);
    if (typeof value !== 'object' || value === null) return;
    if (depth === DEEPEST_NESTING) throw new SaveRefusal('damaged', 'it is nested too deeply');
    const members = Object.values(value);
    if (members.length > MOST_MEMBERS) throw new SaveRefusal('oversized', `> ${MOST_MEMBERS} entries in one list`);
    for (const inner of members) visit(inner, depth + 1);
  }
  visit(json, 0);
}

/** Throws a SaveRefusal rather than give a code that is too large to be read back. */
export function encodeBackup(save: Save): string {
  checkExtent(save);
  const code = writeCode(FORMAT, JSON.stringify(save));
  if (code === undefined) throw tooManyBytes();
  return code;
}

function jsonInCode(text: string): string {
  const read = readCode(FORMAT, text);
  if ('text' in read) return read.text;
  throw read.fault === 'oversized' ? tooManyBytes() : new SaveRefusal(read.fault, read.detail);
}

/** Reads a code, or the plain JSON in which a damaged or newer save is exported. Throws only SaveRefusals. */
export function decodeBackup(text: string): Save {
  if (text.length > LARGEST_BACKUP_BYTES) throw tooManyBytes();
  try {
    const trimmed = text.trim();
    const json: unknown = JSON.parse(trimmed.startsWith('{') ? trimmed : jsonInCode(trimmed));
    // A battle file has no version, and a replay names its format.
    if (!isObject(json) || !('version' in json) || 'format' in json) throw new SaveRefusal('foreign');
    checkExtent(json);
    return checkSave(json);
  } catch (error) {
    throw asRefusal(error);
  }
}

export async function readBackupFile(file: Blob): Promise<Save> {
  if (file.size > LARGEST_BACKUP_BYTES) throw tooManyBytes();
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeBackup(decodeText(bytes));
  } catch (error) {
    throw error instanceof InputError ? new SaveRefusal('foreign') : error;
  }
}
