import * as z from 'zod/mini';
import { OUTCOMES } from '../../combat/components.ts';
import { isObject } from '../../content/values.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { MOST_GRADES } from '../../mods/presentation.ts';
import { HIGHEST_SKILL_LEVEL } from '../../mods/skills/table.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { BONUSES, GEAR_SLOTS } from '../tables/gear-tables.ts';

export const SAVE_VERSION = 4;

const between = (min: number, max: number): z.ZodMiniNumberFormat => z.int().check(z.gte(min), z.lte(max));
/** Play only adds to a count, so one that has overflowed is full, not damaged. */
const count = z.number().check(
  z.gte(0),
  z.overwrite((value) => Math.min(value, Number.MAX_SAFE_INTEGER)),
  z.int(),
);
/** A row of some table. It is not looked up here, so a save outlives the mod that defined the row. */
const rowId = z.string();
const heroId = z.string().check(z.regex(/^h\d+$/));
const gearId = z.string().check(z.regex(/^g\d+$/));
const countsByRow = z.record(rowId, count);

const hero = z.strictObject({
  class: rowId,
  palette: rowId,
  grade: between(1, MOST_GRADES),
  level: between(1, 1000),
  /** Towards the next level. */
  exp: count,
  skillLevel: between(1, HIGHEST_SKILL_LEVEL),
  /** HP lost. It is stored instead of HP left, because levels and gear move the maximum. */
  wound: count,
  isFallen: z.boolean(),
  enhance: between(0, 100),
  isLocked: z.boolean(),
  gear: z.partialRecord(z.enum(GEAR_SLOTS), gearId),
  /** A row of the cast. */
  character: z.optional(rowId),
});

const gear = z.strictObject({
  item: rowId,
  rarity: rowId,
  options: z.array(z.strictObject({ option: rowId, amount: count })),
});

/** The first member leads. */
const formation = z.array(z.strictObject({ hero: heroId, cell: between(1, CELLS) }));

/** What was found since the last visit to a town. A wipe loses a share of it. */
const pack = z.strictObject({ gold: count, items: countsByRow, gear: z.array(gearId) });

const gains = z.strictObject({
  gold: count,
  gems: count,
  supplies: count,
  medals: count,
  /** For the pool. */
  exp: count,
  items: countsByRow,
  treasures: z.array(rowId),
  /** Heroes who were the first of their kind at max level. That prize is part of `gold` and `gems`. */
  mastered: z.array(heroId),
  /** Gear that a wipe took again is no longer in the save's `gear`. */
  gear: z.array(gearId),
  heroes: z.array(heroId),
  growth: z.record(heroId, z.strictObject({ exp: count, levels: count })),
});

/** With its seed. The engine checks it. */
const battleFile = z.custom<BattleFile>((value) => typeof value === 'object' && value !== null);

/** The waves that this attempt has won, and what they brought. All of it is already paid. */
const won = z.optional(z.strictObject({ battles: z.array(battleFile), gains }));

/** Each as `{ version, data }`. They are checked as they are read, by the mod that knows them. */
const slices = z.record(z.string(), z.unknown());

const fight = z.strictObject({
  /** It is not looked up here, and neither is its plan. */
  activity: z.string(),
  plan: z.record(z.string(), z.unknown()),
  /** From 0. */
  wave: count,
  /** Rounds that the earlier waves took. */
  rounds: count,
  isScouted: z.boolean(),
  /** The activity's own, who fight in place of the party. The engine checks them. */
  heroes: z.optional(z.array(z.custom<UnitFile>(isObject))),
  won,
});

export const MOST_BONUS = 1000;

/** A hero on the other side: a rival's, or one from a friend's party code. */
const champion = z.strictObject({
  ...z.pick(hero, { class: true, palette: true, grade: true, level: true, skillLevel: true, enhance: true }).shape,
  cell: between(1, CELLS),
  bonuses: z.partialRecord(z.enum(BONUSES), between(0, MOST_BONUS)),
});

export const championsSchema = z.array(champion).check(
  z.minLength(1),
  z.maxLength(CELLS),
  z.refine((party) => new Set(party.map(({ cell }) => cell)).size === party.length),
);

const losses = z.strictObject({ gold: count, items: countsByRow });

const battleReport = z.strictObject({
  kind: z.literal('battle'),
  region: rowId,
  fight,
  battle: battleFile,
  /** Under other tables the battle could end otherwise, and is then not shown. */
  contentHash: z.string(),
  outcome: z.enum(OUTCOMES),
  gains,
  /** After a stage's last wave: the stars of this attempt, as a mask. */
  stars: z.optional(count),
  /** With `stars`: the stage's mask before this attempt. */
  starsBefore: z.optional(count),
  /** Whether a boss fell, and the party has ridden home. */
  isHome: z.optional(z.literal(true)),
  /** Whether the player steered it, and so has seen it. */
  isWatched: z.optional(z.literal(true)),
  /** After a wipe. */
  losses: z.optional(losses),
});

const repeatReport = z.strictObject({
  kind: z.literal('repeat'),
  stage: rowId,
  asked: count,
  cleared: count,
  starsBefore: z.optional(count),
  stoppedBy: z.optional(z.enum(['fall', 'draw', 'defeat', 'entry'])),
  gains,
  losses: z.optional(losses),
});

const chestReport = z.strictObject({ kind: z.literal('chest'), gains });

/** `gains` is what was banked. */
const homecomingReport = z.strictObject({ kind: z.literal('homecoming'), gains });

const prizeReport = z.strictObject({
  kind: z.literal('prize'),
  source: z.enum([
    'summon',
    'fusion',
    'evolve',
    'release',
    'mastery',
    'codex',
    'league',
    'medals',
    'patrol',
    'treasure',
    'activity',
  ]),
  gains,
});

/** Which numbered days, weeks or ticks are used up, as ranges. For days and weeks, `last` is the present one. */
const ledger = z.strictObject({ last: z.int(), used: z.array(z.tuple([z.int(), z.int()])) });

/** Set for a day or week that has nothing to give: it is before the save's first, or too long ago to be remembered. */
const isSpent = z.optional(z.literal(true));

/** What has been claimed in one day. */
const dayPage = z.strictObject({
  rivalsBeaten: z.array(rowId),
  slices,
  isSpent,
  gaveTickets: z.optional(z.literal(true)),
  /** Of stamina and of tickets. */
  purchases: z.optional(countsByRow),
});

const weekPage = z.strictObject({
  arenaPoints: count,
  /** In the medal shop. */
  bought: countsByRow,
  slices,
  /** The prize for the week's rank, once the week is over. */
  league: z.optional(z.strictObject({ id: rowId, isClaimed: z.boolean() })),
  isSpent,
});

const pageNumber = z.string().check(z.regex(/^-?\d{1,15}$/));

/** What the shop took, and what it paid. */
const sale = z.strictObject({ gold: count, items: countsByRow, gear: z.array(gear) });

export const saveSchema = z.strictObject({
  version: z.literal(SAVE_VERSION),
  /** With `rolls`, the stream that all the game's luck comes from. */
  seed: between(0, 2 ** 32 - 1),
  rolls: count,
  /** The number in the next hero's or gear's id. */
  nextId: between(0, 1e15),
  gold: count,
  gems: count,
  supplies: count,
  items: countsByRow,
  heroes: z.record(heroId, hero),
  /** Every piece: worn, stored or in the pack. */
  gear: z.record(gearId, gear),
  pack,
  /** Groups beaten on danger tiles since the party left a town. */
  depth: count,
  party: formation,
  presets: z.array(formation),
  place: z.strictObject({ region: rowId, x: count, y: count }),
  /** By region, a line for each row of the map, with a 1 for each tile that has been seen. */
  explored: z.record(rowId, z.array(z.string())),
  openedChests: z.array(rowId),
  /** Stages on whose sites the party has stood. */
  sitesReached: z.array(rowId),
  /** Features that an earlier version had opened, and that today's tables would open only later. */
  featuresKept: z.array(rowId),
  /** By stage, a mask of the stars earned. */
  stars: countsByRow,
  /** Enemies that are waiting for the party to line up. */
  fight: z.optional(fight),
  /** Whether stages and the tower are fought in chain mode. */
  isChainMode: z.boolean(),
  /** The fight's battle, if the player has a hand in it, with the commands given so far, and the turns that the player has seen. */
  steering: z.optional(z.strictObject({ battle: battleFile, turn: count })),
  /** What the last action brought. It is already paid, and waits only to be read. */
  report: z.optional(
    z.discriminatedUnion('kind', [battleReport, repeatReport, chestReport, homecomingReport, prizeReport]),
  ),
  /** Tutorial hints that have been read. */
  hintsSeen: z.array(z.string()),
  /** Stage attempts and encounters fought. */
  battles: count,

  medals: count,
  /** Experience that any hero can be given. */
  expPool: count,
  /** Since the last great one. */
  summons: count,
  /** By `grade/class/palette`: 1 once found, and 2 once at max level. */
  codex: countsByRow,
  /** By their number of kinds. */
  milestonesPaid: z.array(count),
  slices,
  /** The mods, other than ours, with which it has been played. */
  mods: z.array(z.string()),
  /** Levels, by class and by row. */
  training: countsByRow,
  research: countsByRow,
  /** What a reset gives back. */
  researchGold: count,
  treasures: z.record(rowId, z.strictObject({ level: count, copies: count, feats: count })),
  days: ledger,
  weeks: ledger,
  patrol: ledger,
  today: dayPage,
  thisWeek: weekPage,
  /** The first day that the save saw. */
  firstDay: z.optional(z.int()),
  /** The other days and weeks in which something was claimed lately, by their numbers. */
  otherDays: z.record(pageNumber, dayPage),
  otherWeeks: z.record(pageNumber, weekPage),
  /** The latest sales, newest first, which can be bought back. */
  sales: z.array(sale),
  /** Suggestions that the player has turned down. */
  declined: z.array(z.string()),
  /** Hundredths that a bonus has earned beyond a whole number, by what they are of. They count towards the next. */
  fractions: countsByRow,
  /** Ranks of past weeks whose prizes wait in the arena. */
  leaguesDue: z.array(rowId),
  /** How far stamina and tickets are below their caps. */
  spent: z.optional(countsByRow),
  /** The minutes towards the next point of stamina, and those of the clock that have paid. */
  rest: z.optional(z.strictObject({ minutes: count, ledger })),
});

export type Save = z.infer<typeof saveSchema>;
export type Hero = z.infer<typeof hero>;
export type Gear = z.infer<typeof gear>;
export type Formation = z.infer<typeof formation>;
export type Fight = z.infer<typeof fight>;
export type Gains = z.infer<typeof gains>;
export type Losses = z.infer<typeof losses>;
export type Report = NonNullable<Save['report']>;
export type BattleReport = z.infer<typeof battleReport>;
export type RepeatReport = z.infer<typeof repeatReport>;
export type Champion = z.infer<typeof champion>;
export type Ledger = z.infer<typeof ledger>;
export type Sale = z.infer<typeof sale>;
