import type { Drop } from '../combat/components.ts';
import { limitingRule, partyLimit } from '../combat/party-limits.ts';
import type { Content } from '../content/content.ts';
import { dropsTable } from '../content/core-tables.ts';
import { InputError, unknownName } from '../content/problems.ts';
import { keyOf, type Row, type TableDefinition } from '../content/table.ts';
import type { RecordOf, Shape } from '../content/values.ts';
import { palettesTable } from '../mods/presentation.ts';
import type { Engine } from '../sim/engine.ts';
import { BUNDLED_PARTS } from './activities/bundled.ts';
import type { Feature, Installed } from './activities/installed.ts';
import { installParts } from './activities/installed.ts';
import {
  dungeonsTable,
  leaguesTable,
  medalShopTable,
  raidPrizesTable,
  raidsTable,
  rivalsTable,
  tiersTable,
  towerTable,
} from './tables/challenge-tables.ts';
import { enhancementsTable, gradesTable, legendsTable, milestonesTable } from './tables/collection-tables.ts';
import { entryCostsTable, PASSES } from './tables/entry-costs.ts';
import { chestsTable, regionsTable, type Tile, tilesOfRegion, tilesTable } from './tables/field-tables.ts';
import { bonusesTable, raritiesTable, waresTable } from './tables/gear-tables.ts';
import { leadersTable, passivesTable, ranksTable, startersTable } from './tables/party-tables.ts';
import { type Settings, settingsTable } from './tables/settings.ts';
import { encountersTable, stagesTable, wavesTable } from './tables/stage-tables.ts';
import { castTable, scenesTable } from './tables/story.ts';
import { branchesTable, researchTable, setsTable, treasuresTable } from './tables/town-tables.ts';

type RowIn<Table extends { readonly columns: Shape }> = RecordOf<Table['columns']>;

export type Stage = RowIn<typeof stagesTable>;
export type Wave = RowIn<typeof wavesTable>;
export type Region = RowIn<typeof regionsTable>;
export type Chest = RowIn<typeof chestsTable>;
type Ware = RowIn<typeof waresTable>;
type Rarity = RowIn<typeof raritiesTable>;
export type Rank = RowIn<typeof ranksTable>;
export type Floor = RowIn<typeof towerTable>;
export type Dungeon = RowIn<typeof dungeonsTable>;
export type Tier = RowIn<typeof tiersTable>;
export type Rival = RowIn<typeof rivalsTable>;
export type League = RowIn<typeof leaguesTable>;
export type Raid = RowIn<typeof raidsTable>;
export type Research = RowIn<typeof researchTable>;
export type Character = RowIn<typeof castTable>;
export type Line = RowIn<typeof scenesTable>;
export type Treasure = RowIn<typeof treasuresTable>;

/** A table's rows, in order and by key. */
interface Index<T, Key = string> {
  readonly all: readonly T[];
  /** For an id from a save, which today's tables may lack. */
  find(id: Key): T | undefined;
  /** For an id that is known to exist. */
  get(id: Key): T;
}

/** An engine, and its tables arranged for the rules of the game. It holds no progress. */
export interface Game {
  readonly engine: Engine;
  readonly content: Content;
  readonly settings: Settings;
  readonly classes: Index<Row>;
  readonly monsters: Index<Row>;
  readonly palettes: Index<RowIn<typeof palettesTable>>;
  /** The palettes of the base heroes, as opposed to those of named ones. */
  readonly colours: readonly RowIn<typeof palettesTable>[];
  readonly passives: Index<RowIn<typeof passivesTable>>;
  readonly leaders: Index<RowIn<typeof leadersTable>>;
  readonly starters: readonly RowIn<typeof startersTable>[];
  /** Lowest first. */
  readonly ranks: readonly Rank[];
  readonly regions: Index<Region>;
  readonly tiles: Index<Tile>;
  /** By region, `y` and `x`. */
  readonly maps: ReadonlyMap<string, readonly (readonly (Tile | undefined)[])[]>;
  readonly chests: Index<Chest>;
  readonly stages: Index<Stage>;
  readonly waves: Index<Wave>;
  readonly encounters: readonly RowIn<typeof encountersTable>[];
  readonly wares: Index<Ware>;
  readonly rarities: Index<Rarity>;
  readonly bonuses: Index<RowIn<typeof bonusesTable>>;
  readonly features: Index<Feature>;
  /** By their keys in the save. */
  readonly activities: Installed['activities'];
  /** By their definitions. */
  readonly slices: Installed['slices'];
  readonly grades: Index<RowIn<typeof gradesTable>, number>;
  readonly topGrade: number;
  readonly enhancements: Index<RowIn<typeof enhancementsTable>, number>;
  readonly legends: Index<RowIn<typeof legendsTable>>;
  readonly tower: Index<Floor, number>;
  readonly dungeons: Index<Dungeon>;
  readonly tiers: Index<Tier, number>;
  readonly entryCosts: Index<RowIn<typeof entryCostsTable>>;
  readonly rivals: Index<Rival>;
  readonly medalShop: Index<RowIn<typeof medalShopTable>>;
  readonly raids: Index<Raid>;
  readonly branches: Index<RowIn<typeof branchesTable>>;
  readonly research: Index<Research>;
  readonly sets: Index<RowIn<typeof setsTable>>;
  readonly treasures: Index<Treasure>;
  readonly cast: Index<Character>;
  /** Of every scene, in order. */
  readonly lines: readonly Line[];
  /** These three are lowest first. */
  readonly milestones: readonly RowIn<typeof milestonesTable>[];
  readonly leagues: readonly League[];
  readonly raidPrizes: readonly RowIn<typeof raidPrizesTable>[];
  dropsOf(table: string | undefined): Drop[];
}

function indexRows<T extends Row>(table: string, all: readonly T[], key = 'id'): Index<T, unknown> {
  const byKey = new Map(all.map((row) => [row[key], row]));
  return {
    all,
    find: (id) => byKey.get(id),
    get(id) {
      const row = byKey.get(id);
      if (!row) throw new RangeError(`the ${table} table has no row "${id}"`);
      return row;
    },
  };
}

function checkPlayable({ engine, starters, ranks, stages, colours }: Game): void {
  const empty = Object.entries({ starters, ranks, stages: stages.all, palettes: colours }).find(
    ([, rows]) => rows.length === 0,
  );
  if (empty) throw InputError.at(`${empty[0]}.csv`, 'the game needs at least one row');
  const limit = partyLimit(engine.rules, 'heroes');
  if (starters.length > limit) {
    const rule = limitingRule(engine.rules, 'heroes');
    throw InputError.at('starters.csv', `it lists ${starters.length} heroes, but ${rule} is ${limit}`);
  }
}

/** An encounter cannot be declined, so it can have no price. */
function checkEntryCosts({ entryCosts, activities, settings }: Game, without: readonly string[]): void {
  const known = [...activities.keys(), ...without].filter((key) => key !== 'encounters');
  for (const row of entryCosts.all) {
    const place = `entry-costs.csv, ${row.id}`;
    if (!known.includes(row.id)) throw InputError.at(place, unknownName('activity', row.id, known));
    for (const pass of PASSES) {
      const cap = settings[`${pass}Cap`];
      if (cap > 0 && row[pass] > cap)
        throw InputError.at(place, `it takes ${row[pass]} ${pass}, but ${pass}Cap is ${cap}`);
    }
  }
}

/** `without` names bundled activities to leave out. */
export function createGame(engine: Engine, without: readonly string[] = []): Game {
  const { content } = engine;
  const { activities, slices, features } = installParts(engine, BUNDLED_PARTS, without);
  const index = <S extends Shape>(table: TableDefinition<S>): Index<RecordOf<S>, unknown> =>
    indexRows(table.name, content.rows(table), keyOf(table));
  // Sorted, so that sorting a sheet cannot change what a roll picks.
  const byId = <T extends Row>(rows: readonly T[], key = 'id'): T[] =>
    rows.toSorted((a, b) => (String(a[key]) < String(b[key]) ? -1 : 1));
  const regions = index(regionsTable);
  const legends = index(legendsTable);
  const palettes = byId(content.rows(palettesTable));
  const game: Game = {
    engine,
    content,
    settings: Object.fromEntries(content.rows(settingsTable).map(({ id, value }) => [id, value])) as Settings,
    classes: indexRows('heroes', byId(content.tables.get('heroes') ?? [])),
    monsters: indexRows('monsters', content.tables.get('monsters') ?? []),
    palettes: indexRows('palettes', palettes),
    colours: palettes.filter(({ id }) => !legends.find(id)),
    passives: index(passivesTable),
    leaders: index(leadersTable),
    starters: content.rows(startersTable),
    ranks: content.rows(ranksTable).toSorted((a, b) => a.stars - b.stars),
    regions,
    tiles: index(tilesTable),
    maps: new Map(regions.all.map(({ id }) => [id, tilesOfRegion(content, id)])),
    chests: index(chestsTable),
    stages: index(stagesTable),
    waves: index(wavesTable),
    encounters: content.rows(encountersTable),
    wares: index(waresTable),
    rarities: index(raritiesTable),
    bonuses: index(bonusesTable),
    legends,
    features: indexRows('features', features as (Feature & Row)[]),
    activities,
    slices,
    grades: index(gradesTable),
    topGrade: content.rows(gradesTable).length,
    enhancements: index(enhancementsTable),
    tower: index(towerTable),
    dungeons: index(dungeonsTable),
    tiers: index(tiersTable),
    entryCosts: index(entryCostsTable),
    rivals: index(rivalsTable),
    medalShop: index(medalShopTable),
    raids: index(raidsTable),
    branches: index(branchesTable),
    research: index(researchTable),
    sets: index(setsTable),
    treasures: index(treasuresTable),
    cast: index(castTable),
    lines: content.rows(scenesTable),
    milestones: content.rows(milestonesTable).toSorted((a, b) => a.kinds - b.kinds),
    leagues: content.rows(leaguesTable).toSorted((a, b) => a.points - b.points),
    raidPrizes: content.rows(raidPrizesTable).toSorted((a, b) => a.percent - b.percent),
    dropsOf: (table) =>
      content
        .rows(dropsTable)
        .filter(({ id }) => id === table)
        .map(({ item, chance }) => ({ item, chance })),
  };
  checkPlayable(game);
  checkEntryCosts(game, without);
  return game;
}
