/** The rules of the game. An action takes a game and a save, and returns a new save or throws `Refused`. */

export { markHintSeen } from './activities/draft.ts';
export { camp, dismissReport, needsCamp, step, travel } from './activities/stages/field.ts';
export {
  encounterChance,
  isInTown,
  isSeen,
  pathTo,
  pathToTown,
  riskOfPath,
  stageAt,
  tileAt,
} from './activities/stages/map.ts';
export {
  countStars,
  isCleared,
  isUnlocked,
  milestonesOf,
  nextStage,
  openRegions,
  rankOf,
  STARS,
  starsOf,
  totalStars,
} from './activities/stages/progress.ts';
export { isOpen } from './features.ts';
export type { GameBattle } from './fighting/battles.ts';
export { enterStage, fight, retreat, scout } from './fighting/fights.ts';
export { explainDefeat } from './fighting/post-mortem.ts';
export { previewOf } from './fighting/preview.ts';
export { repeatStage } from './fighting/repeats.ts';
export { createGame, type Game, type Region, type Stage } from './game.ts';
export { type Suggestion, suggest } from './guidance.ts';
export {
  expToLeave,
  fieldOf,
  type HeroSheet,
  isUsable,
  leaderBonus,
  levelCap,
  powerOf,
  skillsOf,
} from './heroes/heroes.ts';
export {
  arrange,
  canSwapHeroes,
  freeCellFor,
  loadPreset,
  membersOf,
  moveHero,
  partySize,
  savePreset,
  sheetWearing,
  swapHero,
} from './heroes/party.ts';
export { booksOwned, booksToTrain, trainSkills } from './heroes/skill-training.ts';
export { stakeOf } from './items/carried-loot.ts';
export { equip, equipBest, unequip, upgradesFor } from './items/equipping.ts';
export { type Bonus, bonusesOfGear, canWear, type GearSlot, slotOf, wearers } from './items/gear.ts';
export { buy, lootOf, type Offer, offersIn, sellGear, sellItem, sellLoot, sellPriceOf } from './items/shop.ts';
export { countOf, Refused } from './state/action.ts';
export { passTime, timeToReset } from './state/calendar.ts';
export { newSave, reconcile } from './state/new-save.ts';
export type {
  BattleReport,
  Champion,
  Fight,
  Formation,
  Gains,
  Gear,
  Hero,
  Losses,
  RepeatReport,
  Report,
  Save,
} from './state/save.ts';
export type { Point } from './tables/field-tables.ts';
export { GEAR_SLOTS } from './tables/gear-tables.ts';
