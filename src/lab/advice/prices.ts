import { sumOf } from '../../ecs/math.ts';
import { furthestStage } from '../../game/activities/stages/progress.ts';
import { expToReach } from '../../game/collection/experience.ts';
import { stageBattle } from '../../game/fighting/battles.ts';
import { memberIds, type Step } from '../../game/fighting/strengthening.ts';
import type { Game } from '../../game/game.ts';
import { bookItems, booksOwned, booksToTrain } from '../../game/heroes/skill-training.ts';
import { action, addCount } from '../../game/state/action.ts';
import type { Save } from '../../game/state/save.ts';
import { trainingGold } from '../../game/town/training.ts';
import type { Price } from '../answers.ts';

const FREE: Price = { gold: 0, books: 0, exp: 0 };

export function priceOf(game: Game, save: Save, step: Step): Price {
  const { heroes } = save;
  switch (step.kind) {
    case 'buy':
      return { ...FREE, gold: step.price };
    case 'trainClass':
      return { ...FREE, gold: trainingGold(game, save, step.class) ?? 0 };
    case 'train':
      return { ...FREE, books: booksToTrain(game, heroes[step.heroId]) ?? 0 };
    case 'recruit':
      return { ...FREE, exp: Math.min(save.expPool, expToReach(game, heroes[step.inId])) };
    case 'level':
      return { ...FREE, exp: sumOf(step.heroIds.map((id) => expToReach(game, heroes[id], step.level))) };
    case 'levels': {
      const needs = memberIds(save).map((id) => expToReach(game, heroes[id], heroes[id].level + step.levels));
      return { ...FREE, exp: sumOf(needs) };
    }
    default:
      return FREE;
  }
}

export const canPay = (game: Game, save: Save, { gold, books, exp }: Price): boolean =>
  gold <= save.gold && books <= booksOwned(game, save) && exp <= save.expPool;

/** For trying what the player cannot pay for yet. */
export const withMeans = action((game, draft, { gold, books }: Price) => {
  draft.gold = Math.max(draft.gold, gold);
  const [book] = bookItems(game);
  if (book !== undefined) addCount(draft.items, book, Math.max(0, books - booksOwned(game, draft)));
});

/** A book counts at the shop's price, and experience at the gold that the furthest stage pays beside as much of it. */
export function costOf(game: Game, save: Save, { gold, books, exp }: Price): number {
  const stage = furthestStage(game, save);
  const enemies = stage.waves.flatMap((_, wave) => stageBattle(game, stage, wave).enemies);
  const goldPaid = sumOf(enemies.map((enemy) => Number(enemy.gold)));
  const expPaid = enemies.length * stage.level * Number(game.engine.rules.expPerLevel) * save.party.length;
  const goldPerBook = game.wares.find(bookItems(game)[0])?.price ?? 0;
  return Math.ceil(gold + books * Math.max(1, goldPerBook) + (exp * Math.max(1, goldPaid)) / Math.max(1, expPaid));
}
