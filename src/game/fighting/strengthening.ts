import { dismissReport } from '../activities/stages/field.ts';
import { expToReach, spendExp } from '../collection/experience.ts';
import type { Game } from '../game.ts';
import { isUsable, levelCap, powerOf, sheetOf } from '../heroes/heroes.ts';
import { arrange, swapHero } from '../heroes/party.ts';
import { trainSkills } from '../heroes/skill-training.ts';
import { equipBest } from '../items/equipping.ts';
import { slotOf } from '../items/gear.ts';
import { buy, offersIn } from '../items/shop.ts';
import { action, ensure } from '../state/action.ts';
import type { Formation, Save } from '../state/save.ts';
import { retryStage } from './repeats.ts';

/** A way to be stronger for the next attempt. All but `levels` can be done at once. */
export type Strengthening =
  | { readonly kind: 'equip' }
  | { readonly kind: 'train'; readonly heroId: string }
  | { readonly kind: 'recruit'; readonly inId: string; readonly outId: string }
  | { readonly kind: 'buy'; readonly item: string; readonly rarity?: string; readonly price: number }
  | { readonly kind: 'levels'; readonly levels: number };

const MOST_RECRUITS = 4;
const LEVELS_TRIED = [1, 2, 3, 5, 10, 20];

const memberIds = ({ party }: Save): string[] => party.map(({ hero }) => hero);

/** Only for asking what would happen: levels have to be earned. */
const withLevels = action((game, draft, levels: number) => {
  for (const hero of memberIds(draft).map((id) => draft.heroes[id])) {
    hero.level = Math.max(hero.level, Math.min(levelCap(game, hero.grade), hero.level + levels));
  }
});

/** Whether the experience pool has something for this hero. */
export const gainsFromPool = (game: Game, save: Save, heroId: string): boolean =>
  save.expPool > 0 && expToReach(game, save.heroes[heroId]) > 0;

/** A hero from the bench is usually of a low level, and would not be worth trying as they are. */
function withPoolSpentOn(game: Game, save: Save, heroId: string): Save {
  return gainsFromPool(game, save, heroId) ? dismissReport(game, spendExp(game, save, [heroId])) : save;
}

export function strengthened(game: Game, save: Save, step: Strengthening): Save {
  switch (step.kind) {
    case 'equip':
      return equipBest(game, save, memberIds(save));
    case 'train':
      return trainSkills(game, save, step.heroId);
    case 'recruit':
      return swapHero(game, withPoolSpentOn(game, save, step.inId), step.inId, step.outId);
    case 'buy':
      return equipBest(game, buy(game, save, step.item, step.rarity), memberIds(save));
    case 'levels':
      return withLevels(game, save, step.levels);
  }
}

function strongestOnBench(game: Game, save: Save): string[] {
  const members = memberIds(save);
  return Object.entries(save.heroes)
    .filter(([id, hero]) => !members.includes(id) && isUsable(game, hero))
    .map(([id, hero]) => ({ id, power: powerOf(game, sheetOf(game, hero)) }))
    .sort((a, b) => b.power - a.power)
    .slice(0, MOST_RECRUITS)
    .map(({ id }) => id);
}

/** In groups, the cheapest first. The rules may refuse any of them. */
export function waysToStrengthen(game: Game, save: Save): Strengthening[][] {
  const members = memberIds(save);
  const recruits = strongestOnBench(game, save).flatMap((inId) =>
    members.map((outId): Strengthening => ({ kind: 'recruit', inId, outId })),
  );
  const gear = offersIn(game, save.place.region).filter(({ item }) => slotOf(game, item));
  return [
    [{ kind: 'equip' }],
    [...members.map((heroId): Strengthening => ({ kind: 'train', heroId })), ...recruits],
    gear.map((offer) => ({ kind: 'buy', ...offer })),
    ...LEVELS_TRIED.map((levels): Strengthening[] => [{ kind: 'levels', levels }]),
  ];
}

/** From the result of a stage that was not won: takes this formation and this step, and faces the first wave again. */
export function retryWith(game: Game, save: Save, stageId: string, formation: Formation, step?: Strengthening): Save {
  ensure(step?.kind !== 'levels', { en: 'Levels have to be earned.', ko: '레벨은 직접 올려야 합니다.' });
  const arranged = arrange(game, dismissReport(game, save), formation);
  return retryStage(game, step ? strengthened(game, arranged, step) : arranged, stageId);
}
