import type { JSX } from 'preact';
import { raidWeek } from '../../game/activities/raid/raid.ts';
import type { Game, Save } from '../../game/index.ts';
import { readSlice } from '../../game/state/stored-slices.ts';
import { say } from '../language.ts';
import { numberText, PrizeChips } from './parts.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
}

/** The week's damage on a bar that has a notch for each prize. */
export function RaidProgress({ game, save }: Props): JSX.Element {
  const week = readSlice(game, save, raidWeek);
  const last = game.raidPrizes.at(-1)?.percent ?? 100;
  const along = (percent: number): string => `${Math.min(100, (100 * percent) / last)}%`;
  // Rounded down, so that it never shows a prize's mark before that is reached.
  const percent = Math.floor(week.percent * 10) / 10;
  return (
    <div class="raid-progress">
      <p class="spread">
        <span>
          {say({ en: 'This week', ko: '이번 주 피해' })} <b>{numberText(week.damage)}</b>
        </span>
        <b>{say({ en: '{percent}% of its HP', ko: '보스 HP의 {percent}%' }, { percent })}</b>
      </p>
      <div class="raid-bar">
        <i style={{ width: along(week.percent) }} />
        {game.raidPrizes.map((prize) => (
          <span key={prize.percent} style={{ left: along(prize.percent) }} />
        ))}
      </div>
    </div>
  );
}

export function NextRaidPrize({ game, save }: Props): JSX.Element {
  const next = game.raidPrizes.find(({ percent }) => percent > readSlice(game, save, raidWeek).percent);
  if (!next)
    return (
      <p class="aside">{say({ en: 'All of this week’s prizes are won.', ko: '이번 주 보상을 모두 받았습니다.' })}</p>
    );
  return (
    <p class="aside spread">
      <b>{say({ en: 'Next prize, at {percent}%', ko: '다음 보상 ({percent}%)' }, { percent: next.percent })}</b>
      <PrizeChips game={game} prize={next} />
    </p>
  );
}
