import { choice, decimal, defineTable, type ValueType, whole } from '../../core-api.ts';

const percent = whole(0, 100);
const multiplier = whole(1, 1e4);
const count = whole(0, 1e6);

/** The single numbers of the adventure, with their ranges. The table says what each means. */
const SETTINGS = {
  expBase: whole(1, 1e4),
  expPower: decimal(0, 4),
  levelsPerGrade: whole(1, 100),
  spareExpPercent: percent,
  booksPerLevel: count,
  booksPower: decimal(0, 4),
  startGold: count,
  townSupplies: count,
  mostSupplies: count,
  campSupplies: count,
  campHealPercent: whole(1, 100),
  scoutSupplies: count,
  sight: whole(1, 64),
  wipeLossPercent: percent,
  retreatLossPercent: percent,
  sellPercent: percent,
  goldGrowth: percent,
  eliteStrength: multiplier,
  eliteGold: multiplier,
  shinyChance: decimal(0, 100),
  shinyGold: multiplier,
  shinyGems: count,
  depthStrength: percent,
  depthGold: percent,
  deepest: whole(0, 100),
  repeatGoldPercent: percent,
  presets: whole(1, 9),
  mostRepeats: whole(1, 1000),
  defenseWorth: decimal(0, 100),
  woundedPercent: percent,
  summonGems: count,
  greatSummon: count,
  greatSummonBelow: count,
  enhanceGold: count,
  enhancePercent: percent,
  masteryGold: count,
  masteryGems: count,
  dungeonWins: count,
  dungeonTimes: count,
  raidHpTimes: multiplier,
  raidRounds: whole(1, 1000),
  raidTries: count,
  trainingLevels: percent,
  trainingPercent: percent,
  trainingGold: count,
  patrolHours: whole(1, 1000),
  patrolGold: count,
  patrolExp: count,
  chestGems: count,
  treasureLevels: whole(1, 100),
  treasureGold: count,
  staminaCap: whole(0, 1000),
  staminaMinutes: whole(1, 24 * 60),
  staminaGems: count,
  staminaPurchases: count,
  ticketsCap: whole(0, 1000),
  ticketsDaily: whole(1, 1000),
  ticketsGems: count,
  ticketsPurchases: count,
} satisfies Record<string, ValueType<number>>;

export type Settings = Readonly<Record<keyof typeof SETTINGS, number>>;

/** Older folders have these rows. They are read, and change nothing. */
const RETIRED = { clockSlipDays: count };

const TYPES = new Map<string, ValueType>(Object.entries({ ...SETTINGS, ...RETIRED }));

export const settingsTable = defineTable({
  name: 'settings',
  overlays: true,
  columns: { id: choice([...TYPES.keys()]), value: decimal(0, 1e9) },
  requiredIds: Object.keys(SETTINGS),
  typeOfCell: (column, key) => (column === 'value' ? TYPES.get(key) : undefined),
});
