import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BattleView } from '../../client-api.ts';
import { say } from '../../client-api.ts';
import { type BattleEvent, isEvent } from '../../mod-api.ts';
import { ChainCast, FollowUpCast } from '../../mods/chain/components.ts';
import { HeroFace, tintOf } from './looks.tsx';

interface Cast {
  readonly key: number;
  readonly unit: string | null;
  readonly skill: string;
  /** Missing for a follow-up. */
  readonly length?: number;
}

/** Names each skill over the field as it is cast. The log says the same to a screen reader. */
export function CastBanner({ view }: { view: BattleView }): JSX.Element | null {
  const { playback, vocabulary } = view;
  const [cast, setCast] = useState<Cast>();
  useEffect(() => {
    function onLanded(event: BattleEvent): void {
      if (isEvent(event, ChainCast) || isEvent(event, FollowUpCast)) setCast({ ...event, key: playback.state.played });
    }
    playback.signals.on('landed', onLanded);
    return () => playback.signals.off('landed', onLanded);
  }, [playback]);

  if (!cast) return null;
  const { key, unit, skill, length } = cast;
  const kind = length ? { en: '{length} CHAIN', ko: '{length}체인' } : { en: 'FOLLOW-UP', ko: '연계기' };
  return (
    <div key={key} class="cast-banner" data-chain={length} style={tintOf(view, unit)} aria-hidden="true">
      <HeroFace view={view} hero={unit} />
      <span>
        <small>{say(kind, { length: length ?? 0 })}</small>
        {vocabulary.nameOfLabel(skill)}
      </span>
    </div>
  );
}
