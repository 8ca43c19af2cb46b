import * as z from 'zod/mini';
import { hashOf } from '../content/hash.ts';
import { InputError, quote } from '../content/problems.ts';
import { isObject, problemsIn } from '../content/values.ts';
import type { Answer, Provenance } from './answers.ts';
import { jsonOf } from './json.ts';
import { tablesOf } from './tables/index.ts';
import { formatCell } from './tables/table.ts';

const FORMAT = 'ninefold-experiment';
const VERSION = 1;
/** Between the cells of a row, which is one line of the file so that a version control system can diff it too. */
const BETWEEN = ' | ';

const texts = z.array(z.string());
const schema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  /** The command's arguments. */
  command: texts.check(z.minLength(1)),
  /** Where it was run, from the file's own folder. */
  folder: z._default(z.string(), '.'),
  /** By what they are of, such as `tables`. */
  hashes: z._default(z.record(z.string(), z.string()), {}),
  /** By id. Each has its header, its rows, and then its notes. */
  tables: z._default(z.record(z.string(), z.strictObject({ header: z.string(), rows: texts, notes: texts })), {}),
});

/** A question, and the answer that it last had. */
export type Experiment = z.infer<typeof schema>;

export interface TableChange {
  readonly id: string;
  readonly header: readonly string[];
  /** A row that has changed is there twice: as it was, and then as it is. */
  readonly rows: readonly { readonly isNew: boolean; readonly cells: readonly string[] }[];
  readonly notes: readonly { readonly isNew: boolean; readonly text: string }[];
}

export interface ExperimentChange {
  readonly isSame: boolean;
  /** What the answer depends on and is no longer as it was, such as `tables` or `command`. */
  readonly causes: readonly string[];
  readonly tables: readonly TableChange[];
}

export function experimentOf(
  answer: Answer,
  provenance: Provenance,
  command: readonly string[],
  folder: string,
  input: string,
): Experiment {
  const { contentHash, modsHash, version, after } = provenance;
  const tables = tablesOf(answer).map(({ id, columns, rows, notes }) => [
    id,
    {
      header: columns.map(({ label }) => label.en).join(BETWEEN),
      rows: rows.map(({ cells }) => cells.map((cell, index) => formatCell(cell, columns[index], 'en')).join(BETWEEN)),
      notes: notes.map(({ en }) => en),
    },
  ]);
  return {
    format: FORMAT,
    version: VERSION,
    command: [...command],
    folder,
    hashes: {
      answer: hashOf(jsonOf(answer)),
      tables: contentHash,
      mods: modsHash,
      'battle or save': input,
      ...(after && { 'new tables': after.contentHash, 'new mods': after.modsHash }),
      version,
    },
    tables: Object.fromEntries(tables),
  };
}

export const isExperiment = (json: unknown): boolean => isObject(json) && json.format === FORMAT;

export function readExperiment(json: unknown): Experiment {
  if (!isObject(json) || !isExperiment(json))
    throw InputError.at('', 'this is not an experiment; write one with --keep');
  if (json.version !== VERSION) throw InputError.at('version', `expected ${VERSION}, got ${quote(json.version)}`);
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [{ place }] = problemsIn(error, '');
  throw InputError.at(place, 'this is not as --keep writes it');
}

/** The lines that only one side has, each old one before the new one that has taken its turn. */
function changedLines(before: readonly string[], after: readonly string[]): { isNew: boolean; text: string }[] {
  const only = (own: readonly string[], other: readonly string[]): string[] => {
    const shared = new Set(other);
    return own.filter((line) => !shared.has(line));
  };
  const [gone, added] = [only(before, after), only(after, before)];
  return Array.from({ length: Math.max(gone.length, added.length) }, (_, index) => [
    ...gone.slice(index, index + 1).map((line) => ({ isNew: false, text: line })),
    ...added.slice(index, index + 1).map((line) => ({ isNew: true, text: line })),
  ]).flat();
}

export function changeBetween(kept: Experiment, now: Experiment): ExperimentChange {
  const [before, after] = [kept, now].map(({ tables }) => new Map(Object.entries(tables)));
  const tables = [...new Set([...after.keys(), ...before.keys()])].map((id): TableChange => {
    const [old, fresh] = [before.get(id), after.get(id)];
    const rows = changedLines(old?.rows ?? [], fresh?.rows ?? []);
    return {
      id,
      header: (fresh ?? old)?.header.split(BETWEEN) ?? [],
      rows: rows.map(({ isNew, text: line }) => ({ isNew, cells: line.split(BETWEEN) })),
      notes: changedLines(old?.notes ?? [], fresh?.notes ?? []),
    };
  });
  const changed = tables.filter(({ rows, notes }) => rows.length + notes.length > 0);
  const hashes = Object.keys(kept.hashes).filter((key) => kept.hashes[key] !== now.hashes[key]);
  return {
    isSame: changed.length === 0 && !hashes.includes('answer'),
    causes: [
      ...(String(kept.command) === String(now.command) ? [] : ['command']),
      ...hashes.filter((key) => key !== 'answer'),
    ],
    tables: changed,
  };
}
