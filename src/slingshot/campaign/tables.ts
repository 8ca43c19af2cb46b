import {
  choice,
  decimal,
  defineMod,
  defineTable,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  whole,
  word,
} from '../../mod-api.ts';
import {
  blowsTable,
  MOST_ENEMIES,
  patchColumns,
  settingsTable,
  shapeFault,
  tacticCell,
  tacticsTable,
  terrainTable,
  troopCell,
  troopsTable,
  witsTable,
} from '../tables.ts';

const FORMATIONS = ['row', 'column', 'wedge', 'ring'] as const;

const soldierCell = reference('slingshot-soldiers', 'soldier');
const stageCell = reference('slingshot-stages', 'stage');
const amountCell = optional(whole(0, 1e6), 0);
const strengthCell = optional(whole(1, 10_000), 100);

/** A row whose id is a hero class says how the player's heroes of that class fight. */
export const soldiersTable = defineTable({
  name: 'slingshot-soldiers',
  isLater: true,
  namesUnits: true,
  columns: {
    ...namedColumns,
    id: word(),
    unit: reference('units', 'hero or monster'),
    troop: troopCell,
    tactic: optional(tacticCell),
    passives: optional(listOf(tacticCell, 3), []),
    variant: optional(choice(['elite', 'boss'])),
    palette: optional(reference('palettes', 'palette')),
    element: optional(reference('elements', 'element')),
    hp: strengthCell,
    attack: strengthCell,
  },
});

export const chaptersTable = defineTable({
  name: 'slingshot-chapters',
  isLater: true,
  ordered: true,
  columns: { ...namedColumns, biome: reference('biomes', 'biome') },
});

export const stagesTable = defineTable({
  name: 'slingshot-stages',
  isLater: true,
  ordered: true,
  columns: {
    ...namedColumns,
    chapter: reference(chaptersTable.name, 'chapter'),
    level: whole(1, 1000),
    strength: strengthCell,
    /** The third star is for winning within this many rounds. */
    par: whole(1, 1000),
    /** Fights beside the party. */
    guest: optional(soldierCell),
    /** The middle of the heroes' row. */
    x: decimal(0, 100),
    y: decimal(0, 100),
    /** A troop or a terrain that the briefing explains. */
    tip: optional(word()),
    gold: amountCell,
    exp: amountCell,
    gems: amountCell,
  },
  check({ id, tip }, complain, tables) {
    const isTaught = [...tables.rows(troopsTable), ...tables.rows(terrainTable)].some((row) => row.id === tip);
    if (tip && !isTaught) complain('tip', 'expected the id of a troop or a terrain');
    const count = tables.rows(linesTable).flatMap((line) => (line.stage === id ? line.soldiers : [])).length;
    if (count < 1 || count > MOST_ENEMIES)
      complain('id', `its lines have ${count} enemies: expected 1 to ${MOST_ENEMIES}`);
  },
});

/** Each row is a squad of one stage's enemies. */
export const linesTable = defineTable({
  name: 'slingshot-lines',
  isLater: true,
  key: 'stage',
  grouped: true,
  columns: {
    stage: stageCell,
    soldiers: listOf(soldierCell, MOST_ENEMIES),
    formation: optional(choice(FORMATIONS), 'row'),
    x: decimal(0, 100),
    y: decimal(0, 100),
    spacing: optional(decimal(1, 100), 2),
    /** Lines with the same number wake together. Each is a squad of its own by default. */
    squad: optional(whole(0, 31)),
  },
});

export const groundTable = defineTable({
  name: 'slingshot-ground',
  isLater: true,
  key: 'stage',
  grouped: true,
  columns: { stage: stageCell, ...patchColumns },
  check(row, complain) {
    const fault = shapeFault(row);
    if (fault) complain('type', fault);
  },
});

export type Soldier = RecordOf<typeof soldiersTable.columns>;
export type Stage = RecordOf<typeof stagesTable.columns>;
export type Line = RecordOf<typeof linesTable.columns>;

/** Every engine has the tables, so that all agree on the content's hash. A page fetches the rules when it needs them. */
export const slingshotTables = defineMod({
  name: 'slingshot-tables',
  tables: [
    ...[settingsTable, troopsTable, terrainTable, tacticsTable, witsTable, blowsTable],
    ...[soldiersTable, chaptersTable, stagesTable, linesTable, groundTable],
  ],
});
