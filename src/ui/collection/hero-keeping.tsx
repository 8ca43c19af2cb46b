import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Game, isInTown, isOpen, type Save } from '../../game/index.ts';
import { protectionOf, release, setLocked } from '../../game/long-game.ts';
import { Gold, heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { Consent, Departing } from './consent.tsx';
import { PriceButton } from './price-button.tsx';

const NOTES = {
  locked: { en: 'A locked hero is never fused or released.', ko: '잠근 영웅은 합성하거나 방출할 수 없습니다.' },
  placed: { en: 'A hero in the party cannot be released.', ko: '파티에 있는 영웅은 방출할 수 없습니다.' },
  away: { en: 'Heroes can be released only in town.', ko: '방출은 마을에서만 할 수 있습니다.' },
};

/** Locks, releases and the roster's marks come with summoning, when heroes begin to pile up. */
export function isCollecting(game: Game, save: Save): boolean {
  return isOpen(game, save, 'summon');
}

export function HeroKeeping({ session, heroId }: { session: Session; heroId: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const [isAsking, setAsking] = useState(false);
  const obstacle = protectionOf(save, heroId) ?? (isInTown(game, save) ? undefined : 'away');
  const gold = <Gold amount={game.grades.get(hero.grade).releaseGold} sign="+" />;
  const Icon = hero.isLocked ? Lock : LockOpen;
  return (
    <div class="panel-box growth">
      <div class="panel-actions">
        <button
          type="button"
          class="button"
          aria-pressed={hero.isLocked}
          onClick={() => play(session, setLocked, heroId, !hero.isLocked)}
        >
          <Icon size="1.1em" aria-hidden="true" />
          {say({ en: 'Lock', ko: '잠금' })}
        </button>
        <PriceButton
          label={say({ en: 'Release', ko: '방출' })}
          isAllowed={!obstacle}
          onClick={() => setAsking(!obstacle)}
        >
          {gold}
        </PriceButton>
      </div>
      {obstacle && <p class="panel-note">{say(NOTES[obstacle])}</p>}
      {isAsking && (
        <Consent
          question={say({ en: 'Release {name}?', ko: '{name} 영웅을 방출할까요?' }, { name: heroName(game, hero) })}
          answer={say({ en: 'Yes, release', ko: '네, 방출합니다' })}
          onAgree={() => play(session, release, heroId, true)}
          onBack={() => setAsking(false)}
        >
          <Departing game={game} save={save} ids={[heroId]} />
          <div class="panel-note">
            {say({ en: 'You receive', ko: '받는 골드' })} {gold}
          </div>
        </Consent>
      )}
    </div>
  );
}
