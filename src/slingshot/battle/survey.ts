import { Battle, defineActions, Roster, Statuses } from '../../mod-api.ts';
import type { Field, Patch, Piece } from '../field/field.ts';
import { remainsOf } from '../field/knocks.ts';
import { circleAt, movedTo, type Point, polygonOf, type Shape } from '../field/shapes.ts';
import { Ground, Standing } from './components.ts';
import { NO_KNACKS, type ReadyTactic, Rulebook, withKnackOf } from './rulebook.ts';

/** Reads a battle's columns as a `Field`, and writes its patches back. */
export const Survey = defineActions('slingshot:survey', (world) => {
  const { troop, x, y, tactic, passives, readyAt, guardedIn } = world.use(Standing);
  const { ground, terrain, durability, centreX, centreY } = world.use(Ground);
  const { round } = world.use(Battle);
  const { living } = world.use(Roster);
  const { canAct } = world.use(Statuses);
  const book = world.use(Rulebook);
  const { battleOf, sideOf, unitsIn } = world;

  /** As the battle's file gives them. */
  function patchesListed(battle: number): Patch[] {
    const numbers = world.constants();
    let at = ground[battle];
    const next = (): number => numbers[at++];
    return Array.from({ length: next() }, (_, index) => {
      const row = book.current.terrains[next()];
      const radius = next();
      const corners = Array.from({ length: next() }, (): Point => ({ x: next(), y: next() }));
      const shape: Shape = radius > 0 ? circleAt(corners[0], radius) : polygonOf(corners);
      return { index, terrain: row, shape, durability: row.durability };
    });
  }

  function patchesOf(battle: number): Patch[] {
    const patches = patchesListed(battle);
    for (const patch of patches) {
      const { index, terrain: listed } = patch;
      const shape = movedTo(patch.shape, { x: centreX[index][battle], y: centreY[index][battle] });
      patch.terrain = book.current.terrains[terrain[index][battle]];
      patch.shape = listed && listed !== patch.terrain ? remainsOf(listed, shape) : shape;
      patch.durability = durability[index][battle];
    }
    return patches;
  }

  function store(battle: number, patch: Patch): void {
    const { index, shape } = patch;
    terrain[index][battle] = patch.terrain ? book.current.terrains.indexOf(patch.terrain) : -1;
    durability[index][battle] = patch.durability;
    centreX[index][battle] = shape.x;
    centreY[index][battle] = shape.y;
  }

  function pieceOf(unit: number): Piece {
    const { troops, tactics } = book.current;
    let knacks = NO_KNACKS;
    for (let index = 0; index < passives.count[unit]; index++) {
      knacks = withKnackOf(knacks, tactics[passives.items[index][unit] - 1]);
    }
    const row = troops[troop[unit] - 1];
    const isOnGuard = row.reach > 0 && guardedIn[unit] < round[battleOf(unit)] && canAct(unit);
    return { unit, side: sideOf(unit), troop: row, knacks, x: x[unit], y: y[unit], isStanding: true, isOnGuard };
  }

  return {
    pieceOf,
    store,

    layGround(battle: number): void {
      for (const patch of patchesListed(battle)) store(battle, patch);
    },

    fieldOf(battle: number, without = 0): Field {
      const { settings, terrains } = book.current;
      const pieces = unitsIn(battle, living[battle] & ~without).map(pieceOf);
      return { settings, terrains, pieces, patches: patchesOf(battle) };
    },

    /** Its active skill, if that is ready. */
    readyTacticOf: (unit: number): ReadyTactic | undefined =>
      readyAt[unit] <= round[battleOf(unit)] ? book.current.tactics[tactic[unit] - 1] : undefined,
  };
});
