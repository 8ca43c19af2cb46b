import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { buyBack, SALES_REMEMBERED } from '../../game/items/shop.ts';
import type { Sale } from '../../game/state/save.ts';
import { Gold } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { ItemIcon, itemName } from '../items/item-icon.tsx';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

const MOST_NAMED = 3;

function contentsOf(game: Game, { items, gear }: Sale): string {
  const names = [
    ...Object.entries(items).map(([item, count]) => `${itemName(game, item, undefined)} ×${count}`),
    ...gear.map(({ item, rarity }) => itemName(game, item, rarity)),
  ];
  const values = { names: names.slice(0, MOST_NAMED).join(', '), more: names.length - MOST_NAMED };
  return values.more > 0 ? say({ en: '{names} and {more} more', ko: '{names} 외 {more}개' }, values) : values.names;
}

export function BuyingBack({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;

  async function take(position: number, name: string): Promise<void> {
    if (await play(session, buyBack, position))
      toast(say({ en: 'Bought back: {name}', ko: '되사기 완료: {name}' }, { name }));
  }

  return (
    <div class="panel-scroll">
      <p class="panel-note">
        {say(
          {
            en: 'The shop keeps your last {count} sales, and returns them for what it paid.',
            ko: '상점은 최근 판매 {count}건을 보관하며, 판 값 그대로 돌려줍니다.',
          },
          { count: SALES_REMEMBERED },
        )}
      </p>
      {save.sales.length === 0 && (
        <p class="panel-empty">{say({ en: 'You have sold nothing yet.', ko: '아직 판 물건이 없습니다.' })}</p>
      )}
      <ul class="entries in-columns">
        {save.sales.map((sale, position) => {
          const name = contentsOf(game, sale);
          return (
            <li key={position} class="entry">
              <ItemIcon game={game} item={sale.gear[0]?.item ?? Object.keys(sale.items)[0]} />
              <b class="entry-text">{name}</b>
              <button
                type="button"
                class="button price"
                aria-disabled={sale.gold > save.gold}
                onClick={() => take(position, name)}
              >
                <span class="visually-hidden">{say({ en: 'Buy back {name}', ko: '{name} 되사기' }, { name })}</span>
                <Gold amount={sale.gold} />
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
