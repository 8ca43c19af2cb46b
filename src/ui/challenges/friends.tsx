import { signal } from '@preact/signals';
import { Copy, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Champion, type Game, Refused } from '../../game/index.ts';
import { challengeFriend, championsOf, checkedChampions } from '../../game/long-game.ts';
import { decodeParty, encodeParty } from '../../save/party-code.ts';
import { heroName } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { copyText } from '../share.ts';
import { ChampionFace, Lineup } from './lineup.tsx';
import { ActionButton } from './parts.tsx';

const COPIED = { en: 'Copied. Send it to a friend.', ko: '복사했습니다. 친구에게 보내 보세요.' };
const SELECTED = {
  en: 'The browser would not copy it. The code is selected: copy it yourself.',
  ko: '자동으로 복사하지 못했습니다. 선택된 코드를 직접 복사해 주세요.',
};
const FOR_FUN = { en: 'A friendly bout pays nothing and costs nothing.', ko: '친선전은 보상도 손실도 없습니다.' };

/** It outlasts a fight. */
const pasted = signal('');

function orRefusal<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

function Refusal({ refusal }: { refusal: Refused }): JSX.Element {
  return (
    <p class="panel-warning" role="alert">
      {say(refusal.reason)}
    </p>
  );
}

function Party({ game, party }: { game: Game; party: readonly Champion[] }): JSX.Element {
  return (
    <div class="party-preview">
      <Lineup units={party} draw={(champion) => <ChampionFace game={game} champion={champion} />} />
      <ul>
        {party.map((champion) => (
          <li key={champion.cell} class="spread">
            {heroName(game, champion) + (champion.enhance > 0 ? ` +${champion.enhance}` : '')}
            <span class="entry-note">{`★${champion.grade} Lv${champion.level}`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function MyCode({ session: { game, save } }: { session: Session }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const party = championsOf(game, save.value);
  const code = useMemo(() => orRefusal(() => encodeParty(party)), [save.value]);

  async function copy(text: string): Promise<void> {
    const isCopied = await copyText(text);
    if (!isCopied) box.current?.select();
    toast(say(isCopied ? COPIED : SELECTED));
  }

  return (
    <section class="panel-box">
      <h4>{say({ en: 'Your party', ko: '내 파티' })}</h4>
      <Party game={game} party={party} />
      {code instanceof Refused ? (
        <Refusal refusal={code} />
      ) : (
        <div class="code-row">
          <input
            ref={box}
            type="text"
            readOnly
            value={code}
            aria-label={say({ en: 'Your party code', ko: '내 파티 코드' })}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <ActionButton class="price" onClick={() => copy(code)}>
            <Copy size="1.1em" aria-hidden="true" />
            {say({ en: 'Copy code', ko: '코드 복사' })}
          </ActionButton>
        </div>
      )}
    </section>
  );
}

function TheirCode({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const text = pasted.value;
  const read = useMemo(() => orRefusal(() => checkedChampions(game, decodeParty(text))), [text]);
  const isRefused = read instanceof Refused;
  return (
    <section class="panel-box">
      <h4>{say({ en: 'A friend’s party', ko: '친구의 파티' })}</h4>
      {!isRefused && <Party game={game} party={read} />}
      {isRefused && (text === '' ? <p class="panel-note no-party">{say(FOR_FUN)}</p> : <Refusal refusal={read} />)}
      <div class="code-row">
        <input
          type="text"
          value={text}
          aria-label={say({ en: 'A friend’s party code', ko: '친구의 파티 코드' })}
          placeholder={say({ en: 'Paste a party code', ko: '파티 코드 붙여 넣기' })}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            pasted.value = currentTarget.value;
          }}
        />
        <ActionButton
          isOff={isRefused}
          onClick={() => (isRefused ? toast(say(read.reason)) : play(session, challengeFriend, read))}
        >
          <Swords size="1.1em" aria-hidden="true" />
          {say({ en: 'Fight', ko: '대결' })}
        </ActionButton>
      </div>
    </section>
  );
}

export function Friends({ session }: { session: Session }): JSX.Element {
  return (
    <div class="panel-scroll friends">
      <MyCode session={session} />
      <TheirCode session={session} />
    </div>
  );
}
