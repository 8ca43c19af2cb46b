import { enhance, nextEnhancement } from '../collection/enhance.ts';
import { powerOf } from '../heroes/heroes.ts';
import { sheetWearing } from '../heroes/party.ts';
import { booksOwned, booksToTrain, trainSkills } from '../heroes/skill-training.ts';
import { equipBest, upgradesFor } from '../items/equipping.ts';
import { canWear, slotOf, wearers } from '../items/gear.ts';
import { buy, type Offer, offersIn, sellGear, sellLoot, sellPriceOf } from '../items/shop.ts';
import { researchGold, study } from '../town/research.ts';
import { trainClass, trainingGold } from '../town/training.ts';
import { openFoundChests, upgradeTreasure } from '../town/treasures.ts';
import { buildCollection } from './collecting.ts';
import type { Player } from './player.ts';
import { repeatedly } from './repeatedly.ts';

/** Gold that it keeps for supplies and gear. */
const RESERVE = 1500;

/** What can be done anywhere: better gear, and books. */
export function prepareParty(player: Player): void {
  const { game } = player;
  if (upgradesFor(game, player.save, player.memberIds).length > 0) player.do(equipBest, player.memberIds);
  for (const id of player.memberIds.sort(
    (a, b) => player.save.heroes[a].skillLevel - player.save.heroes[b].skillLevel,
  )) {
    const books = booksToTrain(game, player.save.heroes[id]);
    if (books !== undefined && books <= booksOwned(game, player.save)) player.do(trainSkills, id);
  }
}

function isUpgrade({ game, save }: Player, { item, rarity = '' }: Offer): boolean {
  const piece = { item, rarity, options: [] };
  const withPiece = { ...save, gear: { ...save.gear, offered: piece } };
  return save.party.some(({ hero: id }) => {
    const hero = save.heroes[id];
    const powerWith = (gearId?: string): number => powerOf(game, sheetWearing(game, withPiece, hero, gearId));
    return canWear(game, hero, piece) && powerWith('offered') > powerWith();
  });
}

function shop(player: Player): void {
  const { game } = player;
  player.do(sellLoot);
  const worn = wearers(player.save);
  const spare = Object.entries(player.save.gear).filter(
    ([id, { item, rarity }]) => !worn.has(id) && sellPriceOf(game, item, rarity) > 0,
  );
  player.do(
    sellGear,
    spare.map(([id]) => id),
  );

  const offers = offersIn(game, player.save.place.region).toSorted((a, b) => b.price - a.price);
  const supplies = offers.find(({ item }) => game.wares.get(item).kind === 'supplies');
  if (supplies) {
    repeatedly(() => player.save.supplies < game.settings.mostSupplies && player.tryTo(buy, supplies.item));
  }
  for (const offer of offers.filter(({ item }) => slotOf(game, item))) {
    if (offer.price > player.save.gold || !isUpgrade(player, offer)) continue;
    player.do(buy, offer.item, offer.rarity);
    player.do(equipBest, player.memberIds);
  }
}

/** Spends what is over the reserve on whatever lasting bonus is cheapest. */
function invest(player: Player): void {
  const { game } = player;
  for (;;) {
    const { save } = player;
    const classes = player.memberIds.map((id) => save.heroes[id].class);
    const options = [
      ...player.memberIds.map((id) => ({ action: enhance, id, gold: nextEnhancement(game, save.heroes[id])?.gold })),
      ...classes.map((id) => ({ action: trainClass, id, gold: trainingGold(game, save, id) })),
      ...game.research.all.map((row) => ({ action: study, id: row.id, gold: researchGold(save, row) })),
    ];
    const affordable = options.filter(({ gold = Number.POSITIVE_INFINITY }) => gold <= save.gold - RESERVE);
    affordable.sort((a, b) => Number(a.gold) - Number(b.gold));
    if (!affordable.some(({ action, id }) => player.tryTo(action, id))) return;
  }
}

export function doTownChores(player: Player): void {
  buildCollection(player);
  prepareParty(player);
  shop(player);
  player.tryTo(openFoundChests);
  for (const id of Object.keys(player.save.treasures)) player.tryTo(upgradeTreasure, id);
  invest(player);
}
