import {
  CELLS,
  type Complain,
  defineTable,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  record,
  reference,
  type Tables,
  text,
  type ValueType,
  whole,
  word,
} from '../../core-api.ts';
import { SKILL_SLOTS } from '../../mods/skills/components.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import { checkReachable, regionCell, spotColumns } from './field-tables.ts';
import { amountOfGold } from './gear-tables.ts';
import { gradeCell } from './grade-cell.ts';
import { classCell, paletteCell } from './party-tables.ts';

const MOST_WAVES = 3;
const cell = whole(1, CELLS);

/** `wolf@2+howl` is a name, a cell and any extras. What is no number is left for the schema to refuse. */
function splitEntry(entry: string): [name: string, cell: unknown, extras: string[]] {
  const [placed, ...extras] = entry.split('+');
  const [name, digits] = placed.split('@');
  return [name, /^\d+$/.test(digits ?? '') ? Number(digits) : digits, extras];
}

const enemyShape = {
  unit: reference('monsters', 'monster'),
  cell,
  skills: listOf(reference('skills', 'skill'), SKILL_SLOTS),
};
const enemy: ValueType<RecordOf<typeof enemyShape>> = {
  ...record(enemyShape),
  fromCell(entry) {
    const [unit, at, skills] = splitEntry(entry);
    return { unit, cell: at, skills };
  },
};

const patchShape = { type: reference('terrain', 'terrain'), cell };
type Patch = RecordOf<typeof patchShape>;
const patch: ValueType<Patch> = {
  ...record(patchShape),
  fromCell(entry) {
    const [type, at] = splitEntry(entry);
    return { type, cell: at };
  },
};

function checkDistinctCells(column: string, entries: readonly { cell: number }[], complain: Complain): void {
  const repeated = entries.find((entry, index) => entries.findIndex(({ cell }) => cell === entry.cell) < index);
  if (repeated) complain(column, `cell ${repeated.cell} is used twice`);
}

function obstaclesAmong(patches: readonly Patch[], tables: Tables): Patch[] {
  const rows = tables.rows(terrainTable);
  return patches.filter(({ type }) => rows.some(({ id, obstacleHp }) => id === type && obstacleHp > 0));
}

/** A group of enemies, for a stage or an encounter. */
export const wavesTable = defineTable({
  name: 'waves',
  columns: {
    id: word(),
    enemies: listOf(enemy, CELLS),
    /** On the enemies' grid. */
    terrain: optional(listOf(patch, CELLS), []),
    strength: optional(whole(1, 1000), 100),
  },
  check({ enemies, terrain }, complain, tables) {
    if (enemies.length === 0) complain('enemies', 'expected at least one, such as slime@2');
    checkDistinctCells('enemies', [...enemies, ...obstaclesAmong(terrain, tables)], complain);
    checkDistinctCells('terrain', terrain, complain);
  },
});

export const waveCell = reference('waves', 'wave');

export const encountersTable = defineTable({
  name: 'encounters',
  key: 'region',
  grouped: true,
  columns: { region: regionCell, tile: reference('tiles', 'tile'), wave: waveCell, weight: optional(whole(1, 1e6), 1) },
});

/** What a stage and a floor of the tower have in common. */
export const fightColumns = {
  waves: listOf(waveCell, MOST_WAVES),
  level: whole(1, 1000),
  /** Percent of the enemies' max HP, attack and defense at that level. */
  strength: optional(whole(1, 1e6), 100),
  /** On the heroes' grid. */
  terrain: optional(listOf(patch, CELLS), []),
  /** Rules to switch on. */
  rules: optional(listOf(reference('rule', 'rule')), []),
};

export function checkFight(
  { waves, terrain, rules }: RecordOf<typeof fightColumns>,
  complain: Complain,
  tables: Tables,
): void {
  if (waves.length === 0) complain('waves', 'expected at least one wave');
  checkDistinctCells('terrain', terrain, complain);
  for (const { type } of obstaclesAmong(terrain, tables)) {
    complain('terrain', `a ${type} could be in a hero's way: put obstacles in a wave's terrain`);
  }
  for (const name of rules) {
    const rule = tables.declared('rule', name) as { type: ValueType };
    if (rule.type.fromCell('true', '.') !== true) complain('rules', `"${name}" is not a rule that is on or off`);
  }
}

/** A spreadsheet turns `1-2` into a date, so a cell may say `S1-2` for it. */
const idInCell = (entry: string): string => entry.replace(/^s(?=\d+-\d+$)/i, '');

/** Stages unlock in the order of their rows, except that one can name the stage that it comes `after`. */
export const stagesTable = defineTable({
  name: 'stages',
  ordered: true,
  placedAfter: 'after',
  idInCell,
  columns: {
    ...namedColumns,
    id: { ...word(), fromCell: idInCell },
    after: optional({ ...reference('stages', 'stage'), fromCell: idInCell }),
    region: regionCell,
    ...spotColumns,
    ...fightColumns,
    /** For all its waves together. */
    roundTarget: whole(1, 1000),
    /** What the first clear gives. */
    gems: optional(amountOfGold, 0),
    items: optional(listOf(reference('items')), []),
    hero: optional(classCell),
    palette: optional(paletteCell),
    grade: optional(gradeCell, 1),
    hint: optional(text()),
    hintKo: optional(text()),
  },
  check(stage, complain, tables) {
    checkFight(stage, complain, tables);
    const { region, x, y } = stage;
    const first = tables.rows(stagesTable).find((other) => other.region === region && other.x === x && other.y === y);
    if (first && first.id !== stage.id) complain('x', `stage ${first.id} is already at ${x}, ${y}`);
    checkReachable(stage, complain, tables);
  },
});
