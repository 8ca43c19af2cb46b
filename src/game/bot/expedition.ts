import { closeRun, hardestOpen, moveAction, setOutAfresh } from '../../expedition/actions.ts';
import { expedition, expeditionLog } from '../../expedition/activity.ts';
import { playRunWith } from '../../expedition/bot.ts';
import { isPlayable, type RunView } from '../../expedition/run.ts';
import { costOf } from '../entry/costs.ts';
import { isOpen } from '../features.ts';
import { fight } from '../fighting/fights.ts';
import { arrange, formationOf } from '../heroes/party.ts';
import { PASSES } from '../tables/entry-costs.ts';
import type { Player } from './player.ts';

/** One whole run on the player's own save, if Expedition is open. It is here so that the page need not load its bot. */
export function playExpedition(player: Player): void {
  const { game } = player;
  if (!isOpen(game, player.save, expedition.name) || !isPlayable(game)) return;
  // It could be stranded halfway.
  if (PASSES.some((pass) => costOf(game, expedition.name, pass) > 0)) return;
  if (!player.act(setOutAfresh, hardestOpen(player.progress))) return;
  // Weighing every card would take longer than all else in a campaign.
  playRunWith(player.progress, 'random', {
    read: () => player.progress.read(expeditionLog).run as RunView,
    make: (move, ...rest) => player.act(moveAction(move), ...rest),
    fight({ heroes }) {
      player.do(
        arrange,
        formationOf(player.save).map(({ hero }, index) => ({ hero, cell: heroes[index].cell })),
      );
      player.do(fight);
    },
  });
  player.act(closeRun);
}
