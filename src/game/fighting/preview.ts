import { terrainTable } from '../../mods/terrain/table.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { challengeBattles } from '../activities/challenge-battles.ts';
import { rankOf } from '../activities/stages/progress.ts';
import type { Game } from '../game.ts';
import { membersOf, unitOfMember } from '../heroes/party.ts';
import type { Fight, Save } from '../state/save.ts';
import { encounterBattle, type GameBattle, stageBattle } from './battles.ts';

function wavesLeft(game: Game, fight: Fight, heroes: readonly UnitFile[]): GameBattle[] {
  if (fight.kind === 'encounter') return [encounterBattle(game, fight, heroes)];
  if (fight.kind === 'challenge') return challengeBattles(game, fight.challenge, heroes).slice(fight.wave);
  const stage = game.stages.get(fight.stage);
  return stage.waves.map((_, wave) => stageBattle(game, stage, wave, heroes)).slice(fight.wave);
}

/** Whether the player's setting puts this fight in chain mode. */
export function isChainFight({ isChainMode }: Save, fight: Fight): boolean {
  return isChainMode && (fight.kind === 'stage' || (fight.kind === 'challenge' && fight.challenge.mode === 'tower'));
}

export function inChainMode(battle: GameBattle): GameBattle {
  const heroes = battle.heroes.map((hero, index) => (index === 0 ? { ...hero, chainLeader: true } : hero));
  return { ...battle, heroes, rules: { ...battle.rules, chain: true } };
}

/** The battles that are left of a fight, the next one first, with the party as it stands. */
export function battlesOf(game: Game, save: Save, fight: Fight): GameBattle[] {
  const { rankBonus } = rankOf(game, save);
  return wavesLeft(game, fight, membersOf(game, save).map(unitOfMember)).map((battle) => ({ ...battle, rankBonus }));
}

/** What the player may know of them: there is no seed, and no hidden trap. */
export function previewOf(game: Game, save: Save, fight: Fight): GameBattle[] {
  const hidden = game.content.rows(terrainTable).filter(({ trap }) => trap > 0);
  return battlesOf(game, save, fight).map((battle) => ({
    ...(isChainFight(save, fight) ? inChainMode(battle) : battle),
    terrain: battle.terrain.filter(({ type }) => !hidden.some(({ id }) => id === type)),
  }));
}
