import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  countOf,
  type Game,
  lootOf,
  type Save,
  sellGear,
  sellItem,
  sellLoot,
  sellPriceOf,
  wearers,
} from '../../game/index.ts';
import { noGains } from '../../game/items/carried-loot.ts';
import { Gold, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { GainsList } from '../items/gains-list.tsx';
import { itemName, KindIcon, rarityColor } from '../items/item-icon.tsx';
import { ItemSummary } from '../items/item-summary.tsx';
import { language, say } from '../language.ts';
import { Sheet } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';

interface Lot {
  readonly rarity: string;
  readonly gearIds: string[];
  price: number;
}

/** The gear that nobody wears, by rarity. */
function lotsOf(game: Game, save: Save): Lot[] {
  const worn = wearers(save);
  const lots = new Map(game.rarities.all.map(({ id }): [string, Lot] => [id, { rarity: id, gearIds: [], price: 0 }]));
  for (const [id, { item, rarity }] of Object.entries(save.gear)) {
    const price = sellPriceOf(game, item, rarity);
    const lot = lots.get(rarity);
    if (!lot || price === 0 || worn.has(id)) continue;
    lot.gearIds.push(id);
    lot.price += price;
  }
  return [...lots.values()].filter(({ gearIds }) => gearIds.length > 0);
}

function lotName(game: Game, { rarity, gearIds }: Lot): string {
  return say(
    { en: '{rarity} gear ×{count}', ko: '{rarity} 장비 ×{count}' },
    { rarity: nameIn(game, 'rarities', rarity), count: gearIds.length },
  );
}

function Confirmation({ session, lot, onBack }: { session: Session; lot: Lot; onBack: () => void }): JSX.Element {
  const { game, save } = session;
  const sell = (
    <button type="button" class="button primary" onClick={() => play(session, sellGear, lot.gearIds).then(onBack)}>
      {say(
        { en: 'Sell for {price} gold', ko: '{price}골드에 판매' },
        { price: lot.price.toLocaleString(language.value) },
      )}
    </button>
  );
  return (
    <Sheet
      title={say({ en: 'Sell {lot}?', ko: '{lot}, 모두 팔까요?' }, { lot: lotName(game, lot) })}
      actions={sell}
      onBack={onBack}
    >
      <div class="panel-scroll confirmation">
        <GainsList game={game} save={save.value} gains={{ ...noGains(), gear: lot.gearIds }} />
        <p class="panel-note">
          {say({
            en: 'Worn gear is left out. The latest sales can be bought back.',
            ko: '착용 중인 장비는 팔지 않습니다. 최근에 판 물건은 되살 수 있습니다.',
          })}
        </p>
      </div>
    </Sheet>
  );
}

export function Selling({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [asked, setAsked] = useState<Lot>();
  const lots = useMemo(() => lotsOf(game, save), [game, save]);
  // A sold-out item keeps its row, or one tap too many would sell the item that moved up.
  const [items] = useState(() => Object.keys(save.items).filter((item) => sellPriceOf(game, item) > 0));
  const lootPrice = lootOf(game, save).reduce((sum, [item, count]) => sum + sellPriceOf(game, item) * count, 0);
  return (
    <div class="panel-scroll">
      <div class="panel-bar">
        <h4 class="panel-heading">{say({ en: 'Items', ko: '아이템' })}</h4>
        <button
          type="button"
          class={lootPrice > 0 ? 'button primary' : 'button'}
          aria-disabled={lootPrice === 0}
          onClick={() => play(session, sellLoot)}
        >
          {say(
            { en: 'Sell all loot · {lootPrice} gold', ko: '전리품 모두 판매 · {lootPrice}골드' },
            { lootPrice: lootPrice.toLocaleString(language.value) },
          )}
        </button>
      </div>
      {items.length === 0 && (
        <p class="panel-note">
          {say({
            en: 'Nothing to sell. Monsters drop loot.',
            ko: '팔 아이템이 없습니다. 전리품은 몬스터가 떨어뜨립니다.',
          })}
        </p>
      )}
      <ul class="entries in-columns">
        {items.map((item) => (
          <li key={item} class="entry">
            <ItemSummary game={game} item={item} count={countOf(save.items, item)} />
            <button
              type="button"
              class="button price"
              data-repeats
              disabled={countOf(save.items, item) === 0}
              onClick={() => play(session, sellItem, item, 1)}
            >
              <span class="visually-hidden">
                {say({ en: 'Sell one {name}', ko: '{name} 하나 판매' }, { name: itemName(game, item, undefined) })}
              </span>
              <Gold amount={sellPriceOf(game, item)} sign="+" />
            </button>
          </li>
        ))}
      </ul>
      <h4 class="panel-heading">{say({ en: 'Spare gear, by rarity', ko: '남는 장비 한꺼번에 판매' })}</h4>
      {lots.length === 0 && (
        <p class="panel-note">{say({ en: 'There is no spare gear.', ko: '남는 장비가 없습니다.' })}</p>
      )}
      <ul class="entries in-columns">
        {lots.map((lot) => (
          <li key={lot.rarity}>
            <button type="button" class="entry" onClick={() => setAsked(lot)}>
              <KindIcon kind="weapon" color={rarityColor(game, lot.rarity)} />
              <b class="entry-text" style={{ color: rarityColor(game, lot.rarity) }}>
                {lotName(game, lot)}
              </b>
              <Gold amount={lot.price} sign="+" />
            </button>
          </li>
        ))}
      </ul>
      {asked && <Confirmation session={session} lot={asked} onBack={() => setAsked(undefined)} />}
    </div>
  );
}
