import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { stageOfFight } from '../../game/activities/stages/stages.ts';
import { replayEndingIn } from '../../game/fighting/replaying.ts';
import { type BattleReport, dismissReport } from '../../game/index.ts';
import { biomeOfFight } from '../activities/screens.ts';
import { play } from '../adventure/play.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import type { Journey } from '../field/journey.ts';
import { useBackOnScreen } from '../parts/back.ts';
import { lazy } from '../parts/lazy.tsx';
import { recall, remember } from '../preferences.ts';
import type { Session } from '../saves/session.ts';
import { FightHeading } from './fight-heading.tsx';

const FightResult = lazy(async () => (await import('./fight-result.tsx')).FightResult);

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  readonly journey: Journey;
}

/** Shows a battle that is already fought and stored. Until it is over, nothing here shows the save. */
export function FightScreen({ session, report, journey }: Props): JSX.Element {
  const { game } = session;
  const replay = useMemo(
    () => (report.contentHash === game.content.hash ? replayEndingIn(game, report.battle, report.outcome) : undefined),
    [game, report],
  );
  useEffect(() => {
    const lost = report.outcome === 'victory' ? undefined : stageOfFight(game, report.fight);
    if (lost) import('./seek-advice.ts').then(({ adviceAfter }) => adviceAfter(session.save.peek()), console.warn);
  }, []);
  const leave = (): unknown => play(session, dismissReport);
  useBackOnScreen(replay ? undefined : leave);

  return (
    <div class="adventure fight-screen">
      <FightHeading session={session} fight={report.fight} />
      {replay ? (
        <BattleScreen
          engine={game.engine}
          replay={replay}
          biome={biomeOfFight(session, report.fight, report.region)}
          speed={Number(recall('speed'))}
          // A steered battle has been watched already.
          round={report.isWatched ? Number.POSITIVE_INFINITY : 1}
          onSpeed={(speed) => remember('speed', String(speed))}
          onLeave={leave}
          result={(view) => <FightResult session={session} report={report} journey={journey} view={view} />}
        />
      ) : (
        <main class="result-alone">
          <FightResult session={session} report={report} journey={journey} />
        </main>
      )}
    </div>
  );
}
