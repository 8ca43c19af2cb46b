/** What is wrong with a mod's read, write or call, if anything. Each answer ends a sentence that says what was done. */

import { NONE } from '../../ecs/entity.ts';
import type { World } from '../../ecs/mods/world.ts';

type NumberColumn = Int32Array | Float64Array;

/** The members of the world that do not check their first argument, by what it must be. */
const FIRST_ARGUMENTS: Readonly<Record<'battle' | 'unit', readonly string[]>> = {
  battle: [
    'unitInSlot',
    'firstIn',
    'firstUnit',
    'livingUnits',
    'unitAt',
    'occupiedCells',
    'occupantOf',
    'hasRoom',
    'rollsMade',
    'usualTargetOfHit',
  ] satisfies (keyof World)[],
  unit: [
    'sideOf',
    'slotOf',
    'isAlive',
    'isListed',
    'isObstacle',
    'isWaiting',
    'isDoomed',
    'nextUnit',
    'usualTarget',
    'around',
    'depthOf',
  ] satisfies (keyof World)[],
};

const isBattle = (world: World, entity: number): boolean => entity !== NONE && world.battleOf(entity) === entity;

export function objectionToCall(world: World, member: string, first: unknown): string | undefined {
  if (typeof first !== 'number' || first === NONE) return undefined;
  if (FIRST_ARGUMENTS.battle.includes(member) && !isBattle(world, first))
    return ', which takes a battle; for a unit, pass world.battleOf(unit)';
  if (FIRST_ARGUMENTS.unit.includes(member) && isBattle(world, first))
    return ', which takes a unit and not a battle or a hit';
  return undefined;
}

export function objectionToPlace(
  world: World,
  scope: 'battle' | 'unit',
  column: NumberColumn,
  entity: number,
): string | undefined {
  if (!Number.isInteger(entity) || entity < 0 || entity >= column.length)
    return ` at ${entity}, which is no entity of that column`;
  if (scope === 'unit' && isBattle(world, entity)) return ` at ${entity}, which is a battle or a hit and not a unit`;
  return undefined;
}

export function objectionToValue(column: NumberColumn, value: number): string | undefined {
  if (!Number.isFinite(value)) return ', which is not a finite number';
  if (column instanceof Float64Array) return undefined;
  if (!Number.isInteger(value)) return ', which holds whole numbers; round it first, or use realState()';
  // A mask or a seed may be written as unsigned.
  return value < -(2 ** 31) || value >= 2 ** 32 ? ', which holds only 32 bits; use realState()' : undefined;
}
