import { MOST_HP } from '../../../combat/components.ts';
import { decimal, reference } from '../../../content/values.ts';
import { ensureOpen } from '../../features.ts';
import type { Game, Raid } from '../../game.ts';
import { ensure } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';
import { defineSlice } from '../../state/slice.ts';
import { readSlice } from '../../state/stored-slices.ts';
import type { ProgressDraft } from '../activity.ts';
import { defineActivity } from '../activity.ts';
import { asAction } from '../draft.ts';
import { furthestStage } from '../stages/progress.ts';

const tally = decimal(0, Number.MAX_VALUE);

export const raidWeek = defineSlice({
  name: 'raid',
  resets: 'week',
  /** `percent` is of the boss's HP. */
  schema: { tries: tally, damage: tally, percent: tally },
  start: { tries: 0, damage: 0, percent: 0 },
});

/** Nothing if the table is empty. */
export function raidOfWeek({ raids }: Game, save: Save): Raid | undefined {
  return raids.all.at(save.weeks.last % raids.all.length);
}

export function raidTriesLeft(game: Game, save: Save): number {
  return save.thisWeek.isSpent ? 0 : Math.max(0, game.settings.raidTries - readSlice(game, save, raidWeek).tries);
}

/** The boss is as strong as the furthest stage cleared, and whole again for each try. */
export function faceRaid(draft: ProgressDraft): void {
  const { game, save } = draft;
  ensureOpen(game, save, 'raid');
  const due = raidOfWeek(game, save);
  ensure(due && raidTriesLeft(game, save) > 0, {
    en: 'No tries are left this week.',
    ko: '이번 주 도전 횟수를 모두 썼습니다.',
  });
  draft.face(raid, { raid: due.id, stage: furthestStage(game, save).id });
}

export const enterRaid = asAction(faceRaid);

export const raid = defineActivity({
  name: 'raid',
  /** The stage gives the boss its level and strength. */
  plan: { raid: reference('raids'), stage: reference('stages') },
  isScored: true,
  isWeekly: true,
  battles({ game, wave }, plan) {
    const { raidHpTimes, raidRounds } = game.settings;
    const { level, strength } = game.stages.get(plan.stage);
    const battle = wave(game.raids.get(plan.raid).wave, level, strength);
    const enemies = battle.enemies.map((enemy) => ({
      ...enemy,
      maxHp: Math.min(MOST_HP, Number(enemy.maxHp) * raidHpTimes),
    }));
    return [{ ...battle, rules: { ...battle.rules, roundLimit: raidRounds, atRoundLimit: 'draw' }, enemies }];
  },
  /** The damage counts as a share of the boss's HP, so that it is worth the same at any stage. */
  afterBattle(draft, { battle: { combatants, result } }) {
    const week = draft.edit(raidWeek);
    const bossHp = combatants.reduce(
      (sum, { side, kind, maxHp }) => sum + (side === 'enemies' && kind === 'listed' ? maxHp : 0),
      0,
    );
    const before = week.percent;
    week.tries++;
    week.damage += result.totalDamage;
    week.percent += (100 * result.totalDamage) / bossHp;
    for (const prize of draft.game.raidPrizes) {
      if (before < prize.percent && prize.percent <= week.percent) draft.award(prize);
    }
  },
  bot(player) {
    if (player.act(faceRaid)) player.fight();
  },
});
