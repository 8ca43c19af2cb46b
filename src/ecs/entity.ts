/** No entity. bitECS ids start at 1. */
export const NONE = 0;

export function notABattle(taker: string, entity: number): RangeError {
  return new RangeError(`${taker}: ${entity} is not a battle; for a unit, pass world.battleOf(unit)`);
}

// The marks are optional, so a plain number is any of these. Only one that is known to be another kind is refused.

export type UnitEntity = number & { readonly entityKind?: 'unit' };
export type BattleEntity = number & { readonly entityKind?: 'battle' | 'hit' };
/** A hit is known by its battle, so it serves wherever a battle is wanted. */
export type HitEntity = number & { readonly entityKind?: 'hit' };
