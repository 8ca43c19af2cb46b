import { percentOf } from '../ecs/math.ts';
import type { Summary } from '../sim/result.ts';
import { action, ensure, ensureCount, ensureFree, ensureReportRead, pay, snapshotOf } from './action.ts';
import type { GameBattle } from './battles.ts';
import { settleChallenge } from './challenges/settle.ts';
import { moveToTown } from './field.ts';
import type { Game, Stage } from './game.ts';
import { enlist, grow, rollHeroKind } from './heroes.ts';
import { rollSeed } from './luck.ts';
import { stageAt } from './map.ts';
import { findGems, findGold, findItem, loseStake, noGains } from './pack.ts';
import { restoreHeroes } from './party.ts';
import { battlesOf } from './preview.ts';
import { isCleared, isUnlocked, STARS, starsOf } from './progress.ts';
import type { BattleReport, Fight, Gains, RepeatReport, Save } from './save.ts';
import { boosted } from './town/bonuses.ts';
import { countFeats } from './town/treasures.ts';

function stageUnderfoot(game: Game, save: Save): Stage {
  const stage = stageAt(game, save.place.region, save.place);
  ensure(stage, { en: 'There is no stage here.', ko: '이곳에는 스테이지가 없습니다.' });
  ensure(isUnlocked(game, save, stage), { en: 'Clear the earlier stages first.', ko: '앞 스테이지를 먼저 깨세요.' });
  return stage;
}

function firstWaveOf(stage: Stage): Fight {
  return { kind: 'stage', stage: stage.id, wave: 0, rounds: 0, isScouted: false };
}

function waitingFight(save: Save): Fight {
  ensureReportRead(save);
  ensure(save.fight, { en: 'There is nobody to fight.', ko: '싸울 상대가 없습니다.' });
  return save.fight;
}

const countFallen = (save: Save): number => save.party.filter(({ hero }) => save.heroes[hero].isFallen).length;

function carryWounds(draft: Save, { heroes }: GameBattle, { hp }: Summary): void {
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
  for (const id of survivors) grow(game, draft, gains, id, boosted(game, draft, 'exp', expGained[id]));
  findGold(draft, gains, boosted(game, draft, 'gold', goldGained));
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
function settle(game: Game, draft: Save, waiting: Fight, gains: Gains): BattleReport {
  const fight = snapshotOf(waiting);
  const battle = { ...battlesOf(game, draft, fight)[0], seed: rollSeed(draft) };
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

/** Faces the first wave of the stage on whose site the party stands. */
export const enterStage = action((game, draft) => {
  ensureFree(draft);
  delete draft.report;
  draft.fight = firstWaveOf(stageUnderfoot(game, draft));
});

/** Fights the waiting enemies. The save that it returns is fully paid; its `report` is only for showing. */
export const fight = action((game, draft) => {
  draft.report = settle(game, draft, waitingFight(draft), noGains());
});

/** Running from an encounter spills gold. Leaving a stage costs only the waves already won. */
export function retreatCost(game: Game, save: Save): number {
  return save.fight?.kind === 'encounter' ? percentOf(save.pack.gold, game.settings.retreatLossPercent) : 0;
}

export const retreat = action((game, draft) => {
  if (waitingFight(draft).kind === 'challenge') restoreHeroes(draft, draft.party);
  draft.pack.gold -= retreatCost(game, draft);
  delete draft.fight;
});

/** Buys the odds and the advice for this encounter, or for the rest of this attempt at a stage. */
export const scout = action((game, draft) => {
  const waiting = waitingFight(draft);
  ensure(!waiting.isScouted, { en: 'Already scouted.', ko: '이미 정찰했습니다.' });
  pay(draft, 'supplies', game.settings.scoutSupplies);
  waiting.isScouted = true;
});

/** Fights the cleared stage underfoot up to `times` times, wounds and all, until a hero falls or a wave is not won. */
export const repeatStage = action((game, draft, times: number) => {
  ensureFree(draft);
  ensureCount(times, game.settings.mostRepeats);
  const stage = stageUnderfoot(game, draft);
  ensure(isCleared(draft, stage), { en: 'Clear it once first.', ko: '먼저 한 번 깨야 합니다.' });
  const report: RepeatReport = { kind: 'repeat', stage: stage.id, asked: times, cleared: 0, gains: noGains() };
  report.starsBefore = starsOf(draft, stage);
  const fallenBefore = countFallen(draft);
  while (report.cleared < times && !report.stoppedBy) {
    const { outcome, stars, losses } = settle(game, draft, draft.fight ?? firstWaveOf(stage), report.gains);
    if (stars !== undefined) report.cleared++;
    if (losses) report.losses = losses;
    if (outcome !== 'victory') report.stoppedBy = outcome;
    else if (countFallen(draft) > fallenBefore) report.stoppedBy = 'fall';
  }
  delete draft.fight;
  draft.report = report;
});
