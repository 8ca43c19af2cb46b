import {
  CELLS,
  choice,
  decimal,
  defineBattleComponent,
  defineTable,
  field,
  flag,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  record,
  reference,
  SIDE_NAMES,
  type StoredType,
  spotOf,
  state,
  whole,
} from '../../core-api.ts';
import { amountCell, statCell } from '../hits/boosts.ts';
import { statusCell } from '../statuses/table.ts';

export const terrainTable = defineTable({
  name: 'terrain',
  columns: {
    ...namedColumns,
    stat: optional(statCell),
    amount: optional(amountCell, 0),
    /** The boost goes to all the listed units of the side, for as long as one stands here. */
    wholeSide: optional(flag(), false),
    /** Given to the unit here at the start of each of its turns, with `chance` percent. */
    status: optional(statusCell),
    chance: optional(decimal(0, 100), 100),
    /** Percent of max HP that the first unit to start a turn here loses. */
    trap: optional(whole(0, 100), 0),
    /** An obstacle stands here, with this percent of its side's average max HP. */
    obstacleHp: optional(whole(0, 10_000), 0),
    /** Percent of max HP that the obstacle's end takes from the cells around it and the row opposite. */
    blast: optional(whole(0, 100), 0),
  },
  check({ stat, amount, blast, obstacleHp }, complain) {
    if ((stat === undefined) !== (amount === 0)) complain('amount', 'stat and amount go together');
    if (blast > 0 && obstacleHp === 0) complain('blast', 'only an obstacle can burst: fill obstacleHp');
  },
});

const patchShape = { side: choice(SIDE_NAMES), cell: whole(1, CELLS), type: reference('terrain', 'terrain') };
export type TerrainPatch = RecordOf<typeof patchShape>;

const spotOfPatch = ({ side, cell }: TerrainPatch): number => spotOf(SIDE_NAMES.indexOf(side), cell);

const patches: StoredType<TerrainPatch[], readonly Int32Array[]> = {
  ...listOf(record(patchShape), 2 * CELLS),
  width: 2 * CELLS,
  encode(list, { indexOf }) {
    const types = new Array<number>(2 * CELLS).fill(0);
    for (const patch of list) types[spotOfPatch(patch)] = indexOf('terrain', patch.type) + 1;
    return types;
  },
};

export const Ground = defineBattleComponent(
  'Ground',
  {
    /** By `spotOf`: the row of the terrain table, counted from 1. */
    terrain: field(patches, { about: 'Terrain on cells' }),
    areObstaclesUp: state(),
  },
  {
    checkWithUnits(fields, units, complain, tables) {
      const list = fields.terrain as readonly TerrainPatch[];
      list.forEach((patch, index) => {
        const spot = spotOfPatch(patch);
        const first = list.findIndex((other) => spotOfPatch(other) === spot);
        const unit = units.find(({ side, cell }) => spotOf(side, cell) === spot);
        const isObstacle = tables.rows(terrainTable).some(({ id, obstacleHp }) => id === patch.type && obstacleHp > 0);
        if (first < index) complain(`terrain[${index}].cell`, `that cell already has terrain[${first}]`);
        else if (unit && isObstacle)
          complain(
            `terrain[${index}].cell`,
            `a ${patch.type} needs an empty cell, but ${JSON.stringify(unit.id)} is there`,
          );
      });
    },
  },
);
