import type { CSSProperties, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Healed, Struck } from '../../combat/events.ts';
import type { Wording } from '../../content/wording.ts';
import { type BattleEvent, isEvent } from '../../ecs/events/events.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { describeEvent } from '../../sim/results/narration.ts';
import { language, say } from '../language.ts';
import type { BattleView } from './view.ts';

interface Floater {
  readonly key: number;
  readonly unit: string | null;
  readonly text: string;
  readonly kinds: readonly string[];
}

const MOST_FLOATERS = 8;
/** Captions that follow each other take these lines in turn. */
const CAPTION_LINES = 3;
const TAGS: Readonly<Record<string, Wording | undefined>> = {
  critical: { en: 'CRITICAL', ko: '치명타' },
  strong: { en: '▲ STRONG', ko: '▲ 유리' },
  weak: { en: '▼ WEAK', ko: '▼ 불리' },
  miss: { en: 'MISS', ko: '빗나감' },
};

let floatersMade = 0;

function floaterFor(event: BattleEvent, { replay, vocabulary }: BattleView): Floater | undefined {
  const key = floatersMade++;
  const isSeen = replay.eventTypes.some(({ name, visual }) => name === event.type && visual);
  const caption = isSeen && describeEvent(event, vocabulary, language.peek(), 'caption');
  if (caption) return { key, unit: String(event.unit), text: caption, kinds: ['caption'] };
  if (isEvent(event, Healed)) return { key, unit: event.unit, text: `+${event.amount}`, kinds: ['heal'] };
  if (!isEvent(event, Struck)) return undefined;
  if (event.missed) return { key, unit: event.target, text: '', kinds: ['miss'] };
  const kinds = [event.critical && 'critical', event.element > 0 && 'strong', event.element < 0 && 'weak'];
  return { key, unit: event.target, text: String(event.damage), kinds: kinds.filter((kind) => kind !== false) };
}

export function FloatingNumbers({
  view,
  spotOf,
}: {
  view: BattleView;
  spotOf(unit: UnitState): CSSProperties;
}): JSX.Element {
  const { playback } = view;
  const [floaters, setFloaters] = useState<readonly Floater[]>([]);
  useEffect(() => {
    function add(event: BattleEvent): void {
      const floater = floaterFor(event, view);
      if (floater) setFloaters((earlier) => [...earlier.slice(1 - MOST_FLOATERS), floater]);
    }
    const clear = (): void => setFloaters([]);
    playback.signals.on('landed', add);
    playback.signals.on('sought', clear);
    return () => {
      playback.signals.off('landed', add);
      playback.signals.off('sought', clear);
    };
  }, [playback, view.vocabulary]);

  return (
    <div class={playback.isPaused ? 'floaters paused' : 'floaters'} aria-hidden="true">
      {floaters.map(({ key, unit, text, kinds }) => {
        const state = playback.state.units.get(unit ?? '');
        return (
          state && (
            <span
              key={key}
              class={`floater ${kinds.join(' ')}`}
              style={{ ...spotOf(state), '--caption-line': key % CAPTION_LINES }}
            >
              {text}
              <small>{kinds.flatMap((kind) => (TAGS[kind] ? [say(TAGS[kind])] : [])).join(' ')}</small>
            </span>
          )
        );
      })}
    </div>
  );
}
