import { freeze } from 'immer';
import { InputError, messageOf, quote, within } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import type { Names, RecordOf, Shape } from '../../content/values.ts';
import { isObject, problemsIn, record } from '../../content/values.ts';
import type { Game } from '../game.ts';
import { action, ensure, snapshotOf } from './action.ts';
import type { Save } from './save.ts';
import type { Slice } from './slice.ts';

/** Slices are checked as they are read, and not with the save, so that a damaged one blocks nothing else. */

/** Of one slice, as JSON. A backup can always hold what fits in this. */
const MOST_CHARACTERS = 40_000;

export interface SliceFault {
  readonly reason: 'damaged' | 'newer';
  readonly detail: string;
}

type Reading = { readonly state: Row; readonly fault?: SliceFault };

export interface InstalledSlice {
  readonly definition: Slice;
  /** In the save. */
  readonly key: string;
  readonly owner: string;
  /** Returns the state as it is stored, or throws an InputError that says what is wrong with it. */
  check(state: unknown): Row;
  read(stored: unknown): Reading;
}

export function installSlice(definition: Slice, key: string, owner: string, names: Names): InstalledSlice {
  const { schema, version = 1, migrations = [] } = definition;
  const parser = record(schema).schema(names);
  const readings = new WeakMap<object, Reading>();

  function check(state: unknown): Row {
    const { data, error } = parser.safeParse(state);
    if (error) throw new InputError(problemsIn(error, ''));
    const text = JSON.stringify(data);
    if (text.length > MOST_CHARACTERS)
      throw InputError.at('', `as JSON it has ${text.length} characters, and may have ${MOST_CHARACTERS}`);
    return freeze(JSON.parse(text), true);
  }

  if (migrations.length !== version - 1)
    throw InputError.at(
      '',
      `version ${version} needs ${version - 1} migration${version === 2 ? '' : 's'}, and it has ${migrations.length}`,
    );
  const start = within('start', () => check(definition.start));

  function open(stored: unknown): Reading {
    const from = isObject(stored) ? stored.version : undefined;
    const failed = (reason: SliceFault['reason'], detail: string): Reading => ({
      state: start,
      fault: { reason, detail: `${key}: ${detail}` },
    });
    if (typeof from !== 'number' || !Number.isInteger(from) || from < 1) return failed('damaged', 'it has no version');
    if (from > version) return failed('newer', `version ${from} > ${version}`);
    try {
      const { data } = structuredClone(stored as Row);
      return { state: check(migrations.slice(from - 1).reduce((older, next) => next(older as never), data)) };
    } catch (error) {
      return failed('damaged', messageOf(error));
    }
  }

  function read(stored: unknown): Reading {
    if (stored === undefined) return { state: start };
    if (!isObject(stored)) return open(stored);
    const plain = snapshotOf(stored);
    const reading = readings.get(plain) ?? open(plain);
    readings.set(plain, reading);
    return reading;
  }

  return { definition, key, owner, check, read };
}

/** The part of the save that holds it today. */
export function pageOf(save: Save, { resets }: Slice): { slices: Save['slices']; isSpent?: true } {
  if (resets === undefined) return save;
  return resets === 'day' ? save.today : save.thisWeek;
}

function installedSlice(game: Game, slice: Slice): InstalledSlice {
  const installed = game.slices.get(slice);
  if (!installed) throw new Error(`no installed mod lists the slice ${quote(slice?.name)} in its "slices"`);
  return installed;
}

function readingOf(save: Save, { definition, key, read }: InstalledSlice): Reading {
  return read(pageOf(save, definition).slices[key]);
}

export function readSlice<S extends Shape>(game: Game, save: Save, slice: Slice<S>): RecordOf<S> {
  return readingOf(save, installedSlice(game, slice)).state as RecordOf<S>;
}

/** What is wrong with any of the slices of a mod or a bundled activity. */
export function sliceFaultOf(game: Game, save: Save, owner: string): SliceFault | undefined {
  const own = [...game.slices.values()].filter((slice) => slice.owner === owner);
  return own.map((slice) => readingOf(save, slice).fault).find(Boolean);
}

/** A copy to change, for `writeSlice`. */
export function sliceToEdit(game: Game, save: Save, slice: Slice): Row {
  const { state, fault } = readingOf(save, installedSlice(game, slice));
  ensure(!fault, {
    en: `That part of the save cannot be read (${fault?.detail}).`,
    ko: `저장 데이터 중 이 부분을 읽을 수 없습니다 (${fault?.detail}).`,
  });
  ensure(!pageOf(save, slice).isSpent, {
    en: 'There is nothing more to be had on this date.',
    ko: '이 날짜에는 더 받을 수 있는 것이 없습니다.',
  });
  return structuredClone(state);
}

export function writeSlice(game: Game, draft: Save, slice: Slice, state: unknown): void {
  const { key, check } = installedSlice(game, slice);
  const data = within(`slice ${key}`, () => check(state));
  // A day counts as used only once something has been claimed in it.
  if (JSON.stringify(data) === JSON.stringify(readSlice(game, draft, slice))) return;
  pageOf(draft, slice).slices[key] = { version: slice.version ?? 1, data };
}

/** Starts the owner's unreadable slices over. What they held stays in the save, under another key. */
export const setSlicesAside = action((game, draft, owner: string) => {
  for (const slice of game.slices.values()) {
    if (slice.owner !== owner || !readingOf(draft, slice).fault) continue;
    const { slices } = pageOf(draft, slice.definition);
    draft.slices[`${slice.key} (set aside ${draft.nextId++})`] = slices[slice.key];
    delete slices[slice.key];
  }
});
