import type { BattleFile } from '../../sim/input/battle-file.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import type { Game } from '../game.ts';
import type { BattleReport } from '../state/save.ts';

/** Nothing, where today's tables or mods would not show the battle that was paid for. */
export function replayEndingIn(
  { engine }: Game,
  battle: BattleFile,
  outcome: BattleReport['outcome'],
): Replay | undefined {
  try {
    const replay = makeReplay(engine, battle);
    return replay.result.outcome === outcome ? replay : undefined;
  } catch {
    return undefined;
  }
}
