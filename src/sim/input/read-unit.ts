import type { SideName } from '../../combat/sides.ts';
import type { ResolvedUnit } from '../../combat/summons.ts';
import { growthOf, LONGEST_ID } from '../../content/core-tables.ts';
import { InputError, type Problem, quote, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { isInRange, isObject, reference, text } from '../../content/values.ts';
import { int32 } from '../../ecs/bits.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import { percentOf } from '../../ecs/math.ts';
import type { InstalledComponent } from '../../ecs/mods/catalog.ts';
import { checkTogether, type FieldReader, fieldReaders, ownCopyOf, placeOf, readerFor } from './field-reader.ts';
import type { GivenKeys, UnitCheck, UnitForm } from './unit-form.ts';
import { createUnitForm } from './unit-form.ts';
import { UNIT_TABLE_NAMES } from './unit-tables.ts';

/** Room for the values of most units, so that their list need not grow. */
const USUAL_VALUES = 16;

/** A unit that has been checked. The battle's reader then gives it its id, its cell and its slot. */
export class PlacedUnit implements ResolvedUnit {
  id = '';
  name = '';
  side = 0;
  /** Its position in its side's list. */
  index = 0;
  slot = 0;
  cell = 0;
  arrivesDead = false;
  form!: UnitForm;
  /** By the form's keys. Any after those are left over from another unit. */
  readonly values: unknown[] = new Array(USUAL_VALUES).fill(undefined);
  givenId: string | undefined;
  givenName: string | undefined;
  #fields: Row | undefined;

  /** Once its values are in place. */
  become(form: UnitForm, givenId: string | undefined, givenName: string | undefined): this {
    this.form = form;
    this.cell = int32(this.values[form.cellAt] as number);
    this.arrivesDead = this.values[form.hpAt] === 0;
    this.givenId = givenId;
    this.givenName = givenName;
    this.#fields = undefined;
    return this;
  }

  get row(): string | undefined {
    return this.form.row?.id as string | undefined;
  }

  get filled(): readonly InstalledComponent[] {
    return this.form.filled;
  }

  /** Made only on demand: packing never needs it. */
  get fields(): Row {
    if (this.#fields) return this.#fields;
    const fields: Record<string, unknown> = {};
    const { keys } = this.form;
    for (let at = 0; at < keys.length; at++) fields[keys[at]] = ownCopyOf(this.values[at]);
    this.#fields = fields;
    return fields;
  }

  /** For a mode whose files give no cells. */
  setCell(cell: number): void {
    this.cell = cell;
    this.values[this.form.cellAt] = cell;
    this.#fields = undefined;
  }
}

/** Fills `blank`, and returns it unless the unit has a problem. `mode` is a position in the catalog's modes. */
export type UnitReader = (
  input: unknown,
  side: SideName | 'summons',
  mode: number,
  place: string,
  problems: Problem[],
  blank: PlacedUnit,
) => PlacedUnit | undefined;

export const unitIdentity = { id: text(LONGEST_ID), name: text(), unit: reference('units', 'hero or monster') };

/** A stat from a table row at a level, for a row that gains `growth` percent a level. */
export function grownStat(base: number, growth: number, level: number): number {
  return percentOf(base, 100 + growth * (level - 1));
}

/** The keys that a unit has given so far. Units that start alike go through the same steps. */
interface KeyStep extends GivenKeys {
  /** Of the last key, if that is a field. */
  readonly reader: FieldReader | undefined;
  /** By the next key, or by the row. */
  readonly next: Map<unknown, KeyStep>;
  /** The step that came next last time. Asking it first spares most keys the lookup. */
  lastNext: KeyStep | undefined;
  readonly key: string;
  form: UnitForm | undefined;
}

/** Bounds the memory that units with ever new orders of keys take. */
const MOST_STEPS_KEPT = 20_000;

export function createUnitReader(ruleset: Ruleset): UnitReader {
  const { catalog, content } = ruleset;
  const readers = fieldReaders(catalog.unitFields, content.names);
  const readId = readerFor(unitIdentity.id, content.names);
  const readName = readerFor(unitIdentity.name, content.names);
  const readRow = readerFor(unitIdentity.unit, content.names);
  const knownKeys = [...Object.keys(unitIdentity), ...readers.keys()];
  const rows = new Map(
    UNIT_TABLE_NAMES.flatMap((table) => content.tables.get(table) ?? []).map((row) => [row.id, row]),
  );
  let firstSteps: Record<GivenKeys['side'], KeyStep>[] = [];
  let stepsKept = 0;

  function stepOf({ side, isOnGrid, placement, fields, row }: GivenKeys, reader?: FieldReader): KeyStep {
    stepsKept++;
    const key = reader?.field.key ?? '';
    return {
      side,
      isOnGrid,
      placement,
      fields,
      row,
      reader,
      key,
      next: new Map(),
      lastNext: undefined,
      form: undefined,
    };
  }

  function startAfresh(): void {
    stepsKept = 0;
    firstSteps = catalog.modes.map(({ definition: { placement } }, mode) => {
      const first = (side: GivenKeys['side']): KeyStep =>
        stepOf({ side, isOnGrid: mode === 0 && side !== 'summons', placement, fields: [], row: undefined });
      return { heroes: first('heroes'), enemies: first('enemies'), summons: first('summons') };
    });
  }
  startAfresh();

  /** The step after a key that has not come here before, or nothing if the key is refused. */
  function branch(
    step: KeyStep,
    key: string,
    isFalse: boolean,
    place: string,
    problems: Problem[],
  ): KeyStep | undefined {
    const reader = readers.get(key);
    if (!reader) problems.push({ place, cause: unknownName('key', key, knownKeys) });
    else if ((reader.field.only ?? step.side) !== step.side) {
      problems.push({ place: placeOf(place, key), cause: `only ${reader.field.only} can have this field` });
    } else if (key === 'cell' && !step.isOnGrid) {
      problems.push({
        place: placeOf(place, key),
        cause: 'only a unit on the grid is placed by cell, and this battle has another mode',
      });
    } else {
      const next = stepOf({ ...step, fields: [...step.fields, { reader, isFalse }] }, reader);
      // A flag that is false leads to another form, so it is kept under its reader and not under its key.
      step.next.set(isFalse ? reader : key, next);
      return next;
    }
    return undefined;
  }

  function stepAfter(
    step: KeyStep,
    key: string,
    value: unknown,
    place: string,
    problems: Problem[],
  ): KeyStep | undefined {
    if (value === false) return step.next.get(readers.get(key)) ?? branch(step, key, true, place, problems);
    if (step.lastNext === undefined || step.lastNext.key !== key) {
      step.lastNext = step.next.get(key) ?? branch(step, key, false, place, problems);
    }
    return step.lastNext;
  }

  function formAfter(step: KeyStep, row: Row | undefined): UnitForm {
    if (row && !step.next.has(row)) step.next.set(row, stepOf({ ...step, row }));
    const last = row ? (step.next.get(row) as KeyStep) : step;
    last.form ??= createUnitForm(ruleset, readers, last);
    return last.form;
  }

  function grow(form: UnitForm, values: unknown[], place: string, problems: Problem[]): void {
    const { grown, row } = form;
    for (const { at, reader } of grown) {
      const level = Number(values[form.levelAt] ?? 1);
      const growth = growthOf(row as Row, reader.field.scalesWith ?? reader.field.key);
      const value = grownStat(Number(values[at]), growth, level);
      values[at] = reader.read(value, place, `${reader.field.key} (of ${quote(row?.id)} at level ${level})`, problems);
    }
  }

  function complete(form: UnitForm, values: unknown[], given: number, place: string, problems: Problem[]): void {
    const { implied, grown, copied, missing } = form;
    for (let index = 0; index < implied.length; index++) values[given + index] = implied[index];
    if (grown.length > 0) grow(form, values, place, problems);
    for (let index = 0; index < missing.length; index++)
      missing[index].read(undefined, place, missing[index].field.key, problems);
    for (let index = 0; index < copied.length; index++) values[copied[index].at] = values[copied[index].from];
  }

  function runCheck(
    { component, row, at, passed }: UnitCheck,
    { keys }: UnitForm,
    values: readonly unknown[],
    place: string,
    problems: Problem[],
  ): void {
    const problemsBefore = problems.length;
    for (let index = 0; index < at.length; index++) row[keys[at[index]]] = ownCopyOf(values[at[index]]);
    checkTogether(component, row, content, place, problems);
    const first = values[at[0]];
    if (problems.length === problemsBefore && Array.isArray(first)) passed?.add(first);
  }

  return (input, side, mode, place, problems, blank) => {
    if (!isObject(input)) {
      problems.push({ place, cause: `expected a unit, which is an object, got ${quote(input)}` });
      return undefined;
    }
    if (stepsKept > MOST_STEPS_KEPT) startAfresh();
    const problemsBefore = problems.length;
    // Read first, because a read brings an object's layout up to date. In the loop, that would slow it for good.
    const namesRow = input.unit !== undefined;
    const { values } = blank;
    let count = 0;
    let step = firstSteps[mode][side];
    let id: string | undefined;
    let name: string | undefined;
    let row: Row | undefined;

    for (const key in input) {
      const value = input[key];
      // biome-ignore lint/suspicious/noPrototypeBuiltins: in this form alone, the compiler drops the test from a for-in.
      if (value === undefined || !Object.prototype.hasOwnProperty.call(input, key)) continue;
      if (key === 'id') id = readId(value, place, key, problems);
      else if (key === 'name') name = readName(value, place, key, problems);
      else if (key === 'unit') row = rows.get(readRow(value, place, key, problems));
      else {
        const next = stepAfter(step, key, value, place, problems);
        if (next?.reader === undefined) continue;
        const { range, read } = next.reader;
        values[count++] = range !== undefined && isInRange(range, value) ? value : read(value, place, key, problems);
        step = next;
      }
    }
    // With an unknown row, every stat that it would have supplied would be reported as missing.
    if (!row && namesRow) return undefined;
    if (!row && input.id === undefined) readId(undefined, place, 'id', problems);

    const form = formAfter(step, row);
    complete(form, values, count, place, problems);
    if (problems.length > problemsBefore) return undefined;
    for (let index = 0; index < form.checks.length; index++) {
      const check = form.checks[index];
      if (!check.passed?.has(values[check.at[0]] as object)) runCheck(check, form, values, place, problems);
    }
    return blank.become(form, id, name ?? (row?.name as string | undefined));
  };
}

const summonReaders = new WeakMap<Ruleset, UnitReader>();

/** Checks a unit for `world.template`. It gets its place when it appears. */
export function readSummon(ruleset: Ruleset, input: Row): ResolvedUnit {
  const readUnit = summonReaders.get(ruleset) ?? createUnitReader(ruleset);
  summonReaders.set(ruleset, readUnit);
  const problems: Problem[] = [];
  const unit = readUnit(
    isObject(input) ? { ...input, cell: undefined } : input,
    'summons',
    0,
    'template',
    problems,
    new PlacedUnit(),
  );
  if (unit?.arrivesDead) problems.push({ place: 'template.hp', cause: 'a summon cannot arrive dead' });
  if (!unit || problems.length > 0) throw new InputError(problems);
  const { givenId, givenName, row, fields, filled } = unit;
  const id = givenId ?? row ?? '';
  return { id, name: givenName ?? id, row, fields, filled };
}
