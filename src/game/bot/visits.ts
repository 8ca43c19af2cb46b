import type { Activity, GamePlayer } from '../activities/activity.ts';
import { arena } from '../activities/arena/arena.ts';
import { spendMedals, takeLeaguePrizes } from '../activities/arena/prizes.ts';
import { faceRival } from '../activities/arena/rivals.ts';
import { repeatedly } from './repeatedly.ts';

/** It is apart from the arena's definition because every page loads that, and this brings the rivals' search along. */
function visitArena(player: GamePlayer): void {
  const { game } = player.progress;
  player.act(({ save }) => takeLeaguePrizes(game, save));
  // The best prizes first, in case its time runs out.
  for (const { id } of game.rivals.all.toReversed()) if (player.act(faceRival, id)) player.fight();
  for (const { id } of game.medalShop.all.toReversed())
    repeatedly(() => player.act(({ save }) => spendMedals(game, save, id)));
}

/** What the bot does in an activity each day, if anything. */
export const visitOf = (activity: Activity): Activity['bot'] =>
  activity === (arena as Activity) ? visitArena : activity.bot?.bind(activity);
