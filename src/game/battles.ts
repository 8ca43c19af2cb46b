import type { Drop } from '../ecs/components.ts';
import { percentOf } from '../ecs/math.ts';
import { SKILL_SLOTS } from '../mods/skills/components.ts';
import { terrainTable } from '../mods/terrain/table.ts';
import type { BattleFile, UnitFile } from '../sim/battle-file.ts';
import { grownStat } from '../sim/read-unit.ts';
import type { Game, Stage, Wave } from './game.ts';
import { membersOf, partySize, unitOfMember } from './party.ts';
import { rankOf } from './progress.ts';
import type { Fight, Save } from './save.ts';
import { coreStats, skillList } from './unit-rows.ts';

const MOST_GOLD = 1e9;

export interface TerrainPatch {
  readonly side: 'heroes' | 'enemies';
  readonly cell: number;
  readonly type: string;
}

/** A battle of the game. It gets its seed only when it is fought. */
export interface GameBattle extends BattleFile {
  readonly terrain: readonly TerrainPatch[];
}

/** What sets one enemy apart from its row. Percents multiply. */
interface Twist {
  readonly strength?: readonly number[];
  readonly gold?: readonly number[];
  readonly drops?: readonly Drop[];
  readonly variant?: 'elite' | 'shiny';
}

function enemiesOf(game: Game, wave: Wave, stage: Stage, twistOf: (cell: number, index: number) => Twist): UnitFile[] {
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

function battleOn(game: Game, stage: Stage, wave: Wave, heroes: readonly UnitFile[], enemies: UnitFile[]): GameBattle {
  const rules = {
    ...Object.fromEntries(stage.rules.map((rule) => [rule, true])),
    ...(enemies.length > partySize(game) && { maxParty: enemies.length }),
  };
  return { rules, heroes, enemies, terrain: wave.terrain.map((patch) => ({ side: 'enemies', ...patch })) };
}

/** One wave of a stage, counted from 0. The stage's own drops ride on the last, so that luck and rank raise them too. */
export function stageBattle(game: Game, stage: Stage, waveIndex: number, heroes: readonly UnitFile[]): GameBattle {
  const wave = game.waves.get(stage.waves[waveIndex]);
  const isLast = waveIndex === stage.waves.length - 1;
  const drops = isLast ? game.dropsOf(game.regions.get(stage.region).stageDrops) : [];
  const enemies = enemiesOf(game, wave, stage, (_, index) => (index === 0 ? { drops } : {}));
  const battle = battleOn(game, stage, wave, heroes, enemies);
  const ground = stage.terrain.map((patch): TerrainPatch => ({ side: 'heroes', ...patch }));
  return { ...battle, combatId: `${stage.id}/${waveIndex + 1}`, terrain: [...ground, ...battle.terrain] };
}

function encounterBattle(game: Game, fight: Fight & { kind: 'encounter' }, heroes: readonly UnitFile[]): GameBattle {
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

/** The battle that a fight would be, with the party as it stands. */
export function battleOf(game: Game, save: Save, fight: Fight): GameBattle {
  const heroes = membersOf(game, save).map(unitOfMember);
  const battle =
    fight.kind === 'stage'
      ? stageBattle(game, game.stages.get(fight.stage), fight.wave, heroes)
      : encounterBattle(game, fight, heroes);
  return { ...battle, rankBonus: rankOf(game, save).rankBonus };
}

/** What the player may know of the fight: this wave and those after it, with no seed and no hidden trap. */
export function previewOf(game: Game, save: Save, fight: Fight): GameBattle[] {
  const hidden = game.content.rows(terrainTable).filter(({ trap }) => trap > 0);
  const fights =
    fight.kind === 'stage'
      ? game.stages
          .get(fight.stage)
          .waves.map((_, wave) => ({ ...fight, wave }))
          .slice(fight.wave)
      : [fight];
  return fights.map((each) => {
    const battle = battleOf(game, save, each);
    return { ...battle, terrain: battle.terrain.filter(({ type }) => !hidden.some(({ id }) => id === type)) };
  });
}
