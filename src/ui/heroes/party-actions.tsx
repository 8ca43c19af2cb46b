import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { arrange, canSwapHeroes, type Formation, freeCellFor, isUsable, partySize } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { say } from '../language.ts';
import { RankedList } from '../parts/lists.tsx';
import { Sheet } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { Change } from './comparison.tsx';
import { HeroSummary } from './hero-summary.tsx';
import { POWER, powerWearing } from './stats.ts';

interface Props {
  readonly session: Session;
  readonly heroId: string;
  /** Called before the party changes. */
  readonly onAct: () => void;
}

const LAST_MEMBER = { en: 'The party needs at least one hero.', ko: '파티에는 영웅이 한 명 이상 있어야 합니다.' };

export function PartyActions({ session, heroId, onAct }: Props): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const [isSwapping, setSwapping] = useState(false);
  const hero = save.heroes[heroId];
  if (!isUsable(game, hero)) return null;

  const { party } = save;
  const own = party.filter((member) => member.hero === heroId);
  const others = party.filter((member) => member.hero !== heroId);
  const canSwap = canSwapHeroes(game, save);
  const hasRoom = party.length < partySize(game);

  const inPlaceOf = (outId: string): Formation =>
    party.map((member) => (member.hero === outId ? { ...member, hero: heroId } : member));

  function lineUp(formation: Formation): void {
    onAct();
    setSwapping(false);
    void play(session, arrange, formation);
  }

  function joinOrLeave(): void {
    if (own.length === 0 && hasRoom) lineUp([...party, { hero: heroId, cell: freeCellFor(game, save, hero) }]);
    else if (own.length === 0) setSwapping(true);
    else if (others.length === 0) toast(say(LAST_MEMBER));
    else lineUp(others);
  }

  const join = hasRoom ? { en: 'Add to party', ko: '파티에 넣기' } : { en: 'Swap into party', ko: '파티원과 교체' };
  const question = say(
    { en: 'Who makes way for {name}?', ko: '{name} 대신 누가 쉴까요?' },
    { name: heroName(game, hero) },
  );
  return (
    <>
      {!canSwap && (
        <p class="panel-aside">
          {say({ en: 'Heroes can be swapped only in town.', ko: '영웅 교체는 마을에서만 할 수 있습니다.' })}
        </p>
      )}
      <button
        type="button"
        class={own.length === 0 && canSwap ? 'button primary' : 'button'}
        disabled={!canSwap}
        onClick={joinOrLeave}
      >
        {say(own.length > 0 ? { en: 'Remove', ko: '파티에서 빼기' } : join)}
      </button>
      {own.length > 0 && (
        <button
          type="button"
          class="button"
          aria-disabled={party[0].hero === heroId}
          onClick={() => lineUp([...own, ...others])}
        >
          <Crown size="1.1em" aria-hidden="true" />
          {say(party[0].hero === heroId ? { en: 'Leader', ko: '리더' } : { en: 'Make leader', ko: '리더로' })}
        </button>
      )}
      {isSwapping && (
        <Sheet title={question} onBack={() => setSwapping(false)}>
          <div class="panel-scroll">
            <RankedList
              label={question}
              ids={party.map((member) => member.hero)}
              empty=""
              onPick={(outId) => lineUp(inPlaceOf(outId))}
            >
              {(id) => (
                <>
                  <HeroSummary game={game} save={save} heroId={id} />
                  <span class="entry-figure">
                    <small>{say(POWER)}</small>{' '}
                    <Change
                      by={
                        powerWearing(game, { ...save, party: inPlaceOf(id) }, hero) -
                        powerWearing(game, save, save.heroes[id])
                      }
                    />
                  </span>
                </>
              )}
            </RankedList>
            <p class="panel-note">
              {say({
                en: 'Whoever leaves keeps their gear on. “Best gear” brings it back to the party.',
                ko: '빠지는 영웅은 장비를 그대로 착용합니다. ‘자동 장착’으로 파티에 가져올 수 있습니다.',
              })}
            </p>
          </div>
        </Sheet>
      )}
    </>
  );
}
