import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { STARS, type Stage } from '../../game/index.ts';
import { say } from '../language.ts';

interface Props {
  readonly stage: Stage;
  /** The mask of the stars to light. */
  readonly earned: number;
  /** Of this attempt so far. */
  readonly rounds?: number;
}

const GOALS = [
  [STARS.won, { en: 'Win', ko: '승리' }],
  [STARS.nobodyFell, { en: 'Nobody falls', ko: '전원 생존' }],
  [STARS.inTime, { en: 'Within {target} rounds', ko: '{target}라운드 이내' }],
] as const;

export function StarGoals({ stage, earned, rounds = 0 }: Props): JSX.Element {
  return (
    <ul class="star-goals">
      {GOALS.map(([star, goal]) => {
        const isEarned = (earned & star) !== 0;
        const state = say(isEarned ? { en: 'Earned', ko: '획득' } : { en: 'Not earned', ko: '미획득' });
        return (
          <li key={star} data-earned={isEarned}>
            <Star role="img" aria-label={state} />
            {say(goal, { target: stage.roundTarget })}
            {star === STARS.inTime && rounds > 0 && (
              <small>{say({ en: '{rounds} used', ko: '{rounds}라운드 사용' }, { rounds })}</small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
