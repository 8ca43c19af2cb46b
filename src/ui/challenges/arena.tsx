import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { claimLeagues, leagueAt } from '../../game/long-game.ts';
import { Medals, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { Tabs } from '../parts/controls.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import './arena.css';
import { Friends } from './friends.tsx';
import { Crest, Ladder, pointsText, UNRANKED } from './ladder.tsx';
import { MedalShop } from './medal-shop.tsx';
import { ActionButton } from './parts.tsx';
import { Rivals } from './rivals.tsx';

const TABS = {
  rivals: { en: 'Rivals', ko: '라이벌' },
  rank: { en: 'Rank', ko: '순위' },
  shop: { en: 'Shop', ko: '메달 상점' },
  friends: { en: 'Friends', ko: '친선전' },
};
const PAGES = { rivals: Rivals, rank: Ladder, shop: MedalShop, friends: Friends };

/** It outlasts a fight. */
const tab = signal<keyof typeof TABS>('rivals');

export function Arena({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const league = leagueAt(game, save.thisWeek.arenaPoints);
  const due = save.leaguesDue.filter((id) => game.leagues.some((each) => each.id === id));
  const Page = PAGES[tab.value];
  return (
    <>
      <p class="standing">
        <Crest game={game} league={league} />
        <b>{league ? nameIn(game, 'leagues', league.id) : say(UNRANKED)}</b>
        <span class="panel-note">{pointsText(save.thisWeek.arenaPoints)}</span>
        <Medals amount={save.medals} />
      </p>
      {due.length > 0 && (
        <div class="entry rank-due">
          <span class="entry-text">
            <b>{say({ en: 'Past rank’s prize', ko: '지난 순위 보상' })}</b>
            <span class="entry-note">{[...new Set(due)].map((id) => nameIn(game, 'leagues', id)).join(', ')}</span>
          </span>
          <ActionButton onClick={() => play(session, claimLeagues)}>{say({ en: 'Claim', ko: '받기' })}</ActionButton>
        </div>
      )}
      <Page session={session} />
      <Tabs
        tabs={TABS}
        chosen={tab.value}
        onChoose={(chosen) => {
          tab.value = chosen;
        }}
      />
    </>
  );
}
