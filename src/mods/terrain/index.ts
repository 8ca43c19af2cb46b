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
  NONE,
  opposite,
  Position,
  percentOf,
  rowOf,
  state,
  type World,
} from '../../core-api.ts';
import type { Boost } from '../hits/boosts.ts';
import { Boosts } from '../hits/boosts.ts';
import { Statuses } from '../statuses/actions.ts';
import { spotOf, Traps } from '../traps.ts';
import { Ground, terrainTable } from './table.ts';

const TerrainRolls = defineStream('terrain');

const Footing = defineComponent('Footing', {
  /** The terrain whose boost the unit has, counted from 1; or 0. */
  boostedBy: state(),
});

/** A row of the terrain table, with its names looked up. */
type TerrainKind = RecordOf<typeof terrainTable.columns> & {
  readonly label: number;
  readonly boost: Boost | undefined;
  readonly obstacle: Template | undefined;
};

/** Gives a kind of terrain by its number, from 1. */
const TerrainKinds = defineActions('terrain:kinds', (world) => {
  const kinds = world.derive((content) =>
    content.rows(terrainTable).map((row): TerrainKind => {
      const { id, name, stat, obstacleHp } = row;
      return {
        ...row,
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

/** Returns a function that gives the terrain under a unit, counted from 1; or 0. */
function terrainUnder(world: World): (unit: number) => number {
  const { terrain } = world.use(Ground);
  const { cell } = world.use(Position);
  const { sideOf, battleOf } = world;
  return (unit) => terrain[spotOf(sideOf(unit), cell[unit])][battleOf(unit)];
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
    const { terrain, areObstaclesUp } = world.use(Ground);
    const { maxHp } = world.use(Health);
    const kindOf = world.use(TerrainKinds);

    function averageHp(battle: number, side: number): number {
      const listed = world.livingUnits(battle, side).filter(world.isListed);
      return Math.floor(listed.reduce((sum, unit) => sum + maxHp[unit], 0) / listed.length);
    }

    return (unit) => {
      const battle = world.battleOf(unit);
      if (areObstaclesUp[battle] === 1) return;
      areObstaclesUp[battle] = 1;
      for (let side = HEROES; side <= ENEMIES; side++) {
        for (let cell = 1; cell <= CELLS; cell++) {
          const type = terrain[spotOf(side, cell)][battle];
          if (type === 0) continue;
          const { obstacle, obstacleHp } = kindOf(type);
          if (obstacle)
            world.summon(battle, side, obstacle, { cell, maxHp: percentOf(averageHp(battle, side), obstacleHp) });
        }
      }
    };
  },
});

const hideTraps = defineSystem({
  name: 'terrain-layout',
  at: 'battleStart',
  each(world) {
    const { terrain } = world.use(Ground);
    const { arm } = world.use(Traps);
    const kindOf = world.use(TerrainKinds);
    return (battle) => {
      for (let spot = 0; spot < terrain.length; spot++) {
        const type = terrain[spot][battle];
        if (type !== 0 && kindOf(type).trap > 0) arm(battle, spot, NONE, 0, kindOf(type).trap, kindOf(type).label);
      }
    };
  },
});

const hazards = defineSystem({
  name: 'terrain-hazards',
  before: 'status-tick',
  each(world) {
    const { give } = world.use(Statuses);
    const { chance } = world.use(TerrainRolls);
    const under = terrainUnder(world);
    const kindOf = world.use(TerrainKinds);
    return (unit) => {
      if (under(unit) === 0) return;
      const row = kindOf(under(unit));
      if (row.status !== undefined && chance(world.battleOf(unit), row.chance)) give(unit, row.status);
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
