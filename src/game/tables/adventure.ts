import { defineMod } from '../../core-api.ts';
import { biomesTable } from './biomes.ts';
import { chestsTable, mapsTable, regionsTable, tilesTable } from './field-tables.ts';
import { bonusesTable, raritiesTable, waresTable } from './gear-tables.ts';
import { leadersTable, passivesTable, ranksTable, startersTable } from './party-tables.ts';
import { settingsTable } from './settings.ts';
import { encountersTable, stagesTable, wavesTable } from './stage-tables.ts';

/** The tables of the game around the battles. They change no battle file's result. */
export const adventure = defineMod({
  name: 'adventure',
  tables: [
    ...[settingsTable, biomesTable, regionsTable, tilesTable, mapsTable, chestsTable],
    ...[wavesTable, encountersTable, stagesTable],
    ...[startersTable, leadersTable, passivesTable, ranksTable],
    ...[bonusesTable, raritiesTable, waresTable],
  ],
});
