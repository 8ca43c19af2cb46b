import { booksOwned, booksToTrain, equipBest, sheetWearing, trainSkills, upgradesFor } from '../equipment.ts';
import { canWear, slotOf, wearers } from '../gear.ts';
import { betterRecruit } from '../guidance.ts';
import { powerOf } from '../heroes.ts';
import { swapHero } from '../party.ts';
import { buy, type Offer, offersIn, sellGear, sellLoot, sellPriceOf } from '../shop.ts';
import type { Player } from './player.ts';

const memberIds = ({ save }: Player): string[] => save.party.map(({ hero }) => hero);

/** What can be done anywhere: better gear, and books. */
export function prepareParty(player: Player): void {
  const { game } = player;
  if (upgradesFor(game, player.save, memberIds(player)).length > 0) player.do(equipBest, memberIds(player));
  for (const id of memberIds(player).sort(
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
  while (supplies && player.save.supplies < game.settings.mostSupplies && player.save.gold >= supplies.price) {
    player.do(buy, supplies.item);
  }
  for (const offer of offers.filter(({ item }) => slotOf(game, item))) {
    if (offer.price > player.save.gold || !isUpgrade(player, offer)) continue;
    player.do(buy, offer.item, offer.rarity);
    player.do(equipBest, memberIds(player));
  }
}

export function doTownChores(player: Player): void {
  for (
    let recruit = betterRecruit(player.game, player.save);
    recruit;
    recruit = betterRecruit(player.game, player.save)
  ) {
    player.do(swapHero, recruit.inId, recruit.outId);
  }
  prepareParty(player);
  shop(player);
}
