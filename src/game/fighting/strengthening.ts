import { dismissReport } from '../activities/stages/field.ts';
import { expToReach, spendExp } from '../collection/experience.ts';
import type { Game } from '../game.ts';
import { isUsable, levelCap, powerOf, sheetOf } from '../heroes/heroes.ts';
import { arrange, swapHero } from '../heroes/party.ts';
import { trainSkills } from '../heroes/skill-training.ts';
import { equip, equipBest } from '../items/equipping.ts';
import { buy } from '../items/shop.ts';
import { action, ensure } from '../state/action.ts';
import type { Formation, Save } from '../state/save.ts';
import { trainClass } from '../town/training.ts';
import { retryStage } from './repeats.ts';

/** A way to be stronger for the next attempt. `level` spends the experience pool, while `levels` have to be earned. */
export type Strengthening =
  | { readonly kind: 'equip' }
  | { readonly kind: 'lead'; readonly heroId: string }
  | { readonly kind: 'train'; readonly heroId: string }
  | { readonly kind: 'trainClass'; readonly class: string }
  | { readonly kind: 'recruit'; readonly inId: string; readonly outId: string }
  | {
      readonly kind: 'buy';
      readonly item: string;
      readonly rarity?: string;
      readonly price: number;
      readonly heroId: string;
    }
  | { readonly kind: 'level'; readonly heroIds: readonly string[]; readonly level: number }
  | { readonly kind: 'levels'; readonly levels: number };

/** Anything that a player could do before the next attempt. */
export type Step = Strengthening | { readonly kind: 'move'; readonly formation: Formation };

const MOST_RECRUITS = 4;

export const memberIds = ({ party }: Save): string[] => party.map(({ hero }) => hero);

/** Those of a formation who do not stand there yet. */
export const movedIn = ({ party }: Save, formation: Formation): Formation =>
  formation.filter(({ hero, cell }) => !party.some((member) => member.hero === hero && member.cell === cell));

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

function withPieceBought(game: Game, save: Save, step: Extract<Step, { kind: 'buy' }>): Save {
  const bought = buy(game, save, step.item, step.rarity);
  const piece = Object.keys(bought.gear).find((id) => !Object.hasOwn(save.gear, id));
  return equip(game, bought, step.heroId, String(piece));
}

export function strengthened(game: Game, save: Save, step: Step): Save {
  switch (step.kind) {
    case 'move':
      return arrange(game, save, step.formation);
    case 'lead':
      return arrange(
        game,
        save,
        save.party.toSorted((a, b) => Number(b.hero === step.heroId) - Number(a.hero === step.heroId)),
      );
    case 'equip':
      return equipBest(game, save, memberIds(save));
    case 'train':
      return trainSkills(game, save, step.heroId);
    case 'trainClass':
      return trainClass(game, save, step.class);
    case 'recruit':
      return swapHero(game, withPoolSpentOn(game, save, step.inId), step.inId, step.outId);
    case 'buy':
      return withPieceBought(game, save, step);
    case 'level':
      return dismissReport(game, spendExp(game, save, step.heroIds, step.level));
    case 'levels':
      return withLevels(game, save, step.levels);
  }
}

export function strongestOnBench(game: Game, save: Save): string[] {
  const members = memberIds(save);
  return Object.entries(save.heroes)
    .filter(([id, hero]) => !members.includes(id) && isUsable(game, hero))
    .map(([id, hero]) => ({ id, power: powerOf(game, sheetOf(game, hero)) }))
    .sort((a, b) => b.power - a.power)
    .slice(0, MOST_RECRUITS)
    .map(({ id }) => id);
}

/** From the result of a fight that was not won: takes this formation and this step. */
export function takeAdvice(game: Game, save: Save, formation: Formation, step?: Strengthening): Save {
  ensure(step?.kind !== 'levels', { en: 'Levels have to be earned.', ko: '레벨은 직접 올려야 합니다.' });
  const arranged = arrange(game, dismissReport(game, save), formation);
  return step ? strengthened(game, arranged, step) : arranged;
}

/** The same for a stage, whose first wave it then faces again. */
export function retryWith(game: Game, save: Save, stageId: string, formation: Formation, step?: Strengthening): Save {
  return retryStage(game, takeAdvice(game, save, formation, step), stageId);
}
