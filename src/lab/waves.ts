import type { Content } from '../content/content.ts';
import { isObject } from '../content/values.ts';
import { floorBattles } from '../game/activities/tower/tower.ts';
import { stageBattle } from '../game/fighting/battles.ts';
import { withoutLoot } from '../game/fighting/preview.ts';
import type { Game } from '../game/game.ts';
import { type Recruit, unitsOfRecruits } from '../game/heroes/party.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import type { BattleFile, UnitFile } from '../sim/input/battle-file.ts';
import { claimId } from '../sim/input/line-up.ts';
import type { Subject } from './answers.ts';
import type { Changes } from './settings.ts';
import { slingshotBattle } from './slingshot.ts';
import { floorOf, slingshotStageOf } from './stage-ids.ts';

export function matchBattle(game: Game, party: readonly Recruit[], rivals: readonly Recruit[]): BattleFile {
  // Only heroes find things.
  const enemies = unitsOfRecruits(game, rivals).map(({ luck: _luck, dropBonus: _dropBonus, ...unit }) => unit);
  return { heroes: unitsOfRecruits(game, party), enemies };
}

/** `gameOf` is called only when needed, as a battle file can be fought with tables that make no game. */
export function wavesOf(gameOf: () => Game, subject: Subject, leader = 0): BattleFile[] {
  if (subject.kind === 'battle') return [subject.file, ...(subject.later ?? [])];
  const game = gameOf();
  if (subject.kind === 'match') return [matchBattle(game, subject.party, subject.rivals)];
  const heroes = unitsOfRecruits(game, subject.party, leader);
  const onField = slingshotStageOf(game, subject.stage);
  if (onField) return [slingshotBattle(game.engine, onField, heroes)];
  const floor = floorOf(game, subject.stage);
  if (floor) return floorBattles(game, floor).map((battle) => ({ ...withoutLoot(battle), heroes }));
  const stage = game.stages.get(subject.stage);
  return stage.waves.map((_, wave) => ({ ...stageBattle(game, stage, wave), heroes }));
}

/** Whether a file has enough of a battle's shape to be changed. The engine says what is wrong with any other. */
export function hasSides(battle: BattleFile): boolean {
  const isSide = (side: unknown): boolean => Array.isArray(side) && side.every(isObject);
  return isObject(battle) && isSide(battle.heroes) && isSide(battle.enemies) && isObject(battle.rules ?? {});
}

/** The ids that the engine will give: the heroes', and then the enemies'. */
export function unitIdsOf({ names }: Content, { heroes, enemies }: BattleFile): string[] {
  const units = [...heroes, ...enemies];
  const taken = new Set(units.flatMap(({ id }) => id ?? []));
  return units.map(({ id, unit }) => id ?? claimId(names.find('units', String(unit)) ?? '', taken));
}

export function withChanges(content: Content, battle: BattleFile, { rules, units }: Changes): BattleFile {
  const ids = units.length > 0 ? unitIdsOf(content, battle) : [];
  const changed = [...battle.heroes, ...battle.enemies].map((unit, index): UnitFile => {
    const fields = units.filter(({ id }) => id === ids[index]).map(({ field, value }) => [field, value]);
    const result = { ...unit, ...Object.fromEntries(fields) };
    // A wounded unit whose max HP is lowered past its HP is simply unhurt.
    const isOverfull = result.hp === unit.hp && result.maxHp !== unit.maxHp && result.hp > result.maxHp;
    return isOverfull ? { ...result, hp: result.maxHp } : result;
  });
  return {
    ...battle,
    ...(Object.keys(rules).length > 0 && { rules: { ...battle.rules, ...rules } }),
    heroes: changed.slice(0, battle.heroes.length),
    enemies: changed.slice(battle.heroes.length),
  };
}

/** Some heroes of a roster, on different cells. They keep the ids that they have in the whole roster. */
export function teamOf(content: Content, battle: BattleFile, team: readonly number[]): UnitFile[] {
  const ids = unitIdsOf(content, battle);
  const cells = [...new Set([...battle.heroes.flatMap(({ cell }) => cell ?? []), ...ALL_CELLS])];
  return team.map((position, index) => ({ ...battle.heroes[position], id: ids[position], cell: cells[index] }));
}
