import { sideOfSlot } from '../../combat/sides.ts';
import { int32, lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import { defineActions } from '../../ecs/mods/mod.ts';
import { CELLS } from './cells.ts';
import { Board, Position } from './components.ts';

/** Who stands on which cell. */
export interface CellOccupancy {
  /** The cells in use on one side: bit 0 is cell 1. */
  occupiedCells(battle: number, side: number): number;
  /** The unit on a cell that is known to be in use. Cell 0 gives NONE. */
  occupantOf(battle: number, side: number, cell: number): number;
  arrange(battle: number): void;
  place(unit: number): void;
  vacate(unit: number): void;
}

const CELL_BITS = (1 << CELLS) - 1;

const cellBit = (side: number, cell: number): number => 1 << (side * CELLS + cell - 1);

export const GridOccupancy = defineActions('core:occupancy', (world): CellOccupancy => {
  const { living, occupied, occupant } = world.use(Board);
  const { cell: cellOf } = world.use(Position);
  const { battleOf, sideOf, unitInSlot } = world;
  const battles = occupied.length;
  const indexOf = (battle: number, side: number, cell: number): number =>
    (int32(side * (CELLS + 1) + cell) * battles + battle) | 0;

  return {
    occupiedCells: (battle, side) => (occupied[battle] >> (side * CELLS)) & CELL_BITS,
    occupantOf: (battle, side, cell) => occupant[indexOf(battle, side, cell)],

    arrange(battle) {
      let cells = 0;
      for (let rest = living[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = unitInSlot(battle, lowestBit(rest));
        const side = sideOfSlot(lowestBit(rest));
        cells |= cellBit(side, cellOf[unit]);
        occupant[indexOf(battle, side, cellOf[unit])] = unit;
      }
      occupied[battle] = cells;
    },

    place(unit) {
      occupied[battleOf(unit)] |= cellBit(sideOf(unit), cellOf[unit]);
      occupant[indexOf(battleOf(unit), sideOf(unit), cellOf[unit])] = unit;
    },

    vacate(unit) {
      occupied[battleOf(unit)] &= ~cellBit(sideOf(unit), cellOf[unit]);
    },
  };
});
