import {
  type AnyBattleFile,
  type Content,
  grownStat,
  growthOf,
  MOST_HP,
  MOST_STAT,
  percentOf,
  type Row,
  skillsTable,
  type UnitFile,
} from '../../mod-api.ts';
import type { Point } from '../field/shapes.ts';
import { MODE, settingsIn, troopsTable } from '../tables.ts';
import { groundTable, type Line, linesTable, type Soldier, type Stage, soldiersTable } from './tables.ts';

type Unit = Partial<UnitFile>;

export const GUEST = 'guest';

const HEROES_SPACING = 2.5;
/** A ring's places, clockwise from the front. Those past these eight stand in a second ring. */
const RING = [0, -1, 0.7, -0.7, 1, 0, 0.7, 0.7, 0, 1, -0.7, 0.7, -1, 0, -0.7, -0.7];

/** The first soldier of a line is in its middle, or at its front. Enemies face toward y = 0. */
function offsetOf(formation: Line['formation'], index: number, count: number): Point {
  const rank = Math.ceil(index / 2);
  const aside = index % 2 === 0 ? -rank : rank;
  if (formation === 'row') return { x: aside - (count % 2 === 0 ? 0.5 : 0), y: 0 };
  if (formation === 'column') return { x: 0, y: index };
  if (formation === 'wedge') return { x: aside, y: rank };
  if (index === 0) return { x: 0, y: 0 };
  const place = 2 * (count > 8 ? (index - 1) % 8 : Math.floor(((index - 1) * 8) / (count - 1)));
  const distance = 1.4 * Math.ceil(index / 8);
  return { x: RING[place] * distance, y: RING[place + 1] * distance };
}

function spotsOf(
  { formation, x, y, spacing }: Pick<Line, 'formation' | 'x' | 'y' | 'spacing'>,
  count: number,
): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const offset = offsetOf(formation, index, count);
    return { x: x + offset.x * spacing, y: y + offset.y * spacing };
  });
}

/** A user's mod may have taken a name, and ours is then written in full. */
function inOurNames<Fields extends Row>(content: Content, kind: string, fields: Fields): Fields {
  const keyOf = (key: string): string => (content.declared(kind, `ninefold:${key}`) ? `ninefold:${key}` : key);
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [keyOf(key), value])) as Fields;
}

/** A skill that picks its own foes would reach across the whole field, so it is left out here. */
function skillsInReach(content: Content, skills: unknown): string[] {
  const isFar = (skill: string): boolean =>
    content.rows(skillsTable).some(({ id, target }) => skill.replace(/:\d+$/, '') === id && /opponent/i.test(target));
  return ((skills ?? []) as (string | { id: string; level: number })[])
    .map((skill) => (typeof skill === 'string' ? skill : `${skill.id}:${skill.level}`))
    .filter((skill) => !isFar(skill));
}

export const soldierOf = (content: Content, id: unknown): Soldier | undefined =>
  content.rows(soldiersTable).find((row) => row.id === id);

/** A soldier's unit at a level, with `strength` percent of its stats. It has no place yet, nor the soldier's percents. */
export function unitOfSoldier(content: Content, soldier: Soldier, level: number, strength = 100): Unit {
  const { unit, name, variant, palette, element } = soldier;
  const row = ['heroes', 'monsters']
    .flatMap((table) => content.tables.get(table) ?? [])
    .find(({ id }) => id === unit) as Row;
  const stat = (key: string): number => percentOf(grownStat(Number(row[key]), growthOf(row, key), level), strength);
  return {
    unit,
    level,
    maxHp: stat('maxHp'),
    attack: stat('attack'),
    defense: Math.min(MOST_STAT, stat('defense')),
    skills: row.skills,
    ...(name && { name }),
    ...(variant && { variant }),
    ...(palette && { palette }),
    ...(element && { element }),
  };
}

/** With the soldier's troop, tactics and percents. A class with no row among the soldiers fights as the first troop. */
export function fielded(content: Content, unit: Unit, soldier: Soldier | undefined, place: Point & Row): Unit {
  const { cell: _cell, hp: _hp, skills, ...sheet } = unit;
  const { troop = content.rows(troopsTable)[0].id, tactic, passives = [], hp = 100, attack = 100 } = soldier ?? {};
  const own = { troop, ...place, ...(tactic && { tactic }), ...(passives.length > 0 && { passives }) };
  const stats = {
    ...(sheet.maxHp !== undefined && { maxHp: Math.max(1, Math.min(MOST_HP, percentOf(sheet.maxHp, hp))) }),
    ...(sheet.attack !== undefined && { attack: Math.min(MOST_STAT, percentOf(sheet.attack, attack)) }),
  };
  return { ...sheet, ...stats, skills: skillsInReach(content, skills), ...inOurNames(content, 'unit field', own) };
}

/** The party stands in a row, unhurt, with the stage's guest if there is room. */
export function battleOfStage(content: Content, stage: Stage, party: readonly Unit[], wits: string): AnyBattleFile {
  const { id, level, strength, x, y } = stage;
  const guest = soldierOf(content, stage.guest);
  const heroes = [
    ...party.map((unit) => ({ unit, soldier: soldierOf(content, unit.unit) })),
    ...(guest ? [{ unit: { id: GUEST, ...unitOfSoldier(content, guest, level, strength) }, soldier: guest }] : []),
  ].slice(0, settingsIn(content).mostHeroes);
  const places = spotsOf({ formation: 'row', x, y, spacing: HEROES_SPACING }, heroes.length);
  const enemies = content
    .rows(linesTable)
    .filter((line) => line.stage === id)
    .flatMap((line, position) =>
      spotsOf(line, line.soldiers.length).map((spot, index) => {
        const soldier = soldierOf(content, line.soldiers[index]) as Soldier;
        return fielded(content, unitOfSoldier(content, soldier, level, strength), soldier, {
          ...spot,
          squad: line.squad ?? position,
        });
      }),
    );
  const ground = content.rows(groundTable).flatMap(({ stage: owner, ...patch }) => (owner === id ? patch : []));
  return {
    combatId: id,
    ...inOurNames(content, 'battle field', { mode: MODE, ground }),
    rules: inOurNames(content, 'rule', { enemyWits: wits }),
    heroes: heroes.map(({ unit, soldier }, index) => fielded(content, unit, soldier, { ...places[index] })),
    enemies,
  };
}
