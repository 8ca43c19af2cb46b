import type { JSX } from 'preact';
import type { League } from '../../game/game.ts';
import type { Game } from '../../game/index.ts';
import { leagueAt } from '../../game/long-game.ts';
import { nameIn } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { Session } from '../saves/session.ts';
import { Countdown, PrizeChips, Scroller } from './parts.tsx';

export const UNRANKED = { en: 'Unranked', ko: '순위 없음' };
const METALS = ['#d08a55', '#cdd6e4', '#ffcf4d', '#7fe3d8', '#d19bff'];
const HOW = {
  en: 'Each win over a rival earns points. When the week ends, your rank’s prize waits here until you claim it.',
  ko: '라이벌을 이기면 점수를 얻습니다. 한 주가 끝나면 그때 순위의 보상을 여기서 언제든 받을 수 있습니다.',
};

export function pointsText(points: number): string {
  return say(points === 1 ? { en: '1 point', ko: '1점' } : { en: '{points} points', ko: '{points}점' }, { points });
}

export function Crest({ game, league }: { game: Game; league?: League }): JSX.Element {
  const metal = league ? METALS[Math.min(game.leagues.indexOf(league), METALS.length - 1)] : '#5b558f';
  return (
    <svg class="crest" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M16 1L29 5V16Q29 26 16 31Q3 26 3 16V5Z" fill={metal} />
      <path d="M16 1L29 5V16Q29 26 16 31Z" fill="#0003" />
      <path
        d="M16 7L18.4 12.4L24 13L19.8 17L21 22.6L16 19.7L11 22.6L12.2 17L8 13L13.6 12.4Z"
        fill={league ? '#fffd' : '#0004'}
      />
    </svg>
  );
}

export function Ladder({ session }: { session: Session }): JSX.Element {
  const { game, save } = session;
  const points = save.value.thisWeek.arenaPoints;
  const league = leagueAt(game, points);
  const next = game.leagues.find((each) => each.points > points);
  const goal = next && { points: pointsText(next.points - points), league: nameIn(game, 'leagues', next.id) };
  return (
    <div class="two-up">
      <div class="two-up-side">
        <div class="panel-box rank-card">
          <Crest game={game} league={league} />
          <p class="spread">
            <b>
              {say(
                goal
                  ? { en: '{points} to {league}', ko: '{league}까지 {points}' }
                  : { en: 'The highest rank', ko: '최고 순위' },
                goal,
              )}
            </b>
            <Countdown session={session} to="week" />
          </p>
          <Gauge share={next ? points / next.points : 1} color="var(--gold)" />
          <p class="panel-note">{say(HOW)}</p>
        </div>
      </div>
      <Scroller name={{ en: 'Ranks', ko: '순위표' }} class="is-centred">
        <ol class="entries ladder" reversed>
          {game.leagues.toReversed().map((each) => (
            <li key={each.id} class="entry" aria-current={each === league ? 'step' : undefined}>
              <Crest game={game} league={each} />
              <span class="entry-text">
                <b>{nameIn(game, 'leagues', each.id)}</b>
                <span class="entry-note">{pointsText(each.points)}</span>
              </span>
              <PrizeChips game={game} prize={each} />
            </li>
          ))}
        </ol>
      </Scroller>
    </div>
  );
}
