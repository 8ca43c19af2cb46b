import { Bookmark, Crown, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { equipBest, membersOf, partySize, upgradesFor } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import { PresetsDialog } from '../placing/formation-dialogs.tsx';
import type { Session } from '../saves/session.ts';
import { Face, LEADER, levelText } from './hero-summary.tsx';

const PRESETS = { en: 'Presets', ko: '프리셋' };

/** It lights up when there is something better to wear. */
export function BestGearButton({
  session,
  heroIds,
  label,
}: {
  session: Session;
  heroIds: string[];
  label: string;
}): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hasBetter = useMemo(() => upgradesFor(game, save, heroIds).length > 0, [game, save, heroIds.join()]);
  return (
    <button
      type="button"
      class={hasBetter ? 'button primary' : 'button'}
      aria-disabled={!hasBetter}
      onClick={() => hasBetter && play(session, equipBest, heroIds)}
    >
      <Sparkles size="1.1em" aria-hidden="true" />
      {label}
    </button>
  );
}

interface Props {
  readonly session: Session;
  readonly chosen: string | undefined;
  readonly onPick: (heroId: string) => void;
}

export function PartyStrip({ session, chosen, onPick }: Props): JSX.Element {
  const { game } = session;
  const members = membersOf(game, session.save.value);
  const [arePresetsShown, showPresets] = useState(false);
  const label = say({ en: 'Party', ko: '파티' });
  return (
    <>
      <div class="panel-bar">
        <h3 class="panel-heading">{label}</h3>
        <button
          type="button"
          class="button"
          aria-label={say(PRESETS)}
          title={say(PRESETS)}
          onClick={() => showPresets(true)}
        >
          <Bookmark size="1.1em" aria-hidden="true" />
        </button>
        <BestGearButton
          session={session}
          heroIds={members.map(({ id }) => id)}
          label={say({ en: 'Best gear for all', ko: '전원 자동 장착' })}
        />
      </div>
      <ul class="party-cards" aria-label={label}>
        {members.map(({ id, hero, hp, sheet }, index) => (
          <li key={id}>
            <button type="button" class="entry" aria-current={id === chosen || undefined} onClick={() => onPick(id)}>
              <Face game={game} hero={hero} />
              <span class="visually-hidden">{`${heroName(game, hero)}, HP ${hp}/${sheet.maxHp},`}</span>
              {index === 0 && <Crown class="party-crown" role="img" aria-label={say(LEADER)} />}
              <Gauge share={hp / sheet.maxHp} color="var(--good)" />
              <b>{hp === 0 ? say({ en: 'Fallen', ko: '쓰러짐' }) : levelText(hero)}</b>
            </button>
          </li>
        ))}
        {Array.from({ length: partySize(game) - members.length }, (_, index) => (
          <li key={index} class="party-vacancy">
            {say({ en: 'Empty', ko: '빈자리' })}
          </li>
        ))}
      </ul>
      {arePresetsShown && <PresetsDialog session={session} onClose={() => showPresets(false)} />}
    </>
  );
}
