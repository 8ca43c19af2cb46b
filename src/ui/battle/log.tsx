import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { RoundStarted, Struck } from '../../combat/events.ts';
import { type BattleEvent, isEvent } from '../../ecs/events/events.ts';
import { describeEvent } from '../../sim/results/narration.ts';
import { language, say } from '../language.ts';
import type { BattleView, Inspected } from './view.ts';

interface LogProps {
  readonly view: BattleView;
  onInspect(inspected: Inspected): void;
}

/** Of events, not lines. Scrubbing back brings the earlier ones. */
const MOST_SHOWN = 400;

function moveAmongHits(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  const hits = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const present = hits.indexOf(event.target as HTMLButtonElement);
  event.preventDefault();
  (present < 0 ? hits.at(-1) : hits[present + (event.key === 'ArrowUp' ? -1 : 1)])?.focus();
}

export function Log({ view, onInspect }: LogProps): JSX.Element {
  const { replay, playback, vocabulary } = view;
  const { played, units } = playback.state;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [played]);

  function lineOf(event: BattleEvent, index: number): JSX.Element | undefined {
    if (isEvent(event, RoundStarted))
      return <h2 key={index}>{say({ en: 'Round {round}', ko: '{round}라운드' }, { round: event.round })}</h2>;
    const text = describeEvent(event, vocabulary, language.value);
    if (text === undefined) return undefined;
    if (!isEvent(event, Struck)) return <p key={index}>{text}</p>;
    return (
      <button
        key={index}
        type="button"
        tabIndex={-1}
        class={units.get(event.source ?? '')?.combatant.side}
        onClick={() => onInspect({ event: index })}
      >
        {text}
      </button>
    );
  }

  // Kept from one redraw to the next, so that Preact skips the lines that it has seen.
  const lines = useMemo(() => new Map<number, JSX.Element | undefined>(), [replay, vocabulary]);
  const first = Math.max(0, played - MOST_SHOWN);
  for (let index = first; index < played; index++) {
    if (!lines.has(index)) lines.set(index, lineOf(replay.events[index], index));
  }
  return (
    <div
      class="board-notes log"
      role="log"
      aria-label={say({ en: 'Battle log', ko: '전투 기록' })}
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is one tab stop, and the arrow keys move within it
      tabIndex={0}
      onKeyDown={moveAmongHits}
    >
      {replay.events.slice(first, played).flatMap((_, offset) => lines.get(first + offset) ?? [])}
    </div>
  );
}
