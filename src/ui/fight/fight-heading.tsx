import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Fight } from '../../game/index.ts';
import { askScreens, featureName } from '../activities/screens.ts';
import { clients } from '../clients/installed.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

interface Props {
  readonly session: Session;
  readonly fight: Fight;
  /** In place of the wave's number. */
  readonly children?: ComponentChildren;
}

export function FightHeading({ session, fight, children }: Props): JSX.Element {
  const { game } = session;
  const { title, tags = [] } =
    askScreens(session, fight, (screens, progress) => screens.heading?.(progress, fight.plan)) ?? {};
  // Counted once, as the fight's own result may change what the activity would say.
  const waves = useMemo(
    () => askScreens(session, fight, ({ activity }, progress) => activity.battles(progress, fight.plan).length) ?? 1,
    [fight, clients.value],
  );
  const wave = say({ en: 'Wave {wave}/{waves}', ko: '웨이브 {wave}/{waves}' }, { wave: fight.wave + 1, waves });
  return (
    <div class="fight-heading">
      <h2>{title ?? featureName(game, game.activities.get(fight.activity)?.feature ?? fight.activity)}</h2>
      {tags
        .map((tag) => (typeof tag === 'string' ? { text: tag, tone: '' } : tag))
        .map(({ text, tone }) => (
          <span key={text} class={`tag ${tone}`}>
            {text}
          </span>
        ))}
      {children || (waves > fight.wave && waves > 1 && <span class="tag wave-tag">{wave}</span>)}
    </div>
  );
}
