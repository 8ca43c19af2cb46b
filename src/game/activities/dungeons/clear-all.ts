import { passLacking } from '../../entry/costs.ts';
import { ensure } from '../../state/action.ts';
import type { Progress, ProgressDraft } from '../activity.ts';
import { clearMastered, dungeons, dungeonWinsLeft, masteredTier, openTiers } from './dungeons.ts';

/** Each dungeon that has wins left today, at the highest tier that is mastered there. */
export function masteredToday(progress: Progress): { dungeon: string; tier: number }[] {
  const { game, save } = progress;
  return game.dungeons.all.flatMap(({ id }) => {
    const best = openTiers(game, save).findLast(({ tier }) => tier <= masteredTier(progress, id));
    return best && dungeonWinsLeft(game, save, id) > 0 ? [{ dungeon: id, tier: best.tier }] : [];
  });
}

/** In the table's order, for as long as the entries can be paid. */
export function clearAllMastered(draft: ProgressDraft): void {
  const due = masteredToday(draft);
  ensure(due.length > 0, {
    en: 'No mastered dungeon has a win left today.',
    ko: '오늘 소탕할 수 있는 던전이 없습니다.',
  });
  for (const { dungeon, tier } of due) {
    clearMastered(draft, dungeon, tier);
    if (passLacking(draft.game, draft.save, dungeons.name)) return;
  }
}
