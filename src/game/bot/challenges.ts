import type { Action } from '../action.ts';
import { buyWithMedals, challengeRival, claimLeagues } from '../challenges/arena.ts';
import { enterDungeon, openTiers } from '../challenges/dungeons.ts';
import { enterRaid } from '../challenges/raid.ts';
import { enterTower } from '../challenges/tower.ts';
import { collectPatrol } from '../town/patrol.ts';
import type { Player } from './player.ts';

/** It meets only the weakest few rivals, as medals do little for the campaign. */
const RIVALS_A_DAY = 4;

/** Enters a challenge and fights it. Returns whether that was allowed, and won. */
function wins<Arguments extends unknown[]>(player: Player, enter: Action<Arguments>, ...rest: Arguments): boolean {
  const { defeats } = player;
  if (!player.tryTo(enter, ...rest)) return false;
  player.fightThrough();
  return player.defeats === defeats;
}

/** Climbs until it loses, or has done this many floors. */
export function climbTower(player: Player, floors: number): void {
  for (let floor = 0; floor < floors && wins(player, enterTower); floor++);
}

/** Does what the day and the week still allow, within about this many battles. */
export function doDailies(player: Player, battles: number): void {
  const { game } = player;
  const limit = player.save.battles + battles;
  const hasTime = (): boolean => player.save.battles < limit;
  player.tryTo(collectPatrol, player.now);
  player.tryTo(claimLeagues);
  for (const { id } of game.dungeons.all) {
    for (const { tier } of openTiers(game, player.save).reverse()) {
      while (hasTime() && wins(player, enterDungeon, id, tier));
    }
  }
  if (hasTime()) wins(player, enterRaid);
  for (const { id } of game.rivals.all.slice(0, RIVALS_A_DAY)) if (hasTime()) wins(player, challengeRival, id);
  for (const { id, exp } of game.medalShop.all) if (exp > 0) player.tryTo(buyWithMedals, id);
}
