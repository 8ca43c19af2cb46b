import { enhance, evolve, evolveGold, nextEnhancement } from '../collection/enhance.ts';
import { isOpen } from '../features.ts';
import { isAtCap } from '../heroes/heroes.ts';
import type { Action } from '../state/action.ts';
import { ownedTreasure } from '../town/bonuses.ts';
import { researchGold, study, unmetNeeds } from '../town/research.ts';
import { trainClass, trainingGold } from '../town/training.ts';
import { treasureUpgrade, upgradeTreasure } from '../town/treasures.ts';
import { favourites } from './collecting.ts';
import type { Player } from './player.ts';
import { repeatedly } from './repeatedly.ts';

/** Gold that it keeps for supplies and gear. */
const RESERVE = 1500;
/** It reckons in percent of one hero's stats. These are its guesses for what a table does not give in those terms. */
const WORTH_OF = { evolving: 60, study: 2, treasure: 2 };

interface Investment {
  readonly feature: string;
  readonly action: Action<[id: string]>;
  readonly id: string;
  /** Nothing if there is no more of it. */
  readonly gold: number | undefined;
  readonly worth: number;
}

/** Only what makes its own party stronger. */
function investmentsOf(player: Player): Investment[] {
  const { game, save, memberIds } = player;
  const { enhancePercent, trainingPercent } = game.settings;
  const classes = memberIds.map((id) => save.heroes[id].class);
  const enhancing = memberIds.map((id) => {
    const { gold, chance = 0 } = nextEnhancement(game, save.heroes[id]) ?? {};
    return { feature: 'enhance', action: enhance, id, gold, worth: (enhancePercent * chance) / 100 };
  });
  const evolving = favourites(player).map((id) => {
    const gold = isAtCap(game, save.heroes[id]) ? evolveGold(game, save.heroes[id]) : undefined;
    return { feature: 'evolve', action: evolve, id, gold, worth: WORTH_OF.evolving };
  });
  const training = classes.map((id) => {
    const worth = trainingPercent * classes.filter((other) => other === id).length;
    return { feature: 'training', action: trainClass, id, gold: trainingGold(game, save, id), worth };
  });
  const studies = game.research.all.map((row) => {
    const gold = unmetNeeds(game, save, row).length === 0 ? researchGold(save, row) : undefined;
    return { feature: 'research', action: study, id: row.id, gold, worth: WORTH_OF.study };
  });
  const treasures = game.treasures.all.map(({ id }) => {
    const cost = treasureUpgrade(game, save, id);
    const gold = cost && cost.copies <= (ownedTreasure(save, id)?.copies ?? 0) ? cost.gold : undefined;
    return { feature: 'treasures', action: upgradeTreasure, id, gold, worth: WORTH_OF.treasure };
  });
  return [...enhancing, ...evolving, ...training, ...studies, ...treasures].filter(
    ({ feature, gold, worth }) => gold !== undefined && worth > 0 && isOpen(game, save, feature),
  );
}

/** Buys what gives most for its price, and saves up while that is too dear. */
export function invest(player: Player): void {
  repeatedly(() => {
    const [best] = investmentsOf(player).sort((a, b) => Number(a.gold) / a.worth - Number(b.gold) / b.worth);
    return best !== undefined && Number(best.gold) <= player.save.gold - RESERVE && player.tryTo(best.action, best.id);
  });
}
