/** The rules of the game. An action takes a game and a save, and returns a new save or throws `Refused`. */

export type { Point } from '../mods/adventure/field-tables.ts';
export { GEAR_SLOTS } from '../mods/adventure/gear-tables.ts';
export { countOf, Refused } from './action.ts';
export type { GameBattle } from './battles.ts';
export { type Now, passTime, timeToReset } from './calendar.ts';
export {
  booksOwned,
  booksToTrain,
  equip,
  equipBest,
  sheetWearing,
  trainSkills,
  unequip,
  upgradesFor,
} from './equipment.ts';
export { type Feature, isOpen } from './features.ts';
export { camp, campHealPercent, dismissReport, markHintSeen, needsCamp, step, travel } from './field.ts';
export { enterStage, fight, repeatStage, retreat, retreatCost, scout } from './fights.ts';
export { createGame, type Game, type Region, type Stage } from './game.ts';
export { type Bonus, bonusesOfGear, canWear, type GearSlot, slotOf, wearers } from './gear.ts';
export { type Suggestion, suggest } from './guidance.ts';
export { expToLeave, fieldOf, type HeroSheet, isUsable, leaderBonus, levelCap, powerOf, skillsOf } from './heroes.ts';
export { chestAt, encounterChance, isInTown, isSeen, pathTo, pathToTown, riskOfPath, stageAt, tileAt } from './map.ts';
export { newSave, reconcile } from './new-save.ts';
export { stakeOf } from './pack.ts';
export {
  arrange,
  canSwapHeroes,
  freeCellFor,
  loadPreset,
  type Member,
  membersOf,
  moveHero,
  partyHealth,
  partySize,
  savePreset,
  swapHero,
} from './party.ts';
export { explainDefeat } from './post-mortem.ts';
export { previewOf } from './preview.ts';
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
} from './progress.ts';
export type {
  BattleReport,
  Challenge,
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
} from './save.ts';
export { buy, lootOf, type Offer, offersIn, sellGear, sellItem, sellLoot, sellPriceOf } from './shop.ts';
