import type { RecordedBattle } from '../../../sim/engine.ts';
import { ensureOpen } from '../../features.ts';
import type { Game, Raid } from '../../game.ts';
import { award } from '../../items/prizes.ts';
import { action, ensure } from '../../state/action.ts';
import type { Gains, Save } from '../../state/save.ts';
import { face } from '../facing.ts';
import { furthestStage } from '../stages/progress.ts';

/** Nothing if the table is empty. */
export function raidOfWeek({ raids }: Game, save: Save): Raid | undefined {
  return raids.all.at(save.weeks.last % raids.all.length);
}

export function raidTriesLeft(game: Game, save: Save): number {
  return save.thisWeek.isSpent ? 0 : Math.max(0, game.settings.raidTries - save.thisWeek.raidTries);
}

/** The boss is as strong as the furthest stage cleared, and whole again for each try. */
export const enterRaid = action((game, draft) => {
  ensureOpen(game, draft, 'raid');
  const raid = raidOfWeek(game, draft);
  ensure(raid && raidTriesLeft(game, draft) > 0, {
    en: 'No tries are left this week.',
    ko: '이번 주 도전 횟수를 모두 썼습니다.',
  });
  face(draft, { mode: 'raid', raid: raid.id, stage: furthestStage(game, draft).id });
});

/** Whatever the outcome, the damage counts, as a share of the boss's HP so that it is worth the same at any stage. */
export function settleRaid(game: Game, draft: Save, gains: Gains, { combatants, result }: RecordedBattle): void {
  const week = draft.thisWeek;
  const bossHp = combatants.reduce(
    (sum, { side, kind, maxHp }) => sum + (side === 'enemies' && kind === 'listed' ? maxHp : 0),
    0,
  );
  const before = week.raidPercent;
  week.raidTries++;
  week.raidDamage += result.totalDamage;
  week.raidPercent += (100 * result.totalDamage) / bossHp;
  for (const prize of game.raidPrizes) {
    if (before < prize.percent && prize.percent <= week.raidPercent) award(game, draft, gains, prize);
  }
}
