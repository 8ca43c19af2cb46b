import type { ComponentChildren, JSX } from 'preact';
import { Struck } from '../../combat/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import { lookOf } from '../../render/figures/look.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { say } from '../language.ts';
import { Portrait } from '../parts/portrait.tsx';
import type { BattleView } from './view.ts';

interface HeroRowsProps {
  readonly view: BattleView;
  earned?(hero: Combatant): ComponentChildren;
}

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

/** `earned` replaces what is said beside a hero, which is otherwise the battle's own experience. */
export function HeroRows({ view, earned }: HeroRowsProps): JSX.Element {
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
            {earned?.(hero) ??
              (survivors.includes(hero.id)
                ? say({ en: '+{exp} exp', ko: '경험치 +{exp}' }, { exp: expGained[hero.id] })
                : say({ en: 'Fallen', ko: '쓰러짐' }))}
          </span>
          <span class="bar">
            <i style={{ width: `${(100 * dealt[index]) / Math.max(1, ...dealt)}%` }} />
          </span>
          <span class="dealt">{say({ en: '{damage} damage', ko: '피해 {damage}' }, { damage: dealt[index] })}</span>
        </li>
      ))}
    </ul>
  );
}

/** The frame of a result, under its `title` or else Victory, Defeat or Draw. */
export function ResultPanel({
  outcome,
  title,
  children,
}: {
  outcome: keyof typeof TITLES;
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`result panel ${outcome}`} aria-label={say({ en: 'Result', ko: '결과' })}>
      <h2 aria-live="polite">{title ?? say(TITLES[outcome])}</h2>
      {children}
    </section>
  );
}
