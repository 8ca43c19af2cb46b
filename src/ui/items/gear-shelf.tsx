import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GEAR_SLOTS, sellPriceOf, slotOf, wearers } from '../../game/index.ts';
import { Gold, nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { anyOption, Choice } from '../parts/controls.tsx';
import { WindowedList } from '../parts/lists.tsx';
import type { Session } from '../saves/session.ts';
import { GearSheet } from './gear-sheet.tsx';
import { GearSummary, SLOT_NAMES, Whereabouts } from './gear-summary.tsx';

/** The player's gear, the most valuable first. `isForSale` keeps to what a shop would buy, and shows its price. */
export function GearShelf({ session, isForSale = false }: { session: Session; isForSale?: boolean }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [slot, setSlot] = useState('');
  const [rarity, setRarity] = useState('');
  const [open, setOpen] = useState<string>();
  const worn = useMemo(() => wearers(save), [save.heroes]);
  const priceOf = (id: string): number => sellPriceOf(game, save.gear[id].item, save.gear[id].rarity);
  const ids = useMemo(
    () =>
      Object.entries(save.gear)
        .filter(
          ([, gear]) => (slot === '' || slotOf(game, gear.item) === slot) && (rarity === '' || gear.rarity === rarity),
        )
        .map(([id]) => ({ id, price: priceOf(id) }))
        .filter(({ id, price }) => !isForSale || (price > 0 && !worn.has(id)))
        .sort((a, b) => b.price - a.price)
        .map(({ id }) => id),
    [game, save.gear, worn, slot, rarity, isForSale],
  );

  const label = say(isForSale ? { en: 'Spare gear', ko: '남는 장비' } : { en: 'Gear', ko: '장비' });
  const slots = GEAR_SLOTS.map((each) => [each, say(SLOT_NAMES[each])] as const);
  const rarities = game.rarities.all.map(({ id }) => [id, nameIn(game, 'rarities', id)] as const);
  return (
    <>
      <h3 class="panel-heading">
        {label}
        <small role="status">{ids.length}</small>
      </h3>
      <WindowedList
        key={`${slot} ${rarity}`}
        label={label}
        ids={ids}
        rowRems={4.9}
        onPick={setOpen}
        empty={say({
          en: 'No gear here. Monsters, chests and shops have more.',
          ko: '장비가 없습니다. 몬스터와 상자, 상점에서 구할 수 있습니다.',
        })}
      >
        {(id) => (
          <>
            <GearSummary game={game} gear={save.gear[id]}>
              <Whereabouts game={game} save={save} gearId={id} wearerId={worn.get(id)} />
            </GearSummary>
            {isForSale && <Gold amount={priceOf(id)} />}
          </>
        )}
      </WindowedList>
      <div class="panel-choices">
        <Choice label={{ en: 'Kind', ko: '종류' }} options={[anyOption(), ...slots]} value={slot} onChange={setSlot} />
        <Choice
          label={{ en: 'Rarity', ko: '희귀도' }}
          options={[anyOption(), ...rarities]}
          value={rarity}
          onChange={setRarity}
        />
      </div>
      {open !== undefined && <GearSheet session={session} gearId={open} onBack={() => setOpen(undefined)} />}
    </>
  );
}
