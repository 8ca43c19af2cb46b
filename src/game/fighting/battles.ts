import type { Drop } from '../../combat/components.ts';
import { percentOf } from '../../ecs/math.ts';
import { SKILL_SLOTS } from '../../mods/skills/components.ts';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { grownStat } from '../../sim/input/read-unit.ts';
import type { Game, Stage, Wave } from '../game.ts';
import { partySize } from '../heroes/party.ts';
import { coreStats, skillList } from '../heroes/unit-rows.ts';
import type { Fight } from '../state/save.ts';

const MOST_GOLD = 1e9;

/** A battle of the game. It gets its seed only when it is fought. */
export interface GameBattle extends BattleFile {
  readonly terrain: readonly TerrainPatch[];
}

/** A row of waves at a level: a stage, a floor of the tower or a dungeon. */
export type Course = Pick<Stage, 'waves' | 'level' | 'strength' | 'terrain' | 'rules'>;

/** What sets one enemy apart from its row. Percents multiply. */
interface Twist {
  readonly strength?: readonly number[];
  readonly gold?: readonly number[];
  readonly drops?: readonly Drop[];
  readonly variant?: 'elite' | 'shiny';
}

function enemiesOf(game: Game, wave: Wave, stage: Course, twistOf: (cell: number, index: number) => Twist): UnitFile[] {
  const { level } = stage;
  return wave.enemies.map(({ unit, cell, skills: added }, index) => {
    const row = game.monsters.get(unit);
    const { strength = [], gold = [], drops = [], variant } = twistOf(cell, index);
    const percents = [stage.strength, wave.strength, ...strength];
    const skills = new Map(
      [...skillList(row), ...added.map((id) => ({ id, level: 1 }))].map((skill) => [skill.id, skill]),
    );
    return {
      unit,
      cell,
      level,
      ...coreStats(row, (base) => percents.reduce(percentOf, grownStat(base, Number(row.growth), level))),
      gold: Math.min(
        MOST_GOLD,
        gold.reduce(percentOf, grownStat(Number(row.gold ?? 0), game.settings.goldGrowth, level)),
      ),
      ...(added.length > 0 && {
        skills: [...skills.values()].slice(-SKILL_SLOTS).map(({ id, level }) => `${id}:${level}`),
      }),
      ...(drops.length > 0 && { drops: [...game.dropsOf(row.drops as string | undefined), ...drops] }),
      ...(variant && { variant }),
    };
  });
}

function battleOn(game: Game, stage: Course, wave: Wave, heroes: readonly UnitFile[], enemies: UnitFile[]): GameBattle {
  const rules = {
    ...Object.fromEntries(stage.rules.map((rule) => [rule, true])),
    ...(enemies.length > partySize(game) && { maxParty: enemies.length }),
  };
  return { rules, heroes, enemies, terrain: wave.terrain.map((patch) => ({ side: 'enemies', ...patch })) };
}

/** One wave, counted from 0. `drops` are added to its first enemy's. */
export function courseBattle(
  game: Game,
  course: Course,
  waveIndex: number,
  heroes: readonly UnitFile[],
  drops: readonly Drop[] = [],
): GameBattle {
  const wave = game.waves.get(course.waves[waveIndex]);
  const enemies = enemiesOf(game, wave, course, (_, index) => (index === 0 ? { drops } : {}));
  const battle = battleOn(game, course, wave, heroes, enemies);
  const ground = course.terrain.map((patch): TerrainPatch => ({ side: 'heroes', ...patch }));
  return { ...battle, terrain: [...ground, ...battle.terrain] };
}

/** The stage's own drops ride on its last wave, so that luck and rank raise them too. */
export function stageBattle(game: Game, stage: Stage, waveIndex: number, heroes: readonly UnitFile[]): GameBattle {
  const isLast = waveIndex === stage.waves.length - 1;
  const drops = isLast ? game.dropsOf(game.regions.get(stage.region).stageDrops) : [];
  return { ...courseBattle(game, stage, waveIndex, heroes, drops), combatId: `${stage.id}/${waveIndex + 1}` };
}

export function encounterBattle(
  game: Game,
  fight: Fight & { kind: 'encounter' },
  heroes: readonly UnitFile[],
): GameBattle {
  const { isElite, shinyCell } = fight;
  const { eliteStrength, eliteGold, shinyGold } = game.settings;
  const stage = game.stages.get(fight.stage);
  const wave = game.waves.get(fight.wave);
  const { eliteDrops, shinyDrops } = game.regions.get(stage.region);
  const enemies = enemiesOf(game, wave, stage, (cell, index) => {
    const isShiny = cell === shinyCell;
    return {
      strength: [game.tiles.get(fight.tile).strength, isElite ? eliteStrength : 100],
      gold: [isElite ? eliteGold : 100, isShiny ? shinyGold : 100],
      drops: [
        ...(isElite && index === 0 ? game.dropsOf(eliteDrops) : []),
        ...(isShiny ? game.dropsOf(shinyDrops) : []),
      ],
      variant: isShiny ? 'shiny' : isElite ? 'elite' : undefined,
    };
  });
  return battleOn(game, stage, wave, heroes, enemies);
}
