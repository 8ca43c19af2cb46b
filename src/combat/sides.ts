export const HEROES = 0;
export const ENEMIES = 1;
export const SIDE_NAMES = ['heroes', 'enemies'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

/** A set of a battle's units is a 32-bit mask of their slots, and each side has half of the bits. */
export const MOST_UNITS_A_SIDE = 16;

/** The mask of every slot. */
export const EVERYONE = -1;

/** Heroes take the even slots and enemies the odd ones, each side in the order of its line. */
export const slotInLine = (side: number, place: number): number => 2 * place + side;

export const sideOfSlot = (slot: number): number => slot & 1;

const EVEN_SLOTS = 0x5555_5555;

/** The mask of a side's slots, in any mode. */
export const sideMask = (side: number): number => EVEN_SLOTS << side;

export const opposite = (side: number): number => side ^ 1;

/** Battle files name a side in words, so a mod may well try to. */
export function checkSide(side: number): void {
  if (side !== HEROES && side !== ENEMIES)
    throw new RangeError(`expected the constant HEROES or ENEMIES as the side, got ${JSON.stringify(side)}`);
}
