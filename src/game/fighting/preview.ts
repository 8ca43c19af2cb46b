import { InputError, within } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import type { Opposition, Progress } from '../activities/activity.ts';
import { activityOf } from '../activities/facing.ts';
import { ProgressView } from '../activities/progress.ts';
import { rankOf } from '../activities/stages/progress.ts';
import type { Game } from '../game.ts';
import type { Fight, Save } from '../state/save.ts';
import type { GameBattle } from './battles.ts';

/** Outside the field a fight's prize is its own, so its enemies give no gold, drops or experience. */
export function withoutLoot<Battle extends Opposition>(battle: Battle): Battle {
  return {
    ...battle,
    rules: { ...battle.rules, expPerLevel: 0 },
    enemies: battle.enemies.map((enemy) => ({ ...enemy, gold: 0, drops: [] })),
  };
}

export function wavesLeft(progress: Progress, fight: Fight): GameBattle[] {
  const { game, save } = progress;
  const activity = activityOf(game, fight);
  const heroes = fight.heroes ?? progress.party;
  const { rankBonus } = rankOf(game, save);
  return activity
    .battles(progress, fight.plan)
    .slice(fight.wave)
    .map((battle) => (activity.isInField ? battle : withoutLoot(battle)))
    .map((battle) => ({ heroes, ...(isOnGrid(battle) && { terrain: [] }), ...battle, rankBonus }) as GameBattle);
}

export const isOnGrid = ({ mode }: Row): boolean => mode === undefined || mode === 'grid';

/** Throws if the engine would refuse any of its waves, so that no such fight is ever left waiting. */
export function checkBattles(progress: Progress, fight: Fight): void {
  within(`activity ${fight.activity}`, () => {
    const battles = wavesLeft(progress, fight);
    if (battles.length === 0) throw InputError.at('battles', 'expected at least one');
    progress.engine.pack(battles);
  });
}

/** Whether the player's setting puts this fight in chain mode. */
export function isChainFight(game: Game, { isChainMode }: Save, fight: Fight): boolean {
  return isChainMode && activityOf(game, fight).allowsChain === true;
}

export function inChainMode(battle: GameBattle, leader = 0): GameBattle {
  const heroes = battle.heroes.map((hero, index) => (index === leader ? { ...hero, chainLeader: true } : hero));
  return { ...battle, heroes, rules: { ...battle.rules, chain: true } };
}

/** The battles that are left of a fight, the next one first, with the party as it stands. */
export function battlesOf(game: Game, save: Save, fight: Fight): GameBattle[] {
  return wavesLeft(new ProgressView(game, save), fight);
}

/** What the player may know of them: there is no seed, and no hidden trap. */
export function previewOf(game: Game, save: Save, fight: Fight): GameBattle[] {
  const hidden = game.content.rows(terrainTable).filter(({ trap }) => trap > 0);
  return battlesOf(game, save, fight).map(({ seed: _, ...battle }) => ({
    ...(isChainFight(game, save, fight) ? inChainMode(battle) : battle),
    ...(isOnGrid(battle) && { terrain: battle.terrain.filter(({ type }) => !hidden.some(({ id }) => id === type)) }),
  }));
}
