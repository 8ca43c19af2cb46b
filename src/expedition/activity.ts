import {
  defineActivity,
  defineSlice,
  optional,
  type Progress,
  type ProgressDraft,
  percentOf,
  reference,
  whole,
} from '../mod-api.ts';
import { battleHere, finishFight, oppositionOf } from './battles.ts';
import { tallyDeeds } from './deeds.ts';
import { actOf, fightOf, isSound, type Run, type RunView, runCell, settingsOf } from './run.ts';
import { fightsTable } from './tables.ts';

export const expeditionLog = defineSlice({
  name: 'expedition',
  schema: {
    run: optional(runCell),
    /** The highest difficulty that has been won, or 0. */
    beaten: whole(0, 1000),
    /** The last day whose daily run was won. */
    dailyWon: optional(whole(0, 1e6)),
  },
  start: { run: undefined, beaten: 0, dailyWon: undefined },
});

/** What has been paid into the main game. */
export const expeditionWeek = defineSlice({
  name: 'expedition-week',
  resets: 'week',
  schema: { gold: whole(0, 1e9), gems: whole(0, 1e9) },
  start: { gold: 0, gems: 0 },
});

/** What this week has left to pay. */
export function prizesLeft(progress: Progress): { gold: number; gems: number } {
  const { weeklyGold, weeklyGems } = settingsOf(progress, { difficulty: 0 });
  const paid = progress.isSpent(expeditionWeek)
    ? { gold: weeklyGold, gems: weeklyGems }
    : progress.read(expeditionWeek);
  return { gold: Math.max(0, weeklyGold - paid.gold), gems: Math.max(0, weeklyGems - paid.gems) };
}

/** For the boss of the run's present act, within the week's cap. */
export function prizeOfAct(progress: Progress, run: RunView): { gold: number; gems: number } {
  const { prizeGold, prizeGems } = actOf(progress, run);
  const percent = 100 + (run.difficulty - 1) * settingsOf(progress, run).prizePerDifficulty;
  const left = prizesLeft(progress);
  return {
    gold: Math.min(left.gold, percentOf(prizeGold, percent)),
    gems: Math.min(left.gems, percentOf(prizeGems, percent)),
  };
}

function payForBoss(draft: ProgressDraft, run: RunView): void {
  const prize = prizeOfAct(draft, run);
  if (prize.gold + prize.gems === 0) return;
  const week = draft.edit(expeditionWeek);
  week.gold += prize.gold;
  week.gems += prize.gems;
  draft.award(prize);
}

export const expedition = defineActivity({
  name: 'expedition',
  entry: 'both',
  admitsGuests: true,
  plan: { act: whole(0, 1000), floor: whole(0, 1000), fight: reference(fightsTable.name) },

  battles(progress, { floor, fight }) {
    const { run } = progress.read(expeditionLog);
    if (!run || !isSound(progress, run)) throw new Error('there is no run that can be played');
    return [oppositionOf(progress, run, fightOf(progress, fight), floor)];
  },

  afterBattle(draft, { plan, battle, isWon, heroes }) {
    const log = draft.edit(expeditionLog);
    const run = log.run as Run;
    for (const [position, { cell }] of heroes.entries()) run.heroes[position].cell = cell;
    tallyDeeds(draft, run, battleHere(draft, run), battle);
    if (isWon && fightOf(draft, plan.fight).kind === 'boss') payForBoss(draft, run);
    finishFight(draft, run, isWon, heroes);
    if (run.phase !== 'won') return;
    // A friend's link may be to a difficulty that is not open yet, and winning that skips none.
    if (run.difficulty === log.beaten + 1) log.beaten++;
    log.dailyWon = run.day ?? log.dailyWon;
  },
});
