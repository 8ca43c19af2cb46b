import type { ListedUnit } from '../../combat/mode.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { LONGEST_ID } from '../../content/core-tables.ts';
import type { Problem } from '../../content/problems.ts';
import { quote, settingUp } from '../../content/problems.ts';
import { hasBit } from '../../ecs/bits.ts';
import type { ModeDefinition } from '../../ecs/mods/mod.ts';
import type { PlacedUnit } from './read-unit.ts';

/** `base`, or the first of `base-2`, `base-3`… that is free. It is then taken. */
export function claimId(base: string, taken: Set<string>): string {
  let id = base;
  for (let number = 2; taken.has(id); number++) {
    id = `${[...base].slice(0, LONGEST_ID - `-${number}`.length).join('')}-${number}`;
  }
  taken.add(id);
  return id;
}

const placeOfUnit = ({ side, index }: PlacedUnit): string => `${SIDE_NAMES[side]}[${index}]`;

function cellClash(units: readonly PlacedUnit[], unit: PlacedUnit): Problem {
  const first = units.find(({ side, cell }) => side === unit.side && cell === unit.cell) as PlacedUnit;
  return { place: `${placeOfUnit(unit)}.cell`, cause: `cell ${unit.cell} is already taken by ${placeOfUnit(first)}` };
}

/** Checks that no two units of a side share a cell, and that one of them stands. They are those from `first` on. */
export function checkSideOf(units: readonly PlacedUnit[], first: number, side: number, problems: Problem[]): void {
  let taken = 0;
  let isAnyStanding = false;
  for (let index = first; index < units.length; index++) {
    const unit = units[index];
    const { cell } = unit;
    if (hasBit(taken, cell)) problems.push(cellClash(units, unit));
    taken |= 1 << cell;
    isAnyStanding ||= !unit.arrivesDead;
  }
  if (!isAnyStanding) problems.push({ place: SIDE_NAMES[side], cause: 'needs one unit with hp above 0' });
}

/** Gives the cells from 1 in the order that a mode's `rankOf` asks for. */
export function numberCells(units: readonly PlacedUnit[], { name, rankOf }: ModeDefinition): void {
  const rank = ({ fields }: PlacedUnit): number =>
    settingUp(`mode ${quote(name)}, rankOf`, () => {
      // A field that the unit leaves out counts as 0, as it does in its column.
      const number = rankOf?.(fields) ?? 0;
      if (Number.isFinite(number)) return number;
      throw new RangeError(`it must return a number, got ${quote(number)}`);
    });
  const ranked = rankOf ? units.toSorted((a, b) => rank(a) - rank(b)) : units;
  for (const [position, unit] of ranked.entries()) unit.setCell(position + 1);
}

/** Equal ids have equal marks and most others do not, which spares most comparisons of text. */
const markOf = (id: string): number => (id.charCodeAt(0) * 5 + id.charCodeAt(id.length - 1)) & 31;

/** Checks the ids that are given, and numbers the units that are named after their rows. */
export function nameUnits(units: readonly PlacedUnit[], problems: Problem[]): void {
  let taken: Set<string> | undefined;
  let marks = 0;
  for (let position = 0; position < units.length; position++) {
    const unit = units[position];
    const { givenId } = unit;
    if (givenId === undefined) {
      taken ??= new Set(units.flatMap((other) => other.givenId ?? []));
      unit.id = claimId(unit.row ?? '', taken);
    } else {
      unit.id = givenId;
      let first = hasBit(marks, markOf(givenId)) ? 0 : position;
      marks |= 1 << markOf(givenId);
      while (units[first].givenId !== givenId) first++;
      const cause = first < position && `duplicate: another unit has the id ${quote(givenId)}`;
      if (cause) problems.push({ place: `${placeOfUnit(unit)}.id`, cause });
    }
    unit.name = unit.givenName ?? unit.id;
  }
}

/** Within each side, in place. For so few units, this is several times quicker than `sort`. */
export function sortByCell(units: PlacedUnit[]): void {
  for (let next = 1; next < units.length; next++) {
    const unit = units[next];
    const { side, cell } = unit;
    let position = next;
    for (; position > 0 && units[position - 1].side === side && units[position - 1].cell > cell; position--) {
      units[position] = units[position - 1];
    }
    units[position] = unit;
  }
}

export function listedUnitOf(unit: PlacedUnit): ListedUnit {
  return { id: unit.id, side: unit.side, place: placeOfUnit(unit), fields: unit.fields };
}
