import { buyWithMedals, challengeRival, claimLeagues } from '../activities/arena/arena.ts';
import { enterDungeon, openTiers } from '../activities/dungeons/dungeons.ts';
import { enterRaid } from '../activities/raid/raid.ts';
import { enterTower } from '../activities/tower/tower.ts';
import type { Action } from '../state/action.ts';
import { collectPatrol } from '../town/patrol.ts';
import { type Player, repeatedly } from './player.ts';

/** Enters a challenge and fights it. Returns whether that was allowed, and won. */
function wins<Arguments extends unknown[]>(player: Player, enter: Action<Arguments>, ...rest: Arguments): boolean {
  const { defeats } = player;
  if (!player.tryTo(enter, ...rest)) return false;
  player.fightThrough();
  return player.defeats === defeats;
}

export function climbTower(player: Player): void {
  while (wins(player, enterTower));
}

/** Does all that the day allows, and one try at the raid. */
export function doDailies(player: Player): void {
  const { game } = player;
  player.tryTo(collectPatrol, player.now);
  player.tryTo(claimLeagues);
  for (const { id } of game.dungeons.all) {
    for (const { tier } of openTiers(game, player.save).reverse()) {
      repeatedly(() => wins(player, enterDungeon, id, tier));
    }
  }
  wins(player, enterRaid);
  for (const { id } of game.rivals.all) if (!wins(player, challengeRival, id)) break;
  for (const { id } of game.medalShop.all.toReversed()) player.tryTo(buyWithMedals, id);
}
