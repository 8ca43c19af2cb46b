import type { JSX } from 'preact';
import { countStars, starsOf } from '../../game/activities/stages/progress.ts';
import { dismissReport, type RepeatReport, type Report } from '../../game/index.ts';
import { GrowthList, Milestones, WipeLosses } from '../fight/report-parts.tsx';
import { StarGoals } from '../fight/star-goals.tsx';
import { GainsList } from '../items/gains-list.tsx';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { play } from './play.ts';

const PrizeNotice = lazy(async () => (await import('../items/prize-notice.tsx')).PrizeNotice);

const STOPS = {
  fall: { en: 'It stopped because a hero fell.', ko: '영웅이 쓰러져 멈췄습니다.' },
  draw: { en: 'It stopped at a draw.', ko: '무승부로 멈췄습니다.' },
  defeat: { en: 'It ended in a defeat.', ko: '패배로 끝났습니다.' },
  entry: { en: 'It stopped because the next entry could not be paid.', ko: '다음 입장 비용이 모자라 멈췄습니다.' },
};

const CHEST = { en: 'A treasure chest!', ko: '보물 상자 발견!' };
const HOMECOMING = { en: 'Home: healed, and all this is safe', ko: '마을 도착: 모두 회복하고 짐을 맡겼습니다' };

function RepeatSummary({ session, report }: { session: Session; report: RepeatReport }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { cleared, asked, stoppedBy, gains, losses, starsBefore } = report;
  const stage = game.stages.find(report.stage);
  const newStars = stage && starsBefore !== undefined ? countStars(starsOf(save, stage) & ~starsBefore) : 0;
  const title = say({ en: 'Cleared {cleared} of {asked}', ko: '{asked}번 중 {cleared}번 클리어' }, { cleared, asked });
  return (
    <Dialog title={title} onClose={() => play(session, dismissReport)}>
      <div class="prose">
        {stoppedBy && <p>{say(STOPS[stoppedBy])}</p>}
        {stage && newStars > 0 && (
          <>
            <p class="milestone">
              {say({ en: 'New stars: {newStars}', ko: '새로 얻은 별: {newStars}개' }, { newStars })}
            </p>
            <StarGoals stage={stage} earned={starsOf(save, stage)} />
          </>
        )}
        <GrowthList game={game} save={save} gains={gains} />
        <GainsList game={game} save={save} gains={gains} />
        {losses && <WipeLosses game={game} losses={losses} />}
        {stage && starsBefore !== undefined && (
          <Milestones game={game} save={save} stage={stage} starsBefore={starsBefore} />
        )}
      </div>
    </Dialog>
  );
}

/** What a chest, a homecoming, a prize or a row of repeats brought. The first two hold nothing up, and go with the next step. */
export function Notice({ session, report }: { session: Session; report: Report }): JSX.Element {
  if (report.kind === 'prize') return <PrizeNotice session={session} report={report} />;
  if (report.kind === 'repeat') return <RepeatSummary session={session} report={report} />;
  return (
    <div class="notice panel find" role="status">
      <h2>{say(report.kind === 'chest' ? CHEST : HOMECOMING)}</h2>
      <button type="button" class="button" onClick={() => play(session, dismissReport)}>
        {say({ en: 'OK', ko: '확인' })}
      </button>
      <GainsList game={session.game} save={session.save.value} gains={report.gains} />
    </div>
  );
}
