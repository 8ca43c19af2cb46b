import { dismissReport } from '../activities/stages/field.ts';
import { isInTown } from '../activities/stages/map.ts';
import { isCleared, starsOf } from '../activities/stages/progress.ts';
import { rideTo } from '../activities/stages/rides.ts';
import { firstWaveOf, rideHomeFromBoss } from '../activities/stages/stages.ts';
import { passLacking } from '../entry/costs.ts';
import type { Game } from '../game.ts';
import { countFallen } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, ensureCount, ensureFree } from '../state/action.ts';
import type { RepeatReport, Save } from '../state/save.ts';
import { beginBattle, enterStage, stageUnderfoot } from './fights.ts';
import { settle } from './settle.ts';

/** From the result of a stage that was not won, straight to its first wave. A party that woke in town rides there. */
export function retryStage(game: Game, save: Save, stageId: string): Save {
  const read = dismissReport(game, save);
  return enterStage(game, isInTown(game, read) ? rideTo(game, read, stageId) : read);
}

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
