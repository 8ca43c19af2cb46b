import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { ProgressDraft } from '../activities/activity.ts';
import { asAction, changeProgress } from '../activities/draft.ts';
import { activityOf } from '../activities/facing.ts';
import { dismissReport, noteSiteReached } from '../activities/stages/field.ts';
import { isInTown, stageAt } from '../activities/stages/map.ts';
import { isCleared, isUnlocked, starsOf } from '../activities/stages/progress.ts';
import { rideTo } from '../activities/stages/rides.ts';
import { firstWaveOf, rideHomeFromBoss } from '../activities/stages/stages.ts';
import { ensureEntry, passLacking, payEntry } from '../entry/costs.ts';
import type { Game, Stage } from '../game.ts';
import { countFallen, restoreHeroes } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, ensureCount, ensureFree, ensureReportRead, pay, snapshotOf } from '../state/action.ts';
import { rollSeed } from '../state/luck.ts';
import type { Fight, RepeatReport, Save } from '../state/save.ts';
import type { GameBattle } from './battles.ts';
import { battlesOf, inChainMode, isChainFight } from './preview.ts';
import { settle, settleAndReport } from './settle.ts';

function stageUnderfoot(game: Game, save: Save): Stage {
  const stage = stageAt(game, save.place.region, save.place);
  ensure(stage, { en: 'There is no stage here.', ko: '이곳에는 스테이지가 없습니다.' });
  ensure(isUnlocked(game, save, stage), { en: 'Clear the earlier stages first.', ko: '앞 스테이지를 먼저 깨세요.' });
  return stage;
}

function waitingFight(save: Save): Fight {
  ensureReportRead(save);
  ensure(save.fight, { en: 'There is nobody to fight.', ko: '싸울 상대가 없습니다.' });
  return save.fight;
}

/** Every battle begins here, so this is where a fight's entry is paid. */
function beginBattle(game: Game, draft: Save, waiting: Fight): GameBattle {
  if (waiting.wave === 0) payEntry(game, draft, waiting.activity);
  const [battle] = battlesOf(game, draft, waiting);
  return { ...battle, seed: battle.seed ?? rollSeed(draft) };
}

/** Faces the first wave of the stage on whose site the party stands. */
export const enterStage = action((game, draft) => {
  ensureFree(draft);
  delete draft.report;
  const stage = stageUnderfoot(game, draft);
  noteSiteReached(draft, stage);
  draft.fight = firstWaveOf(stage);
  ensureEntry(game, draft, draft.fight.activity);
});

/** From the result of a stage that was not won, straight to its first wave. A party that woke in town rides there. */
export function retryStage(game: Game, save: Save, stageId: string): Save {
  const read = dismissReport(game, save);
  return enterStage(game, isInTown(game, read) ? rideTo(game, read, stageId) : read);
}

/**
 * Fights the waiting enemies. The save that it returns is fully paid; its `report` is only for showing. For a battle
 * that the player has a hand in, it only fixes the battle and its seed, in `steering`.
 */
export const fight = action((game, draft, hasControls?: (battle: BattleFile) => boolean) => {
  const waiting = waitingFight(draft);
  const { plan, wave } = snapshotOf(waiting);
  changeProgress(game, draft, noGains(), (progress) =>
    activityOf(game, waiting).beforeBattle?.(progress, { plan, wave }),
  );
  const battle = beginBattle(game, draft, snapshotOf(waiting));
  if (isChainFight(game, draft, waiting)) {
    const chained = inChainMode(battle);
    draft.steering = { battle: { ...chained, rules: { ...chained.rules, chainManual: true } }, turn: 0 };
  } else if (hasControls?.(battle)) {
    draft.steering = { battle, turn: 0 };
  } else {
    settleAndReport(game, draft, waiting, battle);
  }
});

export function leaveFight(draft: ProgressDraft): void {
  const { game, save } = draft;
  const waiting = snapshotOf(waitingFight(save));
  const activity = activityOf(game, waiting);
  activity.onRetreat?.(draft, waiting.plan);
  if (!activity.isInField && !waiting.heroes) restoreHeroes(save, save.party);
  delete save.fight;
}

export const retreat = asAction(leaveFight);

/** In supplies. Nothing is at stake outside the field, so there it is free. */
export function scoutCost(game: Game, waiting: Fight): number {
  return activityOf(game, waiting).isInField ? game.settings.scoutSupplies : 0;
}

/** Buys the odds and the advice for this encounter, or for the rest of this attempt at a stage. */
export const scout = action((game, draft) => {
  const waiting = waitingFight(draft);
  ensure(!waiting.isScouted, { en: 'Already scouted.', ko: '이미 정찰했습니다.' });
  pay(draft, 'supplies', scoutCost(game, waiting));
  waiting.isScouted = true;
});

/**
 * Fights the cleared stage underfoot up to `times` times, wounds and all, until a hero falls, a wave is not won or the
 * next entry cannot be paid.
 */
export const repeatStage = action((game, draft, times: number) => {
  ensureFree(draft);
  ensureCount(times, game.settings.mostRepeats);
  const stage = stageUnderfoot(game, draft);
  ensure(isCleared(draft, stage), { en: 'Clear it once first.', ko: '먼저 한 번 깨야 합니다.' });
  const report: RepeatReport = { kind: 'repeat', stage: stage.id, asked: times, cleared: 0, gains: noGains() };
  report.starsBefore = starsOf(draft, stage);
  const fallenBefore = countFallen(draft);
  while (report.cleared < times && !report.stoppedBy) {
    const wave = draft.fight ?? firstWaveOf(stage);
    const { outcome, stars, losses } = settle(game, draft, wave, beginBattle(game, draft, wave), report.gains);
    if (stars !== undefined) report.cleared++;
    if (losses) report.losses = losses;
    if (outcome !== 'victory') report.stoppedBy = outcome;
    else if (countFallen(draft) > fallenBefore) report.stoppedBy = 'fall';
    else if (!draft.fight && report.cleared < times && passLacking(game, draft, wave.activity))
      report.stoppedBy = 'entry';
  }
  delete draft.fight;
  if (!report.stoppedBy || report.stoppedBy === 'entry') rideHomeFromBoss(game, draft, stage);
  draft.report = report;
});
