import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleReport, Game } from '../../game/index.ts';
import { BIOMES } from '../../render/contracts.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { lazy } from '../parts/lazy.tsx';
import { recall, remember } from '../preferences.ts';
import type { Session } from '../saves/session.ts';
import { FightHeading } from './fight-heading.tsx';

const FightResult = lazy(async () => (await import('./fight-result.tsx')).FightResult);

/** Nothing, where today's tables or mods would not show the battle that was paid for. */
function replayOf({ engine, content }: Game, report: BattleReport): Replay | undefined {
  if (report.contentHash !== content.hash) return undefined;
  try {
    const replay = makeReplay(engine, report.battle);
    return replay.result.outcome === report.outcome ? replay : undefined;
  } catch {
    return undefined;
  }
}

/** Shows a battle that is already fought and stored. Until it is over, nothing here reads the save. */
export function FightScreen({ session, report }: { session: Session; report: BattleReport }): JSX.Element {
  const { game } = session;
  const replay = useMemo(() => replayOf(game, report), [game, report]);
  return (
    <div class="adventure fight-screen">
      <FightHeading game={game} fight={report.fight} />
      {replay ? (
        <BattleScreen
          engine={game.engine}
          replay={replay}
          biome={game.regions.find(report.region)?.biome ?? BIOMES[0]}
          speed={Number(recall('speed'))}
          // A steered battle has been watched already.
          round={report.battle.rules?.chainManual ? Number.POSITIVE_INFINITY : 1}
          onSpeed={(speed) => remember('speed', String(speed))}
          result={(view) => <FightResult session={session} report={report} view={view} />}
        />
      ) : (
        <main class="result-alone">
          <FightResult session={session} report={report} />
        </main>
      )}
    </div>
  );
}
