import { quote } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import type { RecordOf, Shape } from '../../content/values.ts';
import { ALL_CELLS } from '../../modes/grid/cells.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { ensureUnlocked } from '../features.ts';
import { checkBattles } from '../fighting/preview.ts';
import type { Game } from '../game.ts';
import { ensure, ensureFree } from '../state/action.ts';
import type { Fight } from '../state/save.ts';
import type { Activity, Progress } from './activity.ts';
import type { InstalledActivity } from './installed.ts';
import { ensureInTown } from './stages/field.ts';

const FIGHT_WAITING = {
  en: 'Another fight is waiting. Go back to it, and fight or retreat first.',
  ko: '다른 전투가 기다리고 있습니다. 먼저 그 전투로 돌아가 싸우거나 후퇴하세요.',
};

export function installedActivity(game: Game, activity: object): InstalledActivity | undefined {
  return [...game.activities.values()].find(({ definition }) => definition === activity);
}

/** The activity of a fight that is known to be sound. */
export function activityOf(game: Game, fight: Fight): Activity {
  return (game.activities.get(fight.activity) as InstalledActivity).definition;
}

/** Whether today's mods and tables still have all that a stored fight names. */
export function isKnownPlan(game: Game, { activity, plan }: Fight): boolean {
  try {
    return game.activities.get(activity)?.checkPlan(plan) !== undefined;
  } catch {
    return false;
  }
}

/** The plan of a fight, if that is of this one of our own activities. */
export function planIn<P extends Shape>(activity: Activity<P>, fight: Fight | undefined): RecordOf<P> | undefined {
  return fight?.activity === activity.name ? (fight.plan as RecordOf<P>) : undefined;
}

export function firstWave(activity: string, plan: Row): Fight {
  return { activity, plan, wave: 0, rounds: 0, isScouted: false };
}

/** Each gets an id and a free cell, if it has none. */
export function linedUp(heroes: readonly Partial<UnitFile>[]): UnitFile[] {
  const free = ALL_CELLS.filter((cell) => !heroes.some((hero) => hero.cell === cell));
  const filled = heroes.map((hero, index) => ({ id: `hero-${index + 1}`, ...hero, cell: hero.cell ?? free.shift() }));
  return JSON.parse(JSON.stringify(filled));
}

export function face(draft: Progress, activity: Activity, plan: Row, heroes?: readonly Partial<UnitFile>[]): void {
  const { game, save } = draft;
  const installed = installedActivity(game, activity);
  if (!installed) throw new Error(`no installed mod lists the activity ${quote(activity?.name)} in its "activities"`);
  // The party's wounds heal after the fight, so it must set out from where they would heal anyway.
  ensure(!heroes || !save.fight, FIGHT_WAITING);
  if (heroes) ensureFree(save);
  else ensureInTown(game, save);
  if (installed.feature !== undefined && !activity.admitsGuests) ensureUnlocked(game, save, installed.feature);
  delete save.report;
  save.fight = { ...firstWave(installed.key, installed.checkPlan(plan)), ...(heroes && { heroes: linedUp(heroes) }) };
  checkBattles(draft, save.fight);
}
