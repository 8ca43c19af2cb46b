import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { enlist, type HeroKind, rollHeroKind } from '../heroes/heroes.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, ensureCount, pay, snapshotOf } from '../state/action.ts';
import { rollAmong, rollByWeight } from '../state/luck.ts';
import type { Save } from '../state/save.ts';

const MOST_SUMMONS_AT_ONCE = 100;

/** The grades that a summon can give. `weight` is its chance in percent. */
export function summonOdds(game: Game): { grade: number; weight: number }[] {
  const possible = game.grades.all.filter(({ summonWeight }) => summonWeight > 0);
  const total = possible.reduce((sum, { summonWeight }) => sum + summonWeight, 0);
  return possible
    .map(({ id, summonWeight }) => ({ grade: id, weight: (100 * summonWeight) / total }))
    .sort((a, b) => a.grade - b.grade);
}

/** Nothing if the tables have no great summons. */
export function summonsToGreat({ settings }: Game, save: Save): number | undefined {
  return settings.greatSummon > 0 ? Math.max(1, settings.greatSummon - save.summons) : undefined;
}

export const bestGrade = ({ heroes }: Save): number =>
  Object.values(heroes).reduce((best, { grade }) => Math.max(best, grade), 1);

/** It keeps up with the player's best hero, so that a summon is worth having at any point of the game. */
export function greatSummonGrade(game: Game, save: Save): number {
  return Math.max(bestGrade(save) - game.settings.greatSummonBelow, summonOdds(game).at(-1)?.grade ?? 1);
}

export function missingMains(game: Game, save: Save): Game['legends']['all'] {
  const owned = new Set(Object.values(save.heroes).map(({ palette }) => palette));
  return game.legends.all.filter(({ kind, palette }) => kind === 'main' && !owned.has(palette));
}

function rollGreatSummon(game: Game, draft: Save): HeroKind {
  const save = snapshotOf(draft);
  const [grade, mains] = [greatSummonGrade(game, save), missingMains(game, save)];
  return mains.length > 0 ? { ...rollAmong(draft, mains), grade } : rollHeroKind(game, draft, grade);
}

export const summon = action((game, draft, count: number) => {
  ensureOpen(game, draft, 'summon');
  ensureCount(count, MOST_SUMMONS_AT_ONCE);
  const odds = summonOdds(game);
  ensure(odds.length > 0, { en: 'Nobody answers the call.', ko: '소환에 응하는 영웅이 없습니다.' });
  pay(draft, 'gems', count * game.settings.summonGems);
  const heroes = Array.from({ length: count }, () => {
    const isGreat = summonsToGreat(game, draft) === 1;
    draft.summons = isGreat ? 0 : draft.summons + 1;
    const kind = isGreat ? rollGreatSummon(game, draft) : rollHeroKind(game, draft, rollByWeight(draft, odds).grade);
    return enlist(draft, kind);
  });
  draft.report = { kind: 'prize', source: 'summon', gains: { ...noGains(), heroes } };
});
