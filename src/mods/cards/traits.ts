import {
  type Area,
  type Content,
  cellAt,
  columnOf,
  Element,
  lowestBit,
  MELEE_ROLE,
  NONE,
  opposite,
  Position,
  Roster,
  rowOf,
  Stats,
  sideMask,
  Turn,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { Shield } from '../hits/components.ts';
import { AHEAD, BEHIND, nextInRowOf } from '../skills/targets.ts';
import { Statuses } from '../statuses/actions.ts';
import type { Trait } from './vocabulary.ts';

export type UnitTest = (unit: number) => boolean;

const CENTRE = 5;

/** Returns a function that makes a test out of a card's list of traits. */
export function createTraitTests(world: World): (content: Content, traits: readonly string[]) => UnitTest {
  const { cell } = world.use(Position);
  const { role } = world.use(Stats);
  const { element } = world.use(Element);
  const { shield } = world.use(Shield);
  const { line } = world.use(Turn);
  const { listed } = world.use(Roster);
  const { has, hasHarmful } = world.use(Statuses);
  const { battleOf, sideOf, slotOf, around, unitAt, occupiedCells, isListed } = world;
  const nextInRow = nextInRowOf(world);

  const alliesIn = (area: Area, unit: number): number => around(unit, area) & line[battleOf(unit)];
  const listedLine = (unit: number): number => line[battleOf(unit)] & listed[battleOf(unit)] & sideMask(sideOf(unit));
  const isLead = (unit: number): boolean => lowestBit(listedLine(unit)) === slotOf(unit);
  const inColumn = (column: number) => (unit: number) => columnOf(cell[unit]) === column;

  function isFacing(unit: number): boolean {
    const cellsOfRow = 0b001_001_001 << rowOf(cell[unit]);
    return (occupiedCells(battleOf(unit), opposite(sideOf(unit))) & cellsOfRow) !== 0;
  }

  function isOpen(unit: number): boolean {
    const [row, column] = [rowOf(cell[unit]), columnOf(cell[unit])];
    return column > 0 && unitAt(battleOf(unit), sideOf(unit), cellAt(row, column - 1)) === NONE;
  }

  const tests: Readonly<Record<Trait, UnitTest>> = {
    front: inColumn(0),
    middle: inColumn(1),
    back: inColumn(2),
    centre: (unit) => cell[unit] === CENTRE,
    corner: (unit) => rowOf(cell[unit]) !== 1 && columnOf(cell[unit]) !== 1,
    centreRow: (unit) => rowOf(cell[unit]) === 1,
    alone: (unit) => alliesIn('adjacent', unit) === 0,
    paired: (unit) => alliesIn('adjacent', unit) !== 0,
    flanked: (unit) => withoutLowestBit(alliesIn('adjacent', unit)) !== 0,
    abreast: (unit) => withoutLowestBit(alliesIn('column', unit)) !== 0,
    solo: (unit) => alliesIn('row', unit) === 0,
    covered: (unit) => nextInRow(unit, AHEAD) !== NONE,
    covering: (unit) => nextInRow(unit, BEHIND) !== NONE,
    open: isOpen,
    facing: isFacing,
    unopposed: (unit) => !isFacing(unit),
    melee: (unit) => role[unit] === MELEE_ROLE,
    ranged: (unit) => role[unit] !== MELEE_ROLE,
    summon: (unit) => !isListed(unit),
    lead: isLead,
    party: isLead,
    last: (unit) => listedLine(unit) === 1 << slotOf(unit),
    shielded: (unit) => shield[unit] > 0,
    afflicted: hasHarmful,
  };

  function testOf(content: Content, trait: string): UnitTest {
    if (Object.hasOwn(tests, trait)) return tests[trait as Trait];
    const status = content.indexOf('statuses', trait);
    const code = content.indexOf('elements', trait) + 1;
    return status >= 0 ? (unit) => has(unit, status) : (unit) => element[unit] === code;
  }

  return (content, traits) =>
    traits
      .map((trait) => testOf(content, trait))
      .reduce(
        (earlier, test) => (unit) => earlier(unit) && test(unit),
        () => true,
      );
}
