import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Face, language, say } from '../../client-api.ts';
import { ACTIONS } from '../../expedition/actions.ts';
import { heroesDue, heroesOffered, isSameKind } from '../../expedition/moves.ts';
import { isMelee } from '../../expedition/offers.ts';
import type { HeroKind, Realm } from '../../expedition/run.ts';
import { describeSkill } from '../../mod-api.ts';
import { Page, type RunProps } from './parts.tsx';
import { heroName, nameIn } from './words.ts';

const WORDS = {
  party: { en: 'Draft {count} heroes', ko: '영웅 {count}명을 고르세요' },
  recruit: { en: 'One more joins you', ko: '한 명이 더 합류합니다' },
  confirm: { en: 'Take these', ko: '함께 떠나기' },
  more: { en: '{count} more', ko: '{count}명 더' },
  guest: { en: 'From a collection', ko: '컬렉션 영웅' },
  stats: {
    en: '{element} · HP {maxHp} · Attack {attack} · Defense {defense}',
    ko: '{element} · HP {maxHp} · 공격력 {attack} · 방어력 {defense}',
  },
  melee: { en: 'melee', ko: '근접' },
  ranged: { en: 'ranged', ko: '원거리' },
};

export function HeroFacts({ realm, hero, level }: { realm: Realm; hero: HeroKind; level: number }): JSX.Element {
  const { maxHp, attack, defense, element, skills } = realm.hero(hero.class, hero.palette, level);
  const kind = `${nameIn(realm, 'elements', element)}, ${say(isMelee(realm, hero) ? WORDS.melee : WORDS.ranged)}`;
  return (
    <span class="hero-facts">
      <Face content={realm.content} unit={hero.class} palette={hero.palette} />
      <span>
        <b>{heroName(realm, hero)}</b>
        <span class="aside">{say(WORDS.stats, { element: kind, maxHp, attack, defense })}</span>
        {skills
          .map((skill) => skill.replace(/:\d+$/, ''))
          .map((skill) => (
            <span key={skill}>
              <i>{nameIn(realm, 'skills', skill)}</i> {describeSkill(realm.content, skill, 1, language.value)}
            </span>
          ))}
      </span>
    </span>
  );
}

export function Draft({ progress, act, run }: RunProps): JSX.Element {
  const [picks, setPicks] = useState<readonly number[]>([]);
  const count = heroesDue(progress, run);

  /** One too many takes the place of the earliest. */
  function toggle(position: number): void {
    setPicks(
      picks.includes(position) ? picks.filter((other) => other !== position) : [...picks, position].slice(-count),
    );
  }

  return (
    <Page
      title={say(run.heroes.length > 0 && count === 1 ? WORDS.recruit : WORDS.party, { count })}
      buttons={
        <Button isMain isOff={picks.length < count} onClick={() => act(ACTIONS.draftHeroes, picks)}>
          {say(picks.length < count ? WORDS.more : WORDS.confirm, { count: count - picks.length })}
        </Button>
      }
    >
      <div class="run-tiles">
        {heroesOffered(progress, run).map((hero, position) => (
          <button
            key={position}
            type="button"
            class="run-tile"
            aria-pressed={picks.includes(position)}
            onClick={() => toggle(position)}
          >
            <HeroFacts realm={progress} hero={hero} level={run.level} />
            {run.guests.some((guest) => isSameKind(guest, hero)) && <small>{say(WORDS.guest)}</small>}
          </button>
        ))}
      </div>
    </Page>
  );
}
