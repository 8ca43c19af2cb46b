import {
  CELLS,
  defineBattleComponent,
  defineMod,
  defineSystem,
  ENEMIES,
  flag,
  HEROES,
  NONE,
  rule,
} from '../core-api.ts';

const AdvanceRule = defineBattleComponent('AdvanceRule', {
  advance: rule(flag(), { about: 'After each round, a side whose front column is empty steps forward' }),
});

const ROWS = 3;
const FRONT_CELLS = 2 ** ROWS - 1;

const stepForward = defineSystem({
  name: 'advance',
  at: 'roundEnd',
  each(world) {
    const { advance } = world.use(AdvanceRule);
    const { occupiedCells, unitAt, isObstacle, push } = world;

    /** By cell, so that each column has left before the next arrives. An obstacle stays, and holds up whoever is behind it. */
    function advanceSide(battle: number, side: number): void {
      if ((occupiedCells(battle, side) & FRONT_CELLS) !== 0) return;
      for (let cell = ROWS + 1; cell <= CELLS; cell++) {
        const unit = unitAt(battle, side, cell);
        if (unit !== NONE && !isObstacle(unit)) push(unit, 'forward');
      }
    }

    return (battle) => {
      if (advance[battle] === 0) return;
      advanceSide(battle, HEROES);
      advanceSide(battle, ENEMIES);
    };
  },
});

/** A side closes up towards the enemy once its front column is empty. */
export const advance = defineMod({
  name: 'advance',
  version: '1',
  onlyIn: ['grid'],
  components: [AdvanceRule],
  systems: [stepForward],
});
