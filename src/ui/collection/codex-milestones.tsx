import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { baseKinds, claimMilestones, codexMark, kindsFound, milestonesDue } from '../../game/long-game.ts';
import { Gems } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { Session } from '../saves/session.ts';
import { PriceButton } from './price-button.tsx';

export function CodexMilestones({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const all = baseKinds(game);
  const found = kindsFound(game, save);
  const mastered = all.filter((kind) => codexMark(save, kind) === 'mastered').length;
  const due = milestonesDue(game, save);
  const next = game.milestones.find(({ kinds }) => kinds > found);
  return (
    <div class="panel-box codex-progress">
      <div class="panel-bar">
        <p>
          <b>{say({ en: '{found} / {all} found', ko: '{found} / {all}종 발견' }, { found, all: all.length })}</b>
          <small>{say({ en: '{mastered} mastered', ko: '{mastered}종 최고 레벨' }, { mastered })}</small>
        </p>
        {due.length > 0 && (
          <PriceButton
            label={say({ en: 'Claim', ko: '받기' })}
            isAllowed
            isPrimary
            onClick={() => play(session, claimMilestones)}
          >
            <Gems amount={due.reduce((sum, { gems }) => sum + gems, 0)} />
          </PriceButton>
        )}
        {due.length === 0 && next && (
          <span class="panel-note">
            {say({ en: '{left} more for', ko: '{left}종 더 모으면' }, { left: next.kinds - found })}{' '}
            <Gems amount={next.gems} />
          </span>
        )}
      </div>
      <ol class="milestones" aria-label={say({ en: 'Milestones', ko: '수집 보상' })}>
        {game.milestones.map(({ kinds, gems }, index) => {
          const from = game.milestones[index - 1]?.kinds ?? 0;
          const isPaid = save.milestonesPaid.includes(kinds);
          return (
            <li key={kinds}>
              <b>{kinds}</b>
              <Gauge
                share={Math.max(0, found - from) / (kinds - from)}
                color={isPaid ? 'var(--good)' : 'var(--gold)'}
              />
              {isPaid ? (
                <Check size="1.35em" color="var(--good)" role="img" aria-label={say({ en: 'Claimed', ko: '받음' })} />
              ) : (
                <Gems amount={gems} />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
