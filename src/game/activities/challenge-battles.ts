import { MOST_HP } from '../../combat/components.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { type Course, courseBattle, type GameBattle } from '../fighting/battles.ts';
import type { Game } from '../game.ts';
import { partySize } from '../heroes/party.ts';
import type { Challenge } from '../state/save.ts';
import { areKnownChampions } from './arena/arena.ts';
import { enemiesOfChampions } from './arena/champions.ts';

const PLAIN_GROUND = { terrain: [], rules: [] };

/** Whether today's tables still have all that the challenge names. */
export function isKnownChallenge(game: Game, challenge: Challenge): boolean {
  switch (challenge.mode) {
    case 'tower':
      return game.tower.find(challenge.floor) !== undefined;
    case 'dungeon':
      return Boolean(game.dungeons.find(challenge.dungeon) && game.tiers.find(challenge.tier));
    case 'raid':
      return Boolean(game.raids.find(challenge.raid) && game.stages.find(challenge.stage));
    case 'arena':
      return game.rivals.find(challenge.rival) !== undefined && areKnownChampions(game, challenge.party);
    case 'friend':
      return areKnownChampions(game, challenge.party);
  }
}

function wavesOfCourse(game: Game, course: Course, heroes: readonly UnitFile[]): GameBattle[] {
  return course.waves.map((_, wave) => courseBattle(game, course, wave, heroes));
}

function raidBattle(
  game: Game,
  { raid, stage }: Challenge & { mode: 'raid' },
  heroes: readonly UnitFile[],
): GameBattle {
  const { raidHpTimes, raidRounds } = game.settings;
  const { level, strength } = game.stages.get(stage);
  const battle = courseBattle(
    game,
    { ...PLAIN_GROUND, level, strength, waves: [game.raids.get(raid).wave] },
    0,
    heroes,
  );
  return {
    ...battle,
    rules: { ...battle.rules, roundLimit: raidRounds, atRoundLimit: 'draw' },
    enemies: battle.enemies.map((enemy) => ({ ...enemy, maxHp: Math.min(MOST_HP, Number(enemy.maxHp) * raidHpTimes) })),
  };
}

function wavesOf(game: Game, challenge: Challenge, heroes: readonly UnitFile[]): GameBattle[] {
  switch (challenge.mode) {
    case 'tower':
      return wavesOfCourse(game, game.tower.get(challenge.floor), heroes);
    case 'dungeon': {
      const { stage, strength } = game.tiers.get(challenge.tier);
      const waves = [game.dungeons.get(challenge.dungeon).wave];
      return wavesOfCourse(game, { ...PLAIN_GROUND, level: game.stages.get(stage).level, strength, waves }, heroes);
    }
    case 'raid':
      return [raidBattle(game, challenge, heroes)];
    default: {
      const strength = challenge.mode === 'arena' ? game.rivals.get(challenge.rival).strength : 100;
      const enemies = enemiesOfChampions(game, challenge.party, strength);
      return [
        { rules: enemies.length > partySize(game) ? { maxParty: enemies.length } : {}, heroes, enemies, terrain: [] },
      ];
    }
  }
}

/** Every wave of a challenge. Its prize is its own, so its enemies give no gold, drops or experience. */
export function challengeBattles(game: Game, challenge: Challenge, heroes: readonly UnitFile[]): GameBattle[] {
  return wavesOf(game, challenge, heroes).map((battle) => ({
    ...battle,
    rules: { ...battle.rules, expPerLevel: 0 },
    enemies: battle.enemies.map((enemy) => ({ ...enemy, gold: 0, drops: [] })),
  }));
}
