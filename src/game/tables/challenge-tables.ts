import {
  choice,
  decimal,
  defineTable,
  listOf,
  namedColumns,
  optional,
  reference,
  whole,
  word,
} from '../../core-api.ts';
import { stageCell } from './collection-tables.ts';
import { amountOfGold } from './gear-tables.ts';
import { checkFight, fightColumns, waveCell } from './stage-tables.ts';

/** What a challenge or a shop gives. */
const prizeColumns = {
  gold: optional(amountOfGold, 0),
  exp: optional(amountOfGold, 0),
  gems: optional(amountOfGold, 0),
  medals: optional(amountOfGold, 0),
  items: optional(listOf(reference('items')), []),
  legend: optional(reference('legends', 'named hero')),
};

export const towerTable = defineTable({
  name: 'tower',
  key: 'floor',
  columns: { floor: whole(1, 1000), ...fightColumns, ...prizeColumns },
  check(row, complain, tables) {
    checkFight(row, complain, tables);
    const { floor } = row;
    const hasEarlier = floor === 1 || tables.rows(towerTable).some((other) => other.floor === floor - 1);
    if (!hasEarlier) complain('floor', `there is no floor ${floor - 1}`);
  },
});

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

export const dungeonsTable = defineTable({
  name: 'dungeons',
  ordered: true,
  columns: {
    ...namedColumns,
    pays: choice(['gold', 'exp', 'books']),
    wave: waveCell,
    /** Without any, it is open every day. */
    days: optional(listOf(choice(WEEKDAYS))),
  },
});

/** A tier opens with its stage, has that stage's level, and pays a multiple of what that stage does. */
export const tiersTable = defineTable({
  name: 'tiers',
  key: 'tier',
  columns: { tier: whole(1, 100), stage: stageCell, strength: fightColumns.strength, books: whole(0, 100) },
});

export const rivalsTable = defineTable({
  name: 'rivals',
  ordered: true,
  columns: {
    ...namedColumns,
    /** Percent of the stats of heroes who are as far on as the player's best. */
    strength: whole(1, 1000),
    /** Formations that the rival tries against the player's. */
    tries: whole(0, 1000),
    medals: amountOfGold,
    points: amountOfGold,
  },
});

/** A week's rank, by its arena points. */
export const leaguesTable = defineTable({
  name: 'leagues',
  columns: { ...namedColumns, points: amountOfGold, ...prizeColumns },
});

export const medalShopTable = defineTable({
  name: 'medal-shop',
  ordered: true,
  columns: { id: word(), price: whole(1, 1e9), weekly: whole(1, 1000), ...prizeColumns },
});

/** The weeks go round these. */
export const raidsTable = defineTable({
  name: 'raids',
  ordered: true,
  columns: { id: word(), wave: waveCell },
});

/** Each is paid once a week, when the week's damage reaches this percent of the boss's HP. */
export const raidPrizesTable = defineTable({
  name: 'raid-prizes',
  key: 'percent',
  columns: { percent: decimal(0, 1e4), ...prizeColumns },
});
