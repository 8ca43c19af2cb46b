/** The collection, the challenges and the town. They are apart from the index so that a first visit need not load them. */

export type { Prize } from './activities/activity.ts';
export { checkedChampions } from './activities/arena/arena.ts';
export { championsOf } from './activities/arena/champions.ts';
export { buyWithMedals, claimLeagues, stockLeft } from './activities/arena/prizes.ts';
export { challengeFriend, challengeRival, rivalParty } from './activities/arena/rivals.ts';
export { leagueAt } from './activities/arena/standing.ts';
export { dungeonPrize, dungeonWinsLeft, enterDungeon, openTiers } from './activities/dungeons/dungeons.ts';
export { enterRaid, raidOfWeek, raidTriesLeft } from './activities/raid/raid.ts';
export { enterTower, nextFloor } from './activities/tower/tower.ts';
export { baseKinds, claimMilestones, codexMark, kindsFound, milestonesDue } from './collection/codex.ts';
export { enhance, evolve, evolveGold, nextEnhancement } from './collection/enhance.ts';
export { expToReach, spendExp } from './collection/experience.ts';
export {
  fusablePairs,
  fuse,
  fuseAll,
  protectionOf,
  release,
  releaseAll,
  setLocked,
  sparesOf,
  warningsFor,
} from './collection/fusion.ts';
export { greatSummonGrade, missingMains, summon, summonOdds, summonsToGreat } from './collection/summon.ts';
export { isSetComplete, ownedTreasure, townBonuses, treasureAmounts } from './town/bonuses.ts';
export { collectPatrol, patrolHours, patrolYield, timeToNextFind } from './town/patrol.ts';
export { researchGold, resetResearch, study, unmetNeeds } from './town/research.ts';
export { trainClass, trainingGold } from './town/training.ts';
export { buyChest, chestsOwned, openFoundChests, treasureUpgrade, upgradeTreasure } from './town/treasures.ts';
