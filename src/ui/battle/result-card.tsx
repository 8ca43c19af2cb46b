import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import { Struck } from '../../ecs/core-events.ts';
import { isEvent } from '../../ecs/events.ts';
import type { Biome } from '../../render/contracts.ts';
import { lookOf } from '../../render/figures/look.ts';
import { encodeLink } from '../../sim/link.ts';
import type { Combatant } from '../../sim/recording.ts';
import { say } from '../language.ts';
import { Portrait } from '../portrait.tsx';
import { hrefOf } from '../route.ts';
import { copyLink, download } from '../share.ts';
import { restart } from './controls.tsx';
import type { BattleView } from './view.ts';

const TITLES = {
  victory: { en: 'Victory', ko: '승리' },
  defeat: { en: 'Defeat', ko: '패배' },
  draw: { en: 'Draw', ko: '무승부' },
};

function damageBy({ replay, playback }: BattleView, { id }: Combatant): number {
  const isOnEnemy = (target: string | null): boolean =>
    playback.state.units.get(target ?? '')?.combatant.side === 'enemies';
  return replay.events.reduce(
    (sum, event) => sum + (isEvent(event, Struck) && event.source === id && isOnEnemy(event.target) ? event.damage : 0),
    0,
  );
}

function HeroRows({ view }: { view: BattleView }): JSX.Element {
  const { content, replay, vocabulary } = view;
  const { survivors, expGained, mvp } = replay.result;
  const heroes = replay.combatants.filter(({ side, kind }) => side === 'heroes' && kind === 'listed');
  const dealt = heroes.map((hero) => damageBy(view, hero));
  return (
    <ul class="hero-rows">
      {heroes.map((hero, index) => (
        <li key={hero.id} class={survivors.includes(hero.id) ? '' : 'fallen'}>
          <span class="face heroes">
            <Portrait look={lookOf(content, hero)} />
          </span>
          <span class="who">
            {vocabulary.nameOfUnit(hero.id)} {hero.id === mvp && <em>MVP</em>}
          </span>
          <span class="earned">
            {survivors.includes(hero.id)
              ? say({ en: '+{exp} exp', ko: '경험치 +{exp}' }, { exp: expGained[hero.id] })
              : say({ en: 'Fallen', ko: '쓰러짐' })}
          </span>
          <span class="bar">
            <i style={{ width: `${(100 * dealt[index]) / Math.max(1, ...dealt)}%` }} />
          </span>
          <b class="dealt">{dealt[index]}</b>
        </li>
      ))}
    </ul>
  );
}

export function ResultCard({ view, biome }: { view: BattleView; biome: Biome }): JSX.Element {
  const { replay, playback, vocabulary } = view;
  const { outcome, rounds, totalDamage, goldGained, itemsDropped } = replay.result;
  const [notice, setNotice] = useState('');

  /** A battle may be too large for a link, which is then said instead. */
  async function withLink(page: string, value: unknown, use: (href: string) => unknown): Promise<void> {
    try {
      await use(hrefOf(page, { data: encodeLink(value), biome }));
    } catch (error) {
      setNotice(messageOf(error));
    }
  }
  async function copy(href: string): Promise<void> {
    const copied = { en: 'Link copied', ko: '링크를 복사했습니다' };
    setNotice(
      say(
        (await copyLink(href))
          ? copied
          : { en: 'The browser did not allow copying', ko: '브라우저가 복사를 허용하지 않았습니다' },
      ),
    );
  }

  const drops = itemsDropped.map((item) => vocabulary.nameOfLabel(`items:${item}`).replace(/^items:/, ''));
  return (
    <section class={`result panel ${outcome}`} aria-label={say({ en: 'Result', ko: '결과' })}>
      <h2 aria-live="polite">{say(TITLES[outcome])}</h2>
      <p class="totals">
        {say(
          {
            en: 'Round {rounds} · {totalDamage} damage · {goldGained} gold',
            ko: '{rounds}라운드 · 총 피해 {totalDamage} · {goldGained}골드',
          },
          { rounds, totalDamage, goldGained },
        )}
      </p>
      <HeroRows view={view} />
      {drops.length > 0 && (
        <p class="drops">{say({ en: 'Drops: {drops}', ko: '전리품: {drops}' }, { drops: drops.join(', ') })}</p>
      )}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => withLink('sandbox', replay.battle, (href) => location.assign(href))}
        >
          {say({ en: 'Edit battle', ko: '전투 편집' })}
        </button>
        <button type="button" class="button" onClick={() => restart(playback)}>
          {say({ en: 'Watch again', ko: '다시 보기' })}
        </button>
        <button type="button" class="button" onClick={() => download('ninefold-replay.json', JSON.stringify(replay))}>
          {say({ en: 'Save replay', ko: '리플레이 저장' })}
        </button>
        <button type="button" class="button" onClick={() => withLink('replay', replay, copy)}>
          {say({ en: 'Copy link', ko: '링크 복사' })}
        </button>
      </div>
      <p role="status">{notice}</p>
    </section>
  );
}
