import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lookOf } from '../../render/figures/look.ts';
import { roundOfTurns } from '../../render/turn-bar.ts';
import { say } from '../language.ts';
import { Portrait } from '../parts/portrait.tsx';
import { BossBar } from './boss-bar.tsx';
import type { BattleView } from './view.ts';

/** Two full grids. A longer round is shown from a little before the current turn. */
const MOST_TURNS_SHOWN = 18;
const PAST_TURNS_KEPT = 3;

export function RoundBar({ view }: { view: BattleView }): JSX.Element {
  const { content, replay, playback, vocabulary } = view;
  const { round, overtime, played, units } = playback.state;
  const { turns, begun } = useMemo(() => roundOfTurns(replay, played), [replay.events, played]);
  const first = Math.max(0, Math.min(begun - PAST_TURNS_KEPT, turns.length - MOST_TURNS_SHOWN));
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
        {turns.slice(first, first + MOST_TURNS_SHOWN).map((id, shown) => {
          const turn = first + shown + 1;
          const unit = units.get(id);
          return (
            unit?.isStanding && (
              <li
                key={`${turn} ${id}`}
                class={`face ${unit.combatant.side}`}
                aria-current={turn === begun && !playback.isOver}
              >
                <Portrait look={lookOf(content, unit.combatant)} />
                <span class="visually-hidden">{vocabulary.nameOfUnit(id)}</span>
              </li>
            )
          );
        })}
      </ol>
      <BossBar view={view} />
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
