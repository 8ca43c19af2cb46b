import type { RecordOf, Template } from '../../core-api.ts';
import {
  CELLS,
  columnOf,
  defineActions,
  defineComponent,
  defineMod,
  defineStream,
  defineSystem,
  ENEMIES,
  HEROES,
  Health,
  joinLists,
  keepIf,
  NONE,
  opposite,
  Position,
  percentOf,
  placesIn,
  rowOf,
  spotOf,
  state,
  type World,
} from '../../core-api.ts';
import type { Boost } from '../hits/boosts.ts';
import { Boosts } from '../hits/boosts.ts';
import { Statuses } from '../statuses/actions.ts';
import { Traps } from '../traps.ts';
import { Ground, terrainTable } from './table.ts';

const TerrainRolls = defineStream('terrain');

const Footing = defineComponent('Footing', {
  /** The terrain whose boost the unit has, counted from 1; or 0. */
  boostedBy: state(),
});

/** A row of the terrain table, with its names looked up. */
interface TerrainKind
  extends Pick<
    RecordOf<typeof terrainTable.columns>,
    'amount' | 'wholeSide' | 'chance' | 'trap' | 'obstacleHp' | 'blast'
  > {
  /** The position of its status in that table, or -1. */
  readonly statusRow: number;
  readonly label: number;
  readonly boost: Boost | undefined;
  readonly obstacle: Template | undefined;
}

/** Gives a kind of terrain by its number, from 1. */
const TerrainKinds = defineActions('terrain:kinds', (world) => {
  const kinds = world.derive((content) =>
    content.rows(terrainTable).map((row): TerrainKind => {
      const { id, name, stat, status = '', amount, wholeSide, chance, trap, obstacleHp, blast } = row;
      // Written out, because rows that fill different cells have different layouts, which is slow to read.
      return {
        amount,
        wholeSide,
        chance,
        trap,
        obstacleHp,
        blast,
        statusRow: content.indexOf('statuses', status),
        label: world.label(`terrain:${id}`),
        boost: stat === undefined ? undefined : world.use(Boosts).of(stat),
        obstacle:
          obstacleHp > 0
            ? world.template({ id, name, maxHp: 1, attack: 0, defense: 0 }, { obstacle: true })
            : undefined,
      };
    }),
  );
  return (type: number): TerrainKind => kinds.current[type - 1];
});

/** Returns a function that gives the terrain on a spot, counted from 1; or 0. */
function terrainBySpot(world: World): (battle: number, spot: number) => number {
  const { terrain: columns } = world.use(Ground);
  const { terrain } = joinLists({ terrain: columns });
  const placeOf = placesIn(columns[0]);
  return (battle, spot) => terrain[placeOf(spot, battle)];
}

/** Returns a function that gives the terrain under a unit, counted from 1; or 0. */
function terrainUnder(world: World): (unit: number) => number {
  const terrainAt = terrainBySpot(world);
  const { cell } = world.use(Position);
  const { sideOf, battleOf } = world;
  return (unit) => terrainAt(battleOf(unit), spotOf(sideOf(unit), cell[unit]));
}

/** Swaps the boost of where a unit was for that of where it is. The dead are nowhere. */
function updateFooting(world: World): (unit: number) => void {
  const { boostedBy } = world.use(Footing);
  const under = terrainUnder(world);
  const { firstUnit, nextUnit, battleOf, sideOf, isAlive, isListed } = world;
  const kindOf = world.use(TerrainKinds);

  function grant(unit: number, sign: number): void {
    if (boostedBy[unit] === 0) return;
    const { amount, wholeSide, boost } = kindOf(boostedBy[unit]);
    if (!wholeSide) {
      boost?.(unit, amount * sign);
      return;
    }
    for (let ally = firstUnit(battleOf(unit), sideOf(unit)); ally !== NONE; ally = nextUnit(ally)) {
      if (isListed(ally)) boost?.(ally, amount * sign);
    }
  }

  return (unit) => {
    grant(unit, -1);
    boostedBy[unit] = isAlive(unit) ? under(unit) : 0;
    grant(unit, 1);
  };
}

/** It comes with the first unit to enter, once every unit has its strength and before any status or skill. */
const raiseObstacles = defineSystem({
  name: 'terrain:obstacles',
  after: 'chain-scale',
  before: 'status-start',
  each(world) {
    const { areObstaclesUp } = world.use(Ground);
    const terrainAt = terrainBySpot(world);
    const { maxHp } = world.use(Health);
    const kindOf = world.use(TerrainKinds);
    const { battleOf, firstUnit, nextUnit, isListed, summon } = world;

    function averageHp(battle: number, side: number): number {
      let total = 0;
      let count = 0;
      for (let unit = firstUnit(battle, side); unit !== NONE; unit = nextUnit(unit)) {
        if (!isListed(unit)) continue;
        total += maxHp[unit];
        count++;
      }
      return Math.floor(total / count);
    }

    return (unit) => {
      const battle = battleOf(unit);
      if (areObstaclesUp[battle] === 1) return;
      areObstaclesUp[battle] = 1;
      for (let side = HEROES; side <= ENEMIES; side++) {
        for (let cell = 1; cell <= CELLS; cell++) {
          const type = terrainAt(battle, spotOf(side, cell));
          if (type === 0) continue;
          const { obstacle, obstacleHp } = kindOf(type);
          if (obstacle) summon(battle, side, obstacle, { cell, maxHp: percentOf(averageHp(battle, side), obstacleHp) });
        }
      }
    };
  },
});

const hideTraps = defineSystem({
  name: 'terrain-layout',
  at: 'battleStart',
  each(world) {
    const terrainAt = terrainBySpot(world);
    const { arm } = world.use(Traps);
    const kindOf = world.use(TerrainKinds);
    return (battle) => {
      for (let spot = 0; spot < 2 * CELLS; spot++) {
        const type = terrainAt(battle, spot);
        if (type !== 0 && kindOf(type).trap > 0) arm(battle, spot, NONE, 0, kindOf(type).trap, kindOf(type).label);
      }
    };
  },
});

const hazards = defineSystem({
  name: 'terrain-hazards',
  before: 'status-tick',
  run(world) {
    const { give } = world.use(Statuses);
    const { chance } = world.use(TerrainRolls);
    const under = terrainUnder(world);
    const kindOf = world.use(TerrainKinds);
    const { handed, battleOf } = world;
    const onTerrain = world.reserveList();
    return (start, end) => {
      let onTerrainEnd = onTerrain;
      for (let index = start; index < end; index++) {
        onTerrainEnd = keepIf(handed, onTerrainEnd, handed[index], under(handed[index]) !== 0);
      }
      for (let index = onTerrain; index < onTerrainEnd; index++) {
        const unit = handed[index];
        const { statusRow, chance: percent } = kindOf(under(unit));
        if (statusRow >= 0 && chance(battleOf(unit), percent)) give(unit, statusRow);
      }
    };
  },
});

const blast = defineSystem({
  name: 'terrain-blast',
  at: 'death',
  each(world) {
    const { cell: cellOf } = world.use(Position);
    const { maxHp } = world.use(Health);
    const under = terrainUnder(world);
    const kindOf = world.use(TerrainKinds);

    return (keg) => {
      const type = under(keg);
      if (type === 0 || kindOf(type).blast === 0 || !world.isObstacle(keg)) return;
      for (let cell = 1; cell <= CELLS; cell++) {
        const rowsAway = Math.abs(rowOf(cell) - rowOf(cellOf[keg]));
        const columnsAway = Math.abs(columnOf(cell) - columnOf(cellOf[keg]));
        if (rowsAway <= 1 && columnsAway <= 1) scorch(keg, world.sideOf(keg), cell, type);
        if (rowsAway === 0) scorch(keg, opposite(world.sideOf(keg)), cell, type);
      }
    };

    function scorch(keg: number, side: number, cell: number, type: number): void {
      const unit = world.unitAt(world.battleOf(keg), side, cell);
      if (unit === NONE) return;
      // A blast destroys obstacles outright, so that kegs set each other off.
      const percent = world.isObstacle(unit) ? 100 : kindOf(type).blast;
      world.dealDamage(NONE, unit, Math.max(1, percentOf(maxHp[unit], percent)), kindOf(type).label);
    }
  },
});

/** Cells that help, harm or block. Each kind is a row of the terrain table. */
export const terrain = defineMod({
  name: 'terrain',
  version: '2',
  requires: ['statuses', 'traps'],
  components: [Ground, Footing],
  onlyIn: ['grid'],
  actions: [TerrainKinds],
  streams: [TerrainRolls],
  tables: [terrainTable],
  systems: [
    { name: 'terrain-enter', at: 'enter', each: updateFooting },
    { name: 'terrain-move', at: 'move', each: updateFooting },
    { name: 'terrain-leave', at: 'death', each: updateFooting },
    raiseObstacles,
    hideTraps,
    hazards,
    blast,
  ],
});
