import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TurnStarted } from '../../combat/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import { lookOf } from '../../render/figures/look.ts';
import { say } from '../language.ts';
import { Portrait } from '../parts/portrait.tsx';
import type { BattleView } from './view.ts';

/** Everyone in the order of their first turns, so that the strip gives away no coming death. */
function orderOfTurns({ replay }: BattleView): string[] {
  const actors = replay.events.flatMap((event) =>
    isEvent(event, TurnStarted) && event.unit !== null ? [event.unit] : [],
  );
  const others = replay.combatants.filter(({ kind }) => kind !== 'obstacle').map(({ id }) => id);
  return [...new Set([...actors, ...others])];
}

export function RoundBar({ view }: { view: BattleView }): JSX.Element {
  const { content, replay, playback, vocabulary } = view;
  const { round, overtime, actor, units } = playback.state;
  const order = useMemo(() => orderOfTurns(view), [replay.events]);
  const limit = Number(replay.rules.roundLimit);
  return (
    <div class="round-bar">
      <div class={round >= limit ? 'round late' : 'round'}>
        {say({ en: 'Round', ko: '라운드' })}{' '}
        <b>
          {round}/{limit}
        </b>
      </div>
      <ol class="turn-order" aria-label={say({ en: 'Turn order', ko: '행동 순서' })}>
        {order.map((id) => {
          const unit = units.get(id);
          return (
            unit?.isStanding && (
              <li key={id} class={`face ${unit.combatant.side}`} aria-current={id === actor && !playback.isOver}>
                <Portrait look={lookOf(content, unit.combatant)} />
                <span class="visually-hidden">{vocabulary.nameOfUnit(id)}</span>
              </li>
            )
          );
        })}
      </ol>
      {round > limit && (
        <div class="overtime">
          {say({ en: '⚠ Overtime: damage {overtime}%', ko: '⚠ 연장전: 피해 {overtime}%' }, { overtime })}
        </div>
      )}
      {playback.hitCount > 1 && !playback.isOver && (
        <div class="hit-counter" key={playback.hitCount} aria-hidden="true">
          <b>{playback.hitCount}</b> {say({ en: 'HITS', ko: '연타' })}
        </div>
      )}
    </div>
  );
}
