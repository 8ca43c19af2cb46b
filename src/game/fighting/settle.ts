import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { changeProgress } from '../activities/draft.ts';
import { activityOf } from '../activities/facing.ts';
import { ProgressView } from '../activities/progress.ts';
import { rideHomeFromBoss, stageOfFight } from '../activities/stages/stages.ts';
import type { Game } from '../game.ts';
import { restoreHeroes } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { snapshotOf } from '../state/action.ts';
import type { BattleReport, Fight, Gains, Save } from '../state/save.ts';
import { countFeats } from '../town/feats.ts';

function carryWounds(draft: Save, heroes: readonly UnitFile[]): void {
  for (const { id = '', hp = 0, maxHp = 0 } of heroes) {
    Object.assign(draft.heroes[id], { wound: Math.max(0, maxHp - hp), isFallen: hp === 0 });
  }
}

/** Fights one battle and settles all that follows from it. A next wave is left in `draft.fight`. */
export function settle(game: Game, draft: Save, waiting: Fight, battle: BattleFile, gains: Gains): BattleReport {
  const fight = snapshotOf(waiting);
  const { plan, wave } = fight;
  const activity = activityOf(game, fight);
  const before = new ProgressView(game, draft);
  const recorded = game.engine.record(battle);
  const { outcome, victory, rounds, hp } = recorded.result;
  const { region } = draft.place;
  const report: BattleReport = {
    kind: 'battle',
    region,
    fight,
    battle,
    contentHash: game.content.hash,
    outcome,
    gains,
  };
  const isOver = !victory || wave + 1 >= activity.battles(before, plan).length;
  const isWon = victory && isOver;
  const heroes = (fight.heroes ?? before.party).map((hero) => ({ ...hero, hp: hp[String(hero.id)] ?? hero.hp ?? 0 }));

  if (wave === 0) draft.battles++;
  if (isOver) delete draft.fight;
  else draft.fight = { ...fight, wave: wave + 1, rounds: fight.rounds + rounds, ...(fight.heroes && { heroes }) };
  if (!fight.heroes) {
    carryWounds(draft, heroes);
    if (!activity.isPractice) countFeats(game, draft, recorded);
    // Any other fight is in town, so when it ends the wounds heal and nothing is lost.
    if (isOver && !activity.isInField) restoreHeroes(draft, draft.party);
  }
  changeProgress(game, draft, gains, (progress) => {
    if (isWon && activity.prize) progress.award(activity.prize(progress, plan));
    return activity.afterBattle?.(progress, { plan, wave, battle: recorded, isOver, isWon, heroes, report });
  });
  return report;
}

/** For a battle that the player watches. Its report has the gains of the whole attempt, and the next wave remembers it. */
export function settleAndReport(game: Game, draft: Save, waiting: Fight, battle: BattleFile): BattleReport {
  const earlier = snapshotOf(waiting).won;
  const gains: Gains = earlier ? structuredClone(earlier.gains) : noGains();
  const report = settle(game, draft, waiting, battle, gains);
  if (draft.fight?.wave) draft.fight.won = { battles: [...(earlier?.battles ?? []), battle], gains };
  const cleared = report.stars !== undefined && stageOfFight(game, report.fight);
  if (cleared && rideHomeFromBoss(game, draft, cleared)) report.isHome = true;
  draft.report = report;
  return report;
}
