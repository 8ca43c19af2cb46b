import type { Drop } from '../../combat/components.ts';
import { growthOf } from '../../content/core-tables.ts';
import type { RecordOf } from '../../content/values.ts';
import { flag, optional, reference, whole } from '../../content/values.ts';
import { percentOf } from '../../ecs/math.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { SKILL_SLOTS } from '../../mods/skills/components.ts';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { grownStat } from '../../sim/input/read-unit.ts';
import type { Opposition } from '../activities/activity.ts';
import { depthPercents } from '../activities/stages/depth.ts';
import type { Game, Stage, Wave } from '../game.ts';
import { roomFor } from '../heroes/party.ts';
import { coreStats, skillList } from '../heroes/unit-rows.ts';

const MOST_GOLD = 1e9;

/** A battle of the game. Unless its activity gives one, it gets its seed only when it is fought. */
export interface GameBattle extends BattleFile {
  readonly terrain: readonly TerrainPatch[];
}

/** The side of a battle that the tables give. */
export type Ground = Opposition & { readonly enemies: readonly UnitFile[]; readonly terrain: readonly TerrainPatch[] };

export const encounterPlan = {
  wave: reference('waves'),
  /** The stage whose level and strength it follows. */
  stage: reference('stages'),
  tile: reference('tiles'),
  isElite: flag(),
  /** The cell of its shiny monster, or 0. */
  shinyCell: whole(0, CELLS),
  depth: optional(whole(1, 1e6)),
};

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
      ...coreStats(row, (base, stat) => percents.reduce(percentOf, grownStat(base, growthOf(row, stat), level))),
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

function battleOn(game: Game, stage: Course, wave: Wave, enemies: UnitFile[]): Ground {
  const rules = {
    ...Object.fromEntries(stage.rules.map((rule) => [rule, true])),
    ...roomFor(game, enemies.length),
  };
  return { rules, enemies, terrain: wave.terrain.map((patch) => ({ side: 'enemies', ...patch })) };
}

/** One wave, counted from 0. `drops` are added to its first enemy's. */
export function courseBattle(game: Game, course: Course, waveIndex: number, { drops, gold }: Twist = {}): Ground {
  const wave = game.waves.get(course.waves[waveIndex]);
  const enemies = enemiesOf(game, wave, course, (_, index) => (index === 0 ? { drops, gold } : { gold }));
  const battle = battleOn(game, course, wave, enemies);
  const ground = course.terrain.map((patch): TerrainPatch => ({ side: 'heroes', ...patch }));
  return { ...battle, terrain: [...ground, ...battle.terrain] };
}

/** The stage's own drops ride on its last wave, so that luck and rank raise them too. */
export function stageBattle(game: Game, stage: Stage, waveIndex: number, goldPercent = 100): Ground {
  const isLast = waveIndex === stage.waves.length - 1;
  const drops = isLast ? game.dropsOf(game.regions.get(stage.region).stageDrops) : [];
  return {
    ...courseBattle(game, stage, waveIndex, { drops, gold: [goldPercent] }),
    combatId: `${stage.id}/${waveIndex + 1}`,
  };
}

export function encounterBattle(game: Game, plan: RecordOf<typeof encounterPlan>): Ground {
  const { isElite, shinyCell } = plan;
  const { eliteStrength, eliteGold, shinyGold } = game.settings;
  const stage = game.stages.get(plan.stage);
  const wave = game.waves.get(plan.wave);
  const { eliteDrops, shinyDrops } = game.regions.get(stage.region);
  const deep = depthPercents(game, plan.depth ?? 0);
  const enemies = enemiesOf(game, wave, stage, (cell, index) => {
    const isShiny = cell === shinyCell;
    return {
      strength: [game.tiles.get(plan.tile).strength, isElite ? eliteStrength : 100, deep.strength],
      gold: [isElite ? eliteGold : 100, isShiny ? shinyGold : 100, deep.gold],
      drops: [
        ...(isElite && index === 0 ? game.dropsOf(eliteDrops) : []),
        ...(isShiny ? game.dropsOf(shinyDrops) : []),
      ],
      variant: isShiny ? 'shiny' : isElite ? 'elite' : undefined,
    };
  });
  return battleOn(game, stage, wave, enemies);
}
