import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { dismissReport, type Report } from '../../game/index.ts';
import { play } from '../adventure/play.ts';
import { Reveal } from '../collection/reveal.tsx';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import { GainsList } from './gains-list.tsx';
import './prize-notice.css';

type PrizeReport = Extract<Report, { kind: 'prize' }>;

const TITLES: Readonly<Record<PrizeReport['source'], Wording>> = {
  summon: { en: 'The call is answered', ko: '영웅이 부름에 응했습니다' },
  fusion: { en: 'Fusion complete', ko: '합성 완료' },
  evolve: { en: 'Evolved!', ko: '진화 성공!' },
  release: { en: 'A parting gift', ko: '작별 선물' },
  mastery: { en: 'Max level reached', ko: '최고 레벨 달성' },
  codex: { en: 'Codex reward', ko: '도감 보상' },
  league: { en: 'Weekly rank reward', ko: '주간 순위 보상' },
  medals: { en: 'Bought with medals', ko: '메달 교환 완료' },
  patrol: { en: 'The patrol is back', ko: '순찰대가 돌아왔습니다' },
  activity: { en: 'A prize!', ko: '보상 획득!' },
  treasure: { en: 'Treasure!', ko: '보물 발견!' },
};

/** The field screen shows it for any prize in the save, so it opens above whatever dialog earned the prize. */
export function PrizeNotice({ session, report }: { session: Session; report: PrizeReport }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hasHeroes = report.gains.heroes.length > 0;
  useEffect(() => {
    if (!hasHeroes) playSound('victory');
  }, [hasHeroes]);
  return (
    <div class="prize">
      <Dialog title={say(TITLES[report.source])} onClose={() => play(session, dismissReport)}>
        {hasHeroes && <Reveal game={game} save={save} report={report} />}
        <GainsList game={game} save={save} gains={{ ...report.gains, heroes: [] }} />
      </Dialog>
    </div>
  );
}
