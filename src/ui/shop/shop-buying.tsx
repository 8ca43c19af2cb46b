import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buy, canWear, countOf, type Game, type Gear, type Offer, offersIn, type Save } from '../../game/index.ts';
import { Gold, heroName } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { Change } from '../heroes/comparison.tsx';
import { Face } from '../heroes/hero-summary.tsx';
import { POWER, powerWearing } from '../heroes/stats.ts';
import { GearSheet } from '../items/gear-sheet.tsx';
import { GearSummary } from '../items/gear-summary.tsx';
import { itemName } from '../items/item-icon.tsx';
import { ItemSummary } from '../items/item-summary.tsx';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const TRIED_ON = 'tried-on';

/** The members whose power a piece would raise. */
function Gainers({ game, save, gear }: { game: Game; save: Save; gear: Gear }): JSX.Element {
  const gainers = save.party.flatMap(({ hero: id }) => {
    const hero = save.heroes[id];
    if (!canWear(game, hero, gear)) return [];
    const worn = Object.values(hero.gear).map((gearId) => [gearId, save.gear[gearId]]);
    const fitting = { ...save, gear: { ...Object.fromEntries(worn), [TRIED_ON]: gear } };
    const gain = powerWearing(game, fitting, hero, TRIED_ON) - powerWearing(game, save, hero);
    return gain > 0 ? [{ id, hero, gain }] : [];
  });
  return (
    <span class="entry-line gainers">
      {say(gainers.length > 0 ? POWER : { en: 'Adds no power to the party', ko: '파티의 전투력은 오르지 않습니다' })}
      {gainers.map(({ id, hero, gain }) => (
        <span key={id} class="with-icon" title={heroName(game, hero)}>
          <Face game={game} hero={hero} />
          <span class="visually-hidden">{heroName(game, hero)}</span>
          <Change by={gain} />
        </span>
      ))}
    </span>
  );
}

function OfferSummary({ game, save, offer: { item, rarity } }: { game: Game; save: Save; offer: Offer }): JSX.Element {
  if (rarity === undefined) {
    const isSupplies = game.wares.get(item).kind === 'supplies';
    const owned = isSupplies ? `${save.supplies} / ${game.settings.mostSupplies}` : countOf(save.items, item);
    return (
      <ItemSummary game={game} item={item}>
        <span class="entry-line">{say({ en: 'You have {owned}', ko: '보유 {owned}' }, { owned })}</span>
      </ItemSummary>
    );
  }
  const gear = { item, rarity, options: [] };
  const { options } = game.rarities.get(rarity);
  return (
    <GearSummary
      game={game}
      gear={gear}
      more={
        options > 0 ? say({ en: 'Random bonus ×{options}', ko: '무작위 옵션 {options}개' }, { options }) : undefined
      }
    >
      <Gainers game={game} save={save} gear={gear} />
    </GearSummary>
  );
}

export function Buying({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [bought, setBought] = useState<string>();
  const age = ({ item }: Offer): number => game.content.indexOf('regions', game.wares.get(item).soldFrom ?? '');
  // What is used up comes first, and then the gear that is new in this town.
  const offers = offersIn(game, save.place.region).sort(
    (a, b) => Number(a.rarity !== undefined) - Number(b.rarity !== undefined) || age(b) - age(a),
  );

  async function take({ item, rarity }: Offer): Promise<void> {
    const after = await play(session, buy, item, rarity);
    if (!after) return;
    if (rarity !== undefined) setBought(Object.keys(after.gear).at(-1));
    else toast(say({ en: 'Bought: {name}', ko: '{name} 구매 완료' }, { name: itemName(game, item, rarity) }));
  }

  return (
    <div class="panel-scroll">
      <ul class="entries in-columns">
        {offers.map((offer) => (
          <li key={`${offer.item} ${offer.rarity}`} class="entry">
            <OfferSummary game={game} save={save} offer={offer} />
            <button
              type="button"
              class="button price"
              aria-disabled={offer.price > save.gold}
              onClick={() => take(offer)}
            >
              <span class="visually-hidden">
                {say({ en: 'Buy {name}', ko: '{name} 구매' }, { name: itemName(game, offer.item, offer.rarity) })}
              </span>
              <Gold amount={offer.price} />
            </button>
          </li>
        ))}
      </ul>
      {bought !== undefined && (
        <GearSheet session={session} gearId={bought} isJustBought onBack={() => setBought(undefined)} />
      )}
    </div>
  );
}
