/** How the bot spends stamina and tickets. While both are off, none of this holds it back. */

import type { GameAction, GamePlayer } from '../activities/activity.ts';
import { asAction } from '../activities/draft.ts';
import { nextStage } from '../activities/stages/progress.ts';
import { stages } from '../activities/stages/stages.ts';
import { visitOf } from '../bot/visits.ts';
import { isOpen } from '../features.ts';
import { leaveFight } from '../fighting/fights.ts';
import type { Game } from '../game.ts';
import { Refused } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import { PASSES, type Pass } from '../tables/entry-costs.ts';
import { purchasePass, purchasesToday } from './buying.ts';
import { capOf, costOf, heldOf, passLacking } from './costs.ts';

/** Of each cap, the share that challenges leave for the stages until the story is over. */
const STORY_SHARE = 0.5;

export const canPayForStage = ({ progress: { game, save } }: GamePlayer): boolean =>
  !passLacking(game, save, stages.name);

/** Gems are for summons, so it buys only to go on with the story, and once a day. Returns whether it can then pay. */
export function topUpForStage(player: GamePlayer): boolean {
  const { game, save } = player.progress;
  const pass = passLacking(game, save, stages.name);
  if (pass && purchasesToday(save, pass) === 0) player.act(purchasePass, pass);
  return canPayForStage(player);
}

function keptForStory(game: Game, save: Save, pass: Pass): number {
  const cost = nextStage(game, save) ? costOf(game, stages.name, pass) : 0;
  return cost > 0 ? Math.max(cost, STORY_SHARE * capOf(game, pass)) : 0;
}

/** What must be left after this activity: the story's part, and an equal share for each that the bot visits later. */
function floorFor(game: Game, save: Save, activity: string, pass: Pass): number {
  const all = [...game.activities.values()];
  const later = all
    .slice(all.findIndex(({ key }) => key === activity) + 1)
    .filter(({ key, feature = '', definition }) => {
      return visitOf(definition) && isOpen(game, save, feature) && costOf(game, key, pass) > 0;
    });
  const [held, kept] = [heldOf(game, save, pass), keptForStory(game, save, pass)];
  const share = Math.max(costOf(game, activity, pass), (held - kept) / (later.length + 1));
  return Math.max(kept, held - share);
}

/** The player to hand to an activity's `bot`: it does nothing that would spend more than that activity's share. */
export function thriftyIn(player: GamePlayer, activity: string): GamePlayer {
  const { game, save } = player.progress;
  const passes = PASSES.filter((pass) => costOf(game, activity, pass) > 0);
  if (passes.length === 0) return player;
  const floors = passes.map((pass) => ({ pass, floor: floorFor(game, save, activity, pass) }));

  function isTooDear(change: GameAction): boolean {
    const before = player.progress.save;
    try {
      const after = asAction(change)(game, before);
      return floors.some(({ pass, floor }) => {
        const left = heldOf(game, after, pass) - (after.fight ? costOf(game, after.fight.activity, pass) : 0);
        return left < Math.min(floor, heldOf(game, before, pass));
      });
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  return {
    get progress() {
      return player.progress;
    },
    act: (change, ...rest) => !isTooDear((draft) => change(draft, ...rest)) && player.act(change, ...rest),
    fight() {
      // One fight may have led straight to another, which nobody asked the price of.
      if (!passLacking(game, player.progress.save, activity)) return player.fight();
      player.act(leaveFight);
      return false;
    },
    sleep: () => player.sleep(),
  };
}
