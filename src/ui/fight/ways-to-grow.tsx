import type { JSX } from 'preact';
import { dismissReport, type Game, isInTown, isOpen, type Save } from '../../game/index.ts';
import { dungeonWinsLeft, nextFloor, patrolHours } from '../../game/long-game.ts';
import { featureName } from '../activities/screens.ts';
import { now } from '../adventure/clock.ts';
import { play } from '../adventure/play.ts';
import { planVisit } from '../field/town-visit.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const MOST_SHOWN = 4;

/** Those that cost nothing come first. */
function waysOpen(game: Game, save: Save): string[] {
  const ways: (string | false)[] = [
    patrolHours(game, save, now()) >= 1 && 'patrol',
    game.dungeons.all.some(({ id }) => dungeonWinsLeft(game, save, id) > 0) && 'dungeons',
    nextFloor(game, save) !== undefined && 'tower',
    save.gems >= game.settings.summonGems && 'summon',
    'fusion',
    'training',
    'enhance',
    'research',
  ];
  return ways.filter((way): way is string => way !== false && isOpen(game, save, way)).slice(0, MOST_SHOWN);
}

/** For a party that lost a stage. If it woke in town, each way is a button that leads there. */
export function WaysToGrow({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const ways = waysOpen(game, save);
  if (ways.length === 0) return null;

  function visit(way: string): void {
    planVisit(way);
    void play(session, dismissReport);
  }

  return (
    <div class="ways-to-grow">
      <p class="aside">{say({ en: 'Ways to grow stronger in town', ko: '마을에서 강해지는 방법' })}</p>
      {ways.map((way) =>
        isInTown(game, save) ? (
          <button key={way} type="button" class="button" onClick={() => visit(way)}>
            {featureName(game, way)}
          </button>
        ) : (
          <span key={way} class="tag">
            {featureName(game, way)}
          </span>
        ),
      )}
    </div>
  );
}
