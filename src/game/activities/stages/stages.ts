import type { Row } from '../../../content/table.ts';
import { reference } from '../../../content/values.ts';
import { percentOf } from '../../../ecs/math.ts';
import type { Summary } from '../../../sim/results/result.ts';
import { encounterBattle, encounterPlan, stageBattle } from '../../fighting/battles.ts';
import type { Game, Stage } from '../../game.ts';
import { enlist, grow, rollHeroKind } from '../../heroes/heroes.ts';
import { countFallen } from '../../heroes/party.ts';
import { findGems, findGold, findItem, loseStake } from '../../items/carried-loot.ts';
import { takeWhole } from '../../state/fractions.ts';
import type { Fight, Gains, Save } from '../../state/save.ts';
import { percentWith } from '../../town/bonuses.ts';
import type { BattleEnd, ProgressDraft } from '../activity.ts';
import { defineActivity } from '../activity.ts';
import { firstWave, planIn } from '../facing.ts';
import { isDeepGround } from './depth.ts';
import { moveToTown } from './field.ts';
import { isCleared, STARS, starsOf } from './progress.ts';

function collect(
  game: Game,
  draft: Save,
  gains: Gains,
  { survivors, expGained, goldGained, itemsDropped }: Summary,
): void {
  const boosted = (bonus: 'exp' | 'gold', amount: number): number =>
    takeWhole(draft, bonus, amount * percentWith(game, draft, bonus));
  for (const id of survivors) grow(game, draft, gains, id, boosted('exp', expGained[id]));
  findGold(draft, gains, boosted('gold', goldGained));
  for (const item of itemsDropped) findItem(game, draft, gains, item);
}

/** Returns the stars of this attempt. Stars once earned are kept. */
function clearStage(game: Game, draft: Save, gains: Gains, stage: Stage, rounds: number): number {
  if (!isCleared(draft, stage)) {
    findGems(draft, gains, stage.gems);
    for (const item of stage.items) findItem(game, draft, gains, item);
    if (stage.hero !== undefined) {
      const palette = stage.palette ?? rollHeroKind(game, draft, stage.grade).palette;
      gains.heroes.push(enlist(draft, { class: stage.hero, palette, grade: stage.grade }));
    }
  }
  const stars =
    STARS.won | (countFallen(draft) === 0 ? STARS.nobodyFell : 0) | (rounds <= stage.roundTarget ? STARS.inTime : 0);
  draft.stars[stage.id] = starsOf(draft, stage) | stars;
  return stars;
}

/** The monster of a stage's last wave that is a boss. */
export function bossOf(game: Game, { waves }: Pick<Stage, 'waves'>): Row | undefined {
  const { enemies } = game.waves.get(waves[waves.length - 1]);
  return enemies.map(({ unit }) => game.monsters.get(unit)).find(({ boss }) => boss);
}

/** Returns false for a stage that does not end with a boss. */
export function rideHomeFromBoss(game: Game, draft: Save, stage: Stage): boolean {
  if (!bossOf(game, stage)) return false;
  moveToTown(game, draft, game.regions.get(stage.region));
  return true;
}

/** A wipe costs a share of the pack, and the party wakes in town. A win brings experience and loot. */
function settleInField({ game, save, gains }: ProgressDraft, { battle, report }: BattleEnd<unknown>): void {
  if (countFallen(save) === save.party.length) {
    report.losses = loseStake(game, save);
    moveToTown(game, save, game.regions.get(report.region));
  }
  if (battle.result.victory) collect(game, save, gains, battle.result);
}

export const stages = defineActivity({
  name: 'stages',
  plan: { stage: reference('stages') },
  isInField: true,
  allowsChain: true,
  botTries: 40,
  battles({ game, save }, plan) {
    const stage = game.stages.get(plan.stage);
    const goldPercent = isCleared(save, stage) ? game.settings.repeatGoldPercent : 100;
    return stage.waves.map((_, wave) => stageBattle(game, stage, wave, goldPercent));
  },
  afterBattle(draft, end) {
    const { game, save, gains } = draft;
    const { plan, battle, report } = end;
    settleInField(draft, end);
    if (!end.isWon) return;
    const stage = game.stages.get(plan.stage);
    report.starsBefore = starsOf(save, stage);
    report.stars = clearStage(game, save, gains, stage, report.fight.rounds + battle.result.rounds);
  },
});

export const encounters = defineActivity({
  name: 'encounters',
  plan: encounterPlan,
  isInField: true,
  botTries: 0,
  battles: ({ game }, plan) => [encounterBattle(game, plan)],
  afterBattle(draft, end) {
    settleInField(draft, end);
    if (!end.isWon) return;
    const { game, save, gains } = draft;
    if (end.plan.shinyCell > 0) findGems(save, gains, game.settings.shinyGems);
    if (isDeepGround(game.tiles.get(end.plan.tile))) save.depth = Math.min(save.depth + 1, game.settings.deepest);
  },
  onRetreat({ game, save }) {
    save.pack.gold -= retreatCost(game, save);
  },
});

/** Running from an encounter spills gold. Leaving a stage costs only the waves already won. */
export function retreatCost(game: Game, save: Save): number {
  return planIn(encounters, save.fight) ? percentOf(save.pack.gold, game.settings.retreatLossPercent) : 0;
}

export const firstWaveOf = ({ id }: Stage): Fight => firstWave(stages.name, { stage: id });

/** The stage that a fight is a wave of, if today's tables have it. */
export function stageOfFight(game: Game, fight: Fight | undefined): Stage | undefined {
  const plan = planIn(stages, fight);
  return plan && game.stages.find(plan.stage);
}
