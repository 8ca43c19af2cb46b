import { percentOf } from '../../ecs/math.ts';
import { ensureInTown } from '../activities/stages/field.ts';
import type { Game } from '../game.ts';
import { action, addCount, countOf, ensure, ensureCount, pay, snapshotOf } from '../state/action.ts';
import type { Sale, Save } from '../state/save.ts';
import { bank, discardGear, findItem, noGains } from './carried-loot.ts';
import { gearIn } from './equipping.ts';
import { slotOf, wearers } from './gear.ts';

export interface Offer {
  readonly item: string;
  /** For gear. Its options are rolled when it is bought. */
  readonly rarity?: string;
  readonly price: number;
}

export const SALES_REMEMBERED = 10;

const NOT_WANTED = { en: 'The shop does not buy that.', ko: '상점에서 사지 않는 물건입니다.' };

function priceOf(game: Game, item: string, rarity?: string): number {
  const percent = rarity === undefined ? 100 : (game.rarities.find(rarity)?.price ?? 0);
  return percentOf(game.wares.find(item)?.price ?? 0, percent);
}

/** What the shop pays. At 0 it does not buy, which keeps what today's tables do not know. */
export function sellPriceOf(game: Game, item: string, rarity?: string): number {
  return percentOf(priceOf(game, item, rarity), game.settings.sellPercent);
}

/** What this region's town sells. */
export function offersIn(game: Game, region: string): Offer[] {
  const order = (id: string): number => game.content.indexOf('regions', id);
  const sold = game.wares.all.filter(({ soldFrom }) => soldFrom !== undefined && order(soldFrom) <= order(region));
  const rarities = game.rarities.all.filter((rarity) => rarity.sold).map(({ id }) => id);
  return sold.flatMap(({ item }) =>
    (slotOf(game, item) ? rarities : [undefined]).map((rarity) => ({
      item,
      rarity,
      price: priceOf(game, item, rarity),
    })),
  );
}

export const buy = action((game, draft, item: string, rarity?: string) => {
  ensureInTown(game, draft);
  const offer = offersIn(game, draft.place.region).find((each) => each.item === item && each.rarity === rarity);
  ensure(offer, { en: 'That is not sold here.', ko: '여기서는 팔지 않습니다.' });
  ensure(game.wares.get(item).kind !== 'supplies' || draft.supplies < game.settings.mostSupplies, {
    en: 'The party cannot carry more supplies.',
    ko: '보급품을 더 들 수 없습니다.',
  });
  pay(draft, 'gold', offer.price);
  findItem(game, draft, noGains(), item, rarity);
  bank(draft);
});

/** Pays for a sale, and keeps it to be bought back. Several of one item, sold one by one, count as one sale. */
function conclude(draft: Save, sale: Sale): void {
  if (sale.gold === 0) return;
  draft.gold += sale.gold;
  const [last] = draft.sales;
  const soleItemOf = ({ items, gear }: Sale): string | undefined =>
    gear.length === 0 && Object.keys(items).length === 1 ? Object.keys(items)[0] : undefined;
  const item = soleItemOf(sale);
  if (last && item !== undefined && soleItemOf(last) === item) {
    last.gold += sale.gold;
    addCount(last.items, item, sale.items[item]);
  } else {
    draft.sales = [sale, ...draft.sales].slice(0, SALES_REMEMBERED);
  }
}

export const sellGear = action((game, draft, gearIds: readonly string[]) => {
  ensureInTown(game, draft);
  const worn = wearers(snapshotOf(draft));
  const sale: Sale = { gold: 0, items: {}, gear: [] };
  for (const gearId of gearIds) {
    const gear = snapshotOf(gearIn(draft, gearId));
    const price = sellPriceOf(game, gear.item, gear.rarity);
    ensure(price > 0, NOT_WANTED);
    ensure(!worn.has(gearId), { en: 'Take it off first.', ko: '먼저 장비를 해제하세요.' });
    discardGear(draft, gearId);
    sale.gear.push(gear);
    sale.gold += price;
  }
  conclude(draft, sale);
});

function sellItems(game: Game, draft: Save, stacks: readonly (readonly [item: string, count: number])[]): void {
  ensureInTown(game, draft);
  const sale: Sale = { gold: 0, items: {}, gear: [] };
  for (const [item, count] of stacks) {
    const price = sellPriceOf(game, item);
    ensure(price > 0 && countOf(draft.items, item) > 0, NOT_WANTED);
    ensureCount(count, countOf(draft.items, item));
    addCount(draft.items, item, -count);
    addCount(sale.items, item, count);
    sale.gold += price * count;
  }
  conclude(draft, sale);
}

export const sellItem = action((game, draft, item: string, count: number) => sellItems(game, draft, [[item, count]]));

/** Undoes one of the latest sales, for what the shop paid. `position` counts from 0 at the newest. */
export const buyBack = action((game, draft, position: number) => {
  ensureInTown(game, draft);
  const sale = snapshotOf(draft.sales)[position];
  ensure(sale, { en: 'The shop no longer has that.', ko: '상점에 더는 없는 물건입니다.' });
  pay(draft, 'gold', sale.gold);
  for (const [item, count] of Object.entries(sale.items)) addCount(draft.items, item, count);
  for (const gear of sale.gear) draft.gear[`g${draft.nextId++}`] = gear;
  draft.sales.splice(position, 1);
});

/** The stored items whose only use is to be sold, with their counts. */
export function lootOf(game: Game, save: Save): [item: string, count: number][] {
  return Object.entries(save.items).filter(
    ([item]) => game.wares.find(item)?.kind === 'loot' && sellPriceOf(game, item) > 0,
  );
}

export const sellLoot = action((game, draft) => sellItems(game, draft, lootOf(game, draft)));
