import { Brain, Check, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRivalBeaten } from '../../game/activities/arena/rivals.ts';
import type { Rival } from '../../game/game.ts';
import { challengeRival, rivalParty } from '../../game/long-game.ts';
import { Medals, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { pointsText } from './ladder.tsx';
import { ChampionFace } from './lineup.tsx';
import { ActionButton, Countdown } from './parts.tsx';

const SEARCHES = { en: 'Tries {tries} formations', ko: '진형 {tries}개 검토' };
const NO_SEARCH = { en: 'Stands anywhere', ko: '아무렇게나 배치' };

function RivalEntry({ session, rival, onFight }: { session: Session; rival: Rival; onFight(): void }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const party = useMemo(() => rivalParty(game, save, rival), [save, rival]);
  const name = nameIn(game, 'rivals', rival.id);
  const isBeaten = isRivalBeaten(save, rival.id);
  const Icon = isBeaten ? Check : Swords;
  return (
    <li class="entry rival" data-beaten={isBeaten}>
      <span class="entry-text">
        <b class="entry-name">{name}</b>
        <span class="rival-party">
          {party.map((champion) => (
            <ChampionFace key={champion.cell} game={game} champion={champion} />
          ))}
        </span>
        <span class="entry-line">
          <span>{say({ en: 'Strength {strength}%', ko: '능력치 {strength}%' }, { strength: rival.strength })}</span>
          <span class="with-icon">
            <Brain size="1em" aria-hidden="true" />
            {say(rival.tries > 0 ? SEARCHES : NO_SEARCH, { tries: rival.tries })}
          </span>
        </span>
      </span>
      <span class="rival-bout">
        <span class="entry-line">
          <Medals amount={rival.medals} />
          {`+${pointsText(rival.points)}`}
        </span>
        <ActionButton class="price" label={name} isOff={isBeaten} onClick={onFight}>
          <Icon size="1.1em" aria-hidden="true" />
          {say(isBeaten ? { en: 'Beaten', ko: '승리' } : { en: 'Fight', ko: '도전' })}
        </ActionButton>
      </span>
    </li>
  );
}

export function Rivals({ session }: { session: Session }): JSX.Element {
  const { rivals } = session.game;
  const today = { beaten: session.save.value.today.rivalsBeaten.length, all: rivals.all.length };
  return (
    <>
      <p class="spread">
        <span class="panel-note">
          {say({ en: 'Beaten today: {beaten}/{all}', ko: '오늘 승리 {beaten}/{all}' }, today)}
        </span>
        <Countdown session={session} to="day" />
      </p>
      <div class="panel-scroll">
        <ul class="entries in-columns">
          {rivals.all.map((rival) => (
            <RivalEntry
              key={rival.id}
              session={session}
              rival={rival}
              onFight={() => play(session, challengeRival, rival.id)}
            />
          ))}
        </ul>
      </div>
    </>
  );
}
