import type { Row } from '../../content/table.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { Summary } from '../../sim/results/result.ts';
import { settleChallenge } from '../activities/settle-challenge.ts';
import { moveToTown } from '../activities/stages/field.ts';
import { isCleared, STARS, starsOf } from '../activities/stages/progress.ts';
import type { Game, Stage } from '../game.ts';
import { enlist, grow, rollHeroKind } from '../heroes/heroes.ts';
import { findGems, findGold, findItem, loseStake, noGains } from '../items/carried-loot.ts';
import { snapshotOf } from '../state/action.ts';
import { takeWhole } from '../state/fractions.ts';
import type { BattleReport, Fight, Gains, Save } from '../state/save.ts';
import { percentWith } from '../town/bonuses.ts';
import { countFeats } from '../town/treasures.ts';

export const countFallen = (save: Save): number => save.party.filter(({ hero }) => save.heroes[hero].isFallen).length;

function carryWounds(draft: Save, { heroes }: BattleFile, { hp }: Summary): void {
  for (const { id = '', maxHp = 0 } of heroes) {
    Object.assign(draft.heroes[id], { wound: Math.max(0, maxHp - hp[id]), isFallen: hp[id] === 0 });
  }
}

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

/** Fights one battle and settles all that follows from it. A stage's next wave is left in `draft.fight`. */
export function settle(game: Game, draft: Save, waiting: Fight, battle: BattleFile, gains: Gains): BattleReport {
  const fight = snapshotOf(waiting);
  const recorded = game.engine.record(battle);
  const { result } = recorded;
  const { region } = draft.place;
  const { outcome } = result;
  const report: BattleReport = {
    kind: 'battle',
    region,
    fight,
    battle,
    contentHash: game.content.hash,
    outcome,
    gains,
  };
  delete draft.fight;
  if (fight.kind === 'encounter' || fight.wave === 0) draft.battles++;
  carryWounds(draft, battle, result);
  if (fight.kind !== 'challenge' || fight.challenge.mode !== 'friend') countFeats(game, draft, recorded);
  if (fight.kind === 'challenge') {
    settleChallenge(game, draft, gains, fight, recorded);
    return report;
  }

  if (countFallen(draft) === draft.party.length) {
    report.losses = loseStake(game, draft);
    moveToTown(game, draft, game.regions.get(region));
  }
  if (!result.victory) return report;

  collect(game, draft, gains, result);
  if (fight.kind === 'encounter') {
    if (fight.shinyCell > 0) findGems(draft, gains, game.settings.shinyGems);
    return report;
  }
  const stage = game.stages.get(fight.stage);
  const rounds = fight.rounds + result.rounds;
  if (fight.wave + 1 < stage.waves.length) {
    draft.fight = { ...fight, wave: fight.wave + 1, rounds };
  } else {
    report.starsBefore = starsOf(draft, stage);
    report.stars = clearStage(game, draft, gains, stage, rounds);
  }
  return report;
}

/** The monster of a stage's last wave that is a boss. */
export function bossOf(game: Game, { waves }: Stage): Row | undefined {
  const { enemies } = game.waves.get(waves[waves.length - 1]);
  return enemies.map(({ unit }) => game.monsters.get(unit)).find(({ boss }) => boss);
}

/** Returns false for a stage that does not end with a boss. */
export function rideHomeFromBoss(game: Game, draft: Save, stage: Stage): boolean {
  if (!bossOf(game, stage)) return false;
  moveToTown(game, draft, game.regions.get(stage.region));
  return true;
}

/** For a battle that the player watches. Its report has the gains of the whole attempt, and the next wave remembers it. */
export function settleAndReport(game: Game, draft: Save, waiting: Fight, battle: BattleFile): void {
  const earlier = waiting.kind === 'encounter' ? undefined : snapshotOf(waiting).won;
  const gains: Gains = earlier ? JSON.parse(JSON.stringify(earlier.gains)) : noGains();
  const report = settle(game, draft, waiting, battle, gains);
  if (draft.fight && draft.fight.kind !== 'encounter') {
    draft.fight.won = { battles: [...(earlier?.battles ?? []), battle], gains };
  }
  const cleared = waiting.kind === 'stage' && report.stars !== undefined && game.stages.get(waiting.stage);
  if (cleared && rideHomeFromBoss(game, draft, cleared)) report.isHome = true;
  draft.report = report;
}
