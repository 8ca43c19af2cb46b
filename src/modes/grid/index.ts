import type { Space } from '../../combat/mode.ts';
import { defineMode } from '../../combat/mode.ts';
import { EVERYONE, opposite } from '../../combat/sides.ts';
import { hasBit, lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import type { World } from '../../ecs/mods/world.ts';
import { CELLS, columnOf } from './cells.ts';
import { Position } from './components.ts';
import { GridOccupancy } from './occupancy.ts';
import { AREA_CELLS, targetCell } from './reach.ts';

function createGridSpace(world: World): Space {
  const { cell: cellOf } = world.use(Position);
  const { occupiedCells, occupantOf, arrange, place, vacate } = world.use(GridOccupancy);
  const { battleOf, sideOf, slotOf, unitInSlot } = world;

  function cellsOf(battle: number, slots: number): number {
    let cells = 0;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      cells |= 1 << (cellOf[unitInSlot(battle, lowestBit(rest))] - 1);
    }
    return cells;
  }

  return {
    targetOf(unit, among, battle) {
      const foes = opposite(sideOf(unit));
      const cells = among === EVERYONE ? occupiedCells(battle, foes) : cellsOf(battle, among);
      return occupantOf(battle, foes, targetCell(cellOf[unit], cells));
    },

    around(unit, area) {
      const battle = battleOf(unit);
      const side = sideOf(unit);
      let slots = 0;
      for (
        let rest = AREA_CELLS[area][cellOf[unit]] & occupiedCells(battle, side);
        rest !== 0;
        rest = withoutLowestBit(rest)
      ) {
        slots |= 1 << slotOf(occupantOf(battle, side, lowestBit(rest) + 1));
      }
      return slots;
    },

    depthOf: (unit) => columnOf(cellOf[unit]),

    cellForSummon(battle, side, wanted) {
      const free = ~occupiedCells(battle, side);
      const cell = wanted ?? lowestBit(free) + 1;
      return cell <= CELLS && hasBit(free, cell - 1) ? cell : 0;
    },

    arrange,
    place,
    vacate,
  };
}

/** Two 3×3 grids that face each other. It is the default mode, and part of the core. */
export const grid = defineMode({
  name: 'grid',
  unitsPerSide: CELLS,
  placement: Position,
  create: createGridSpace,
});
