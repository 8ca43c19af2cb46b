import type { SideName } from '../../combat/sides.ts';
import { growthOf } from '../../content/core-tables.ts';
import type { Row } from '../../content/table.ts';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { grownStat } from '../../sim/input/read-unit.ts';

/** One cell of one side's grid. */
export interface Spot {
  readonly side: SideName;
  readonly cell: number;
}

export function isSameSpot(one: Spot | undefined, other: Spot | undefined): boolean {
  return one?.side === other?.side && one?.cell === other?.cell;
}

/** A change to undefined removes the key, so that the file says no more than was chosen. */
export function changed<T extends object>(original: T, changes: Partial<T>): T {
  const entries = Object.entries({ ...original, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
}

export function unitAt(battle: BattleFile, { side, cell }: Spot): UnitFile | undefined {
  return battle[side].find((unit) => unit.cell === cell);
}

export function patchesOf(battle: BattleFile): readonly TerrainPatch[] {
  return (battle.terrain ?? []) as readonly TerrainPatch[];
}

export function terrainAt(battle: BattleFile, spot: Spot): string | undefined {
  return patchesOf(battle).find((patch) => isSameSpot(patch, spot))?.type;
}

/** Puts a unit on a cell in place of whoever is there, or empties the cell. */
export function withUnit(battle: BattleFile, spot: Spot, unit: UnitFile | undefined): BattleFile {
  const units = battle[spot.side];
  const index = units.findIndex(({ cell }) => cell === spot.cell);
  const arrivals = unit ? [{ ...unit, cell: spot.cell }] : [];
  return { ...battle, [spot.side]: units.toSpliced(index < 0 ? units.length : index, 1, ...arrivals) };
}

/** A unit made from a table row, as experienced as the one it replaces or else as its side. */
export function withRecruit(battle: BattleFile, spot: Spot, row: string): BattleFile {
  const level = (unitAt(battle, spot) ?? battle[spot.side][0])?.level;
  return withUnit(battle, spot, changed<UnitFile>({ unit: row, cell: spot.cell }, { level }));
}

/** Each written stat, with the one whose growth it has. */
const GROWING = { maxHp: 'maxHp', hp: 'maxHp', attack: 'attack', attackMax: 'attack', defense: 'defense' };

/** Written stats do not grow by themselves, so they are moved as the stats of the unit's row would be. */
export function atLevel(unit: UnitFile, level: number | undefined, row: Row): UnitFile {
  const stats = Object.entries(GROWING).flatMap(([key, stat]) => {
    const written = unit[key];
    if (typeof written !== 'number') return [];
    const [from, to] = [unit.level, level].map((each = 1) => grownStat(100, growthOf(row, stat), each));
    return [[key, written > 0 ? Math.max(1, Math.round((written * to) / from)) : 0]];
  });
  return changed(unit, { ...Object.fromEntries(stats), level });
}

/** Exchanges what stands on two cells. A unit that changes sides keeps only the keys allowed there. */
export function withUnitsSwapped(
  battle: BattleFile,
  from: Spot,
  to: Spot,
  keysAllowed: Readonly<Record<SideName, readonly string[]>>,
): BattleFile {
  if (from.side === to.side) {
    const destinations = new Map([
      [from.cell, to.cell],
      [to.cell, from.cell],
    ]);
    // The list keeps its order, which decides who is `slime` and who `slime-2`.
    const units = battle[from.side].map((unit) => ({ ...unit, cell: destinations.get(unit.cell) ?? unit.cell }));
    return { ...battle, [from.side]: units };
  }
  function crossing(origin: Spot, side: SideName): UnitFile | undefined {
    const unit = unitAt(battle, origin);
    if (!unit) return undefined;
    return Object.fromEntries(Object.entries(unit).filter(([key]) => keysAllowed[side].includes(key))) as UnitFile;
  }
  return withUnit(withUnit(battle, to, crossing(from, to.side)), from, crossing(to, from.side));
}

export function withTerrain(battle: BattleFile, spot: Spot, type: string | undefined): BattleFile {
  const patches = patchesOf(battle).filter((patch) => !isSameSpot(patch, spot));
  if (type !== undefined) patches.push({ side: spot.side, cell: spot.cell, type });
  return changed(battle, { terrain: patches.length > 0 ? patches : undefined });
}

export function withRule(battle: BattleFile, key: string, value: unknown): BattleFile {
  const rules = changed(battle.rules ?? {}, { [key]: value });
  return changed(battle, { rules: Object.keys(rules).length > 0 ? rules : undefined });
}
