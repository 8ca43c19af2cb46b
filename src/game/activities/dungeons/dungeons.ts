import { mapOf, reference, whole } from '../../../content/values.ts';
import { repeatedly } from '../../bot/repeatedly.ts';
import { passLacking, payEntry } from '../../entry/costs.ts';
import { ensureOpen } from '../../features.ts';
import { stageBattle } from '../../fighting/battles.ts';
import type { Dungeon, Game, Tier } from '../../game.ts';
import { bookItems } from '../../heroes/skill-training.ts';
import { addCount, countOf, ensure } from '../../state/action.ts';
import { weekdayOf } from '../../state/calendar.ts';
import type { Save } from '../../state/save.ts';
import { defineSlice } from '../../state/slice.ts';
import { readSlice } from '../../state/stored-slices.ts';
import { WEEKDAYS } from '../../tables/challenge-tables.ts';
import type { Prize, Progress, ProgressDraft } from '../activity.ts';
import { defineActivity } from '../activity.ts';
import { asAction } from '../draft.ts';
import { isCleared } from '../stages/progress.ts';

export const dungeonDay = defineSlice({
  name: 'dungeons',
  resets: 'day',
  schema: { wins: mapOf(whole(0, 1e9)) },
  start: { wins: {} },
});

export const dungeonMastery = defineSlice({
  name: 'dungeon-mastery',
  /** By dungeon, the highest tier that has been won with nobody fallen. */
  schema: { tiers: mapOf(whole(1, 100)) },
  start: { tiers: {} },
});

/** It and the tiers below it are mastered. 0 for none. */
export const masteredTier = ({ read }: Progress, dungeon: string): number =>
  countOf(read(dungeonMastery).tiers, dungeon);

export function isOpenToday({ days = [] }: Dungeon, save: Save): boolean {
  return days.length === 0 || days.includes(WEEKDAYS[weekdayOf(save.days.last)]);
}

export function openTiers(game: Game, save: Save): Tier[] {
  return game.tiers.all.filter(({ stage }) => isCleared(save, game.stages.get(stage))).sort((a, b) => a.tier - b.tier);
}

export function dungeonWinsLeft(game: Game, save: Save, dungeon: string): number {
  const { wins } = readSlice(game, save, dungeonDay);
  const isShut = save.today.isSpent || !isOpenToday(game.dungeons.get(dungeon), save);
  return isShut ? 0 : Math.max(0, game.settings.dungeonWins - countOf(wins, dungeon));
}

/** A multiple of all the gold, or all the experience, of the tier's stage. Stages seldom drop a book, so the tier counts those. */
export function dungeonPrize(game: Game, { pays }: Dungeon, tier: Tier): Prize {
  if (pays === 'books')
    return {
      items: bookItems(game)
        .slice(0, 1)
        .flatMap((item) => Array<string>(tier.books).fill(item)),
    };
  const stage = game.stages.get(tier.stage);
  const enemies = stage.waves.flatMap((_, wave) => stageBattle(game, stage, wave).enemies);
  const worthOf = ({ gold = 0, level = 1 }: (typeof enemies)[number]): number =>
    pays === 'gold' ? gold : level * Number(game.engine.rules.expPerLevel);
  return { [pays]: game.settings.dungeonTimes * enemies.reduce((sum, enemy) => sum + worthOf(enemy), 0) };
}

function ensureWinLeft({ game, save }: Progress, dungeon: string, tier: number): void {
  ensureOpen(game, save, 'dungeons');
  ensure(game.dungeons.find(dungeon) && openTiers(game, save).some((open) => open.tier === tier), {
    en: 'That dungeon is not open yet.',
    ko: '아직 열리지 않은 던전입니다.',
  });
  ensure(isOpenToday(game.dungeons.get(dungeon), save), {
    en: 'That dungeon does not open on this day of the week.',
    ko: '오늘은 이 던전이 열리는 요일이 아닙니다.',
  });
  ensure(dungeonWinsLeft(game, save, dungeon) > 0, {
    en: 'That dungeon is done for today.',
    ko: '오늘은 이 던전을 더 깰 수 없습니다.',
  });
}

/** Only a win uses up one of the day's entries. */
export function faceDungeon(draft: ProgressDraft, dungeon: string, tier: number): void {
  ensureWinLeft(draft, dungeon, tier);
  draft.face(dungeons, { dungeon, tier });
}

/** Takes the wins that the day has left in a mastered tier, with no battle, for as long as their entries can be paid. */
export function clearMastered(draft: ProgressDraft, dungeon: string, tier: number): void {
  const { game, save } = draft;
  ensureWinLeft(draft, dungeon, tier);
  ensure(tier <= masteredTier(draft, dungeon), {
    en: 'Win it once with nobody fallen first.',
    ko: '먼저 아무도 쓰러지지 않고 한 번 이기세요.',
  });
  const prize = dungeonPrize(game, game.dungeons.get(dungeon), game.tiers.get(tier));
  let left = Math.min(game.settings.mostRepeats, dungeonWinsLeft(game, save, dungeon));
  do {
    payEntry(game, save, dungeons.name);
    draft.award(prize);
    addCount(draft.edit(dungeonDay).wins, dungeon, 1);
  } while (--left > 0 && !passLacking(game, save, dungeons.name));
}

export const enterDungeon = asAction(faceDungeon);

export const dungeons = defineActivity({
  name: 'dungeons',
  plan: { dungeon: reference('dungeons'), tier: whole(1, 100) },
  battles({ game, wave }, plan) {
    const { stage, strength } = game.tiers.get(plan.tier);
    return [wave(game.dungeons.get(plan.dungeon).wave, game.stages.get(stage).level, strength)];
  },
  prize: ({ game }, { dungeon, tier }) => dungeonPrize(game, game.dungeons.get(dungeon), game.tiers.get(tier)),
  afterBattle(draft, { plan: { dungeon, tier }, isWon, heroes }) {
    if (!isWon) return;
    addCount(draft.edit(dungeonDay).wins, dungeon, 1);
    if (heroes.every(({ hp }) => hp > 0) && tier > masteredTier(draft, dungeon))
      draft.edit(dungeonMastery).tiers[dungeon] = tier;
  },
  bot(player) {
    const { game, save } = player.progress;
    for (const { id } of game.dungeons.all) {
      for (const { tier } of openTiers(game, save).reverse())
        repeatedly(() => player.act(clearMastered, id, tier) || (player.act(faceDungeon, id, tier) && player.fight()));
    }
  },
});
