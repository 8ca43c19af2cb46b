/** From a battle back to the rows of a stage. */

import { type AnyBattleFile, type Content, grownStat, growthOf, type Row } from '../../mod-api.ts';
import type { PatchFile } from '../tables.ts';
import { chaptersTable, groundTable, linesTable, type Soldier, soldiersTable, stagesTable } from './tables.ts';

type Unit = AnyBattleFile['enemies'][number];

const USUAL_PAR = 5;

const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** A unit's max HP or attack, as a percent of what its row of the heroes or the monsters has at a level. */
function shareOf(content: Content, unit: Unit, key: 'maxHp' | 'attack', level: number): number {
  const row = unitRowOf(content, unit);
  const statAt = (at: number): number => grownStat(Number(row[key]), growthOf(row, key), at);
  return (100 * (unit[key] ?? statAt(unit.level ?? 1))) / Math.max(1, statAt(level));
}

/** One that names no row is drawn as the first monster. */
function unitRowOf(content: Content, { unit }: Unit): Row {
  const rows = ['monsters', 'heroes'].flatMap((table) => content.tables.get(table) ?? []);
  return rows.find(({ id }) => id === unit) ?? rows[0];
}

/** All of a soldier's row but its id and its stats. */
function kindOf({ unit, troop, tactic, passives = [], variant, palette, element, name }: Row): string {
  return JSON.stringify([unit, troop, tactic, passives, variant, palette, element, name]);
}

/**
 * By table, the rows that give this battle's enemies and ground. Each enemy has a line of its own, and one that is not
 * among the soldiers, to within rounding, becomes one. The party takes the heroes' place.
 */
export function rowsOfBattle(content: Content, battle: AnyBattleFile, id: string, biome: string): Map<string, Row[]> {
  const { heroes, enemies, ground = [] } = battle as AnyBattleFile & { ground?: readonly PatchFile[] };
  const level = enemies[0].level ?? 1;
  const soldiers: Soldier[] = [...content.rows(soldiersTable)];
  const alike = (unit: Unit): Soldier[] => soldiers.filter((soldier) => kindOf(soldier) === kindOf(unit));
  const [toughness, force] = (['maxHp', 'attack'] as const).map((key) => shareOf(content, enemies[0], key, level));
  const misfitOf = ({ hp, attack }: Soldier): number => Math.abs(hp * force - attack * toughness) / hp;
  const [model] = alike(enemies[0]).sort((a, b) => misfitOf(a) - misfitOf(b));
  const strength = Math.max(1, Math.round((100 * toughness) / (model?.hp ?? 100)));

  function soldierFor(unit: Unit): string {
    const [hp, attack] = (['maxHp', 'attack'] as const).map((key) =>
      Math.max(1, Math.round((100 * shareOf(content, unit, key, level)) / strength)),
    );
    const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= 0.08 * other;
    const known = alike(unit).find((soldier) => isNear(soldier.hp, hp) && isNear(soldier.attack, attack));
    if (known) return known.id;
    const { troop, tactic, passives = [], variant, palette, element, name } = unit;
    const own = {
      id: `${id}-${soldiers.length + 1}`,
      name,
      unit: unitRowOf(content, unit).id,
      troop,
      tactic,
      passives,
    };
    soldiers.push({ ...own, variant, palette, element, hp, attack } as Soldier);
    return own.id;
  }

  const lines = enemies.map((unit) => ({
    stage: id,
    soldiers: soldierFor(unit),
    x: unit.x,
    y: unit.y,
    squad: unit.squad ?? 0,
  }));
  const chapters = content.rows(chaptersTable);
  const chapter = (chapters.findLast((row) => row.biome === biome) ?? chapters[0])?.id;
  const [x, y] = ['x', 'y'].map((key) => toTenths(mean(heroes.map((hero) => Number(hero[key])))));
  return new Map<string, Row[]>([
    [stagesTable.name, [{ id, name: id, chapter, level, strength, par: USUAL_PAR, x, y }]],
    [linesTable.name, lines],
    [groundTable.name, ground.map((patch) => ({ stage: id, ...patch }))],
    [soldiersTable.name, soldiers.slice(content.rows(soldiersTable).length)],
  ]);
}
