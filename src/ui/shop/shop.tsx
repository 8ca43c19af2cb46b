import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GearShelf } from '../items/gear-shelf.tsx';
import { Tabs } from '../parts/controls.tsx';
import type { Session } from '../saves/session.ts';
import { Buying } from './shop-buying.tsx';
import { BuyingBack } from './shop-buying-back.tsx';
import { Selling } from './shop-selling.tsx';

const TABS = {
  buy: { en: 'Buy', ko: '구매' },
  sell: { en: 'Sell', ko: '판매' },
  pieces: { en: 'Sell a piece', ko: '장비 판매' },
  back: { en: 'Buy back', ko: '되사기' },
};

export function Shop({ session }: { session: Session }): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>('buy');
  return (
    <>
      {tab === 'buy' && <Buying session={session} />}
      {tab === 'sell' && <Selling session={session} />}
      {tab === 'pieces' && <GearShelf session={session} isForSale />}
      {tab === 'back' && <BuyingBack session={session} />}
      <Tabs tabs={TABS} chosen={tab} onChoose={setTab} />
    </>
  );
}
