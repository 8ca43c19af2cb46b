import { powerOf } from '../heroes/heroes.ts';
import { sheetWearing } from '../heroes/party.ts';
import { booksOwned, booksToTrain, trainSkills } from '../heroes/skill-training.ts';
import { equipBest, upgradesFor } from '../items/equipping.ts';
import { canWear, slotOf, wearers } from '../items/gear.ts';
import { buy, type Offer, offersIn, sellGear, sellLoot, sellPriceOf } from '../items/shop.ts';
import { openFoundChests } from '../town/treasures.ts';
import { buildCollection } from './collecting.ts';
import { invest } from './investing.ts';
import type { Player } from './player.ts';
import { repeatedly } from './repeatedly.ts';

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

export function doTownChores(player: Player): void {
  buildCollection(player);
  prepareParty(player);
  shop(player);
  player.tryTo(openFoundChests);
  invest(player);
}
