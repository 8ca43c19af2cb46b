import { ensureOpen } from '../../features.ts';
import { stageBattle } from '../../fighting/battles.ts';
import type { Dungeon, Game, Tier } from '../../game.ts';
import { bookItems } from '../../heroes/skill-training.ts';
import type { Prize } from '../../items/prizes.ts';
import { action, countOf, ensure } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';
import { face } from '../facing.ts';
import { isCleared } from '../stages/progress.ts';

export function openTiers(game: Game, save: Save): Tier[] {
  return game.tiers.all.filter(({ stage }) => isCleared(save, game.stages.get(stage))).sort((a, b) => a.tier - b.tier);
}

export function dungeonWinsLeft(game: Game, save: Save, dungeon: string): number {
  return save.today.isSpent ? 0 : Math.max(0, game.settings.dungeonWins - countOf(save.today.dungeonWins, dungeon));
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
  const enemies = stage.waves.flatMap((_, wave) => stageBattle(game, stage, wave, []).enemies);
  const worthOf = ({ gold = 0, level = 1 }: (typeof enemies)[number]): number =>
    pays === 'gold' ? gold : level * Number(game.engine.rules.expPerLevel);
  return { [pays]: game.settings.dungeonTimes * enemies.reduce((sum, enemy) => sum + worthOf(enemy), 0) };
}

/** Only a win uses up one of the day's entries. */
export const enterDungeon = action((game, draft, dungeon: string, tier: number) => {
  ensureOpen(game, draft, 'dungeons');
  ensure(game.dungeons.find(dungeon) && openTiers(game, draft).some((open) => open.tier === tier), {
    en: 'That dungeon is not open yet.',
    ko: '아직 열리지 않은 던전입니다.',
  });
  ensure(dungeonWinsLeft(game, draft, dungeon) > 0, {
    en: 'That dungeon is done for today.',
    ko: '오늘은 이 던전을 더 깰 수 없습니다.',
  });
  face(draft, { mode: 'dungeon', dungeon, tier });
});
