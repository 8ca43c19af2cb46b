import { defineMod } from '../../core-api.ts';
import {
  dungeonsTable,
  leaguesTable,
  medalShopTable,
  raidPrizesTable,
  raidsTable,
  rivalsTable,
  tiersTable,
  towerTable,
} from './challenge-tables.ts';
import { enhancementsTable, featuresTable, gradesTable, legendsTable, milestonesTable } from './collection-tables.ts';
import { entryCostsTable } from './entry-costs.ts';
import { playersTable } from './players.ts';
import { branchesTable, researchTable, setsTable, treasuresTable } from './town-tables.ts';

/** The tables of the collection, the challenges and the town. They change no battle file's result. */
export const longGame = defineMod({
  name: 'long-game',
  tables: [
    ...[featuresTable, gradesTable, enhancementsTable, legendsTable, milestonesTable],
    ...[towerTable, dungeonsTable, tiersTable, rivalsTable, leaguesTable, medalShopTable, raidsTable, raidPrizesTable],
    ...[branchesTable, researchTable, setsTable, treasuresTable],
    ...[entryCostsTable, playersTable],
  ],
});
