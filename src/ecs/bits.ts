// Helpers of hot loops are constants: a declared function could be reassigned, so each call checks it.

const { clz32 } = Math;

/** The position of a mask's lowest set bit: `mask & -mask` keeps that bit alone. */
export const lowestBit = (mask: number): number => 31 - clz32(mask & -mask);

/** Subtracting 1 clears the lowest set bit and sets only bits below it. */
export const withoutLowestBit = (mask: number): number => mask & (mask - 1);

export const hasBit = (mask: number, position: number): boolean => ((mask >> position) & 1) === 1;

export function bitsOf(mask: number): number[] {
  const positions: number[] = [];
  for (let rest = mask; rest !== 0; rest = withoutLowestBit(rest)) positions.push(lowestBit(rest));
  return positions;
}

/** `value` or else 0, with no branch: where the condition is hard to foresee, a wrong guess costs more than the rest. */
export const zeroUnless = (condition: boolean, value: number): number => value & (0 - +condition);

/** The same whole number, marked as one. A long loop that counts from an argument otherwise unboxes it at every step. */
export const int32 = (value: number): number => value | 0;
