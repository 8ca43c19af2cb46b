import type { CSSProperties, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleView } from '../../client-api.ts';
import { say, secondsToShow } from '../../client-api.ts';
import { isEvent } from '../../mod-api.ts';
import { FollowUpOffered } from '../../mods/chain/components.ts';
import { hindranceOf, type Offer } from './bar-state.ts';
import { HeroFace, tintOf } from './looks.tsx';

/** About how long it takes to show the events from this offer to the next, which comes a turn later. */
function secondsOfTurn(view: BattleView, { at }: Offer): number {
  const later = view.replay.events.slice(at + 1);
  const next = later.findIndex((event) => isEvent(event, FollowUpOffered));
  return secondsToShow(view, next < 0 ? later : later.slice(0, next));
}

export function FollowUp({ view, offer, onTake }: { view: BattleView; offer: Offer; onTake?(): void }): JSX.Element {
  const { content, replay, playback, vocabulary } = view;
  const { hero, skill, turns } = offer;
  const total = Number(replay.rules.chainFollowUpTurns);
  const name = vocabulary.nameOfLabel(skill);
  const seconds = useMemo(() => secondsOfTurn(view, offer), [offer.at]);
  const ring: CSSProperties = {
    '--from': 1 - turns / total,
    '--to': 1 - (turns - 1) / total,
    animationDuration: `${seconds / playback.speed}s`,
    animationPlayState: playback.isPaused ? 'paused' : 'running',
  };
  return (
    <button
      type="button"
      class="follow-up"
      style={tintOf(view, hero)}
      aria-label={say({ en: 'Follow-up: {name}', ko: '연계기: {name}' }, { name })}
      aria-keyshortcuts={onTake && 'F'}
      aria-disabled={!onTake || hindranceOf(content, playback.state, hero) !== undefined}
      onClick={onTake}
    >
      <HeroFace view={view} hero={hero} />
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle key={offer.at} cx="20" cy="20" r="18" pathLength={1} style={ring} />
      </svg>
      <b>
        {onTake && <kbd>F</kbd>} {name}
      </b>
    </button>
  );
}
