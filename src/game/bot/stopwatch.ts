import { activityOf } from '../activities/facing.ts';
import { step } from '../activities/stages/field.ts';
import { isOnGrid } from '../fighting/preview.ts';
import type { Game } from '../game.ts';
import type { Habits } from '../tables/players.ts';
import type { Deed } from './player.ts';

/** How long a person with these habits would take over an action. */
export function secondsOf(game: Game, habits: Habits, { action, before, after }: Deed): number {
  if (after === before) return 0;
  if (action === step) return habits.stepSeconds;
  const { report } = after;
  if (report?.kind !== 'battle') return habits.tapSeconds;
  if (!isOnGrid(report.battle)) return habits.otherModeSeconds;
  const isPlaced = report.fight.wave === 0 && activityOf(game, report.fight).botTries !== 0;
  return habits.battleSeconds + (isPlaced ? habits.placingSeconds : 0);
}
