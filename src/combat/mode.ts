import { quote, refuseUnknownKeys } from '../content/problems.ts';
import type { Complain, Row, Tables } from '../content/table.ts';
import { reference } from '../content/values.ts';
import type { ModeDefinition } from '../ecs/mods/mod.ts';
import type { World } from '../ecs/mods/world.ts';
import type { ComponentDefinition } from '../ecs/storage/component.ts';
import { defineBattleComponent, field } from '../ecs/storage/component.ts';
import { MOST_UNITS_A_SIDE } from './sides.ts';

/** The shapes around a unit that skills can reach. */
export type Area = 'row' | 'column' | 'adjacent';

/** What a mode says about where units are, whom they reach and who has won. Only `targetOf` is needed. */
export interface Space {
  /** Whom the unit attacks unless something turns it aside: one of the standing opponents `among` these slots, or NONE. */
  targetOf(unit: number, among: number, battle: number): number;
  /** The slots of the others on the unit's side in that area around it. None by default. */
  around?(unit: number, area: Area): number;
  /** How far back it stands: 0 in front, 1 in the middle, 2 at the back. 0 by default. */
  depthOf?(unit: number): number;
  /** The cell that a summon gets, or 0 for no room. By default the one `wanted`, or else the lowest, if it is free. */
  cellForSummon?(battle: number, side: number, wanted: number | undefined): number;
  /** The listed units have been loaded, and are about to enter. */
  arrange?(battle: number): void;
  /** A summon or an obstacle has its cell, and is about to enter. */
  place?(unit: number): void;
  /** A unit has fallen. */
  vacate?(unit: number): void;
  /**
   * UNDECIDED, VICTORY, DEFEAT or DRAW. It is asked after each fall and each turn. `byFallen` is the usual answer: a side
   * loses when none of its listed units stands.
   */
  verdictOf?(battle: number, byFallen: number): number;
  /** Keys to add to the result. `units` has the listed units by id. */
  resultOf?(battle: number, units: ReadonlyMap<string, number>): Row;
}

declare module '../ecs/mods/mod.ts' {
  interface ModeDefinition {
    /** How many units and obstacles a side has room for, from 1 to 16. */
    readonly unitsPerSide: number;
    /** The component whose fields say where a unit stands. Every unit of the mode has it. */
    readonly placement?: ComponentDefinition;
    /** A side lines up by this number, lowest first, and its units get the cells from 1. As listed by default. */
    rankOf?(fields: Row): number;
    /**
     * Checks of where the units stand. `complain` takes a place, such as a unit's `place` with a key after it. `battle`
     * has the top-level fields and rules that the file gives.
     */
    check?(units: readonly ListedUnit[], complain: Complain, tables: Tables, battle: Row): void;
    create(world: World): Space;
  }
}

/** A unit of a battle file, as a mode checks it. */
export interface ListedUnit {
  readonly id: string;
  readonly side: number;
  /** Such as `heroes[2]`. */
  readonly place: string;
  readonly fields: Row;
}

export function defineMode(mode: Omit<ModeDefinition, 'kind'>): ModeDefinition {
  const { name, unitsPerSide, create } = mode;
  refuseUnknownKeys(mode, ['name', 'unitsPerSide', 'placement', 'rankOf', 'check', 'create'], `mode ${quote(name)}`);
  if (!Number.isInteger(unitsPerSide) || unitsPerSide < 1 || unitsPerSide > MOST_UNITS_A_SIDE) {
    throw new RangeError(
      `mode ${quote(name)}: expected unitsPerSide from 1 to ${MOST_UNITS_A_SIDE}, got ${quote(unitsPerSide)}`,
    );
  }
  if (typeof create !== 'function') throw new TypeError(`mode ${quote(name)}: it needs a "create" function`);
  return { kind: 'mode', ...mode };
}

/** The name under which the content knows the installed modes. Each is declared as its position among them. */
export const MODE_KIND = 'battle mode';

export const Mode = defineBattleComponent('core:Mode', {
  mode: field<string, Int32Array>(
    { ...reference(MODE_KIND, 'mode'), encode: (name, { declared }) => declared?.(MODE_KIND, name) as number },
    { stepsAside: true, about: 'The kind of battle; grid by default' },
  ),
});
