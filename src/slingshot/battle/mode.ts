import {
  type Complain,
  defineMode,
  HEROES,
  type ListedUnit,
  NONE,
  Roster,
  type Row,
  sideMask,
  type Tables,
  Turn,
} from '../../mod-api.ts';
import { freeSpotNear, isOnField, obstacleAt, type Patch } from '../field/field.ts';
import { distanceBetween, type Point, shapeOf, TOLERANCE } from '../field/shapes.ts';
import { MODE, MOST_ENEMIES, type PatchFile, settingsIn, terrainTable } from '../tables.ts';
import { Standing } from './components.ts';
import { Rulebook } from './rulebook.ts';
import { Survey } from './survey.ts';

/** The patches of a battle file's `ground`, as they are at its start. */
export function patchesIn(tables: Tables, ground: readonly PatchFile[] = []): Patch[] {
  return ground.map((patch, index) => {
    const terrain = tables.rows(terrainTable).find(({ id }) => id === patch.type);
    return { index, terrain, shape: shapeOf(patch), durability: terrain?.durability ?? 0 };
  });
}

function check(units: readonly ListedUnit[], complain: Complain, tables: Tables, battle: Row): void {
  const settings = settingsIn(tables);
  const { width, length, radius, mostHeroes } = settings;
  const patches = patchesIn(tables, battle.ground as PatchFile[] | undefined);
  const heroes = units.filter(({ side }) => side === HEROES).length;
  if (heroes > mostHeroes) complain('heroes', `lists ${heroes} units, but the field has room for ${mostHeroes} heroes`);

  const standing = units.filter(({ fields }) => fields.hp !== 0);
  const pointOf = ({ fields }: ListedUnit): Point => ({ x: Number(fields.x), y: Number(fields.y) });
  const named = (unit: ListedUnit): string => `${JSON.stringify(unit.id)} at (${unit.fields.x}, ${unit.fields.y})`;
  for (const [index, unit] of standing.entries()) {
    const point = pointOf(unit);
    const other = standing
      .slice(0, index)
      .find((each) => distanceBetween(point, pointOf(each)) < 2 * radius - TOLERANCE);
    const obstacle = obstacleAt({ settings, patches }, point);
    if (!isOnField(settings, point)) {
      const limits = `x goes from ${radius} to ${width - radius}, and y from ${radius} to ${length - radius}`;
      complain(unit.place, `${named(unit)} is off the field: ${limits}`);
    } else if (other) {
      complain(unit.place, `${named(unit)} overlaps ${named(other)}: centres must be ${2 * radius} apart or more`);
    } else if (obstacle) complain(unit.place, `${named(unit)} is in the ${obstacle.id}`);
  }
}

export const mode = defineMode({
  name: MODE,
  unitsPerSide: MOST_ENEMIES,
  placement: Standing,
  check,
  create(world) {
    const { x, y, troop, isAwake } = world.use(Standing);
    const { living, fighters } = world.use(Roster);
    const { actor } = world.use(Turn);
    const { fieldOf, layGround } = world.use(Survey);
    const book = world.use(Rulebook);
    const { battleOf, sideOf, slotOf, unitsIn } = world;
    const pointOf = (unit: number): Point => ({ x: x[unit], y: y[unit] });
    const apart = (unit: number, other: number): number => distanceBetween(pointOf(unit), pointOf(other));
    const nearestTo = (unit: number, others: readonly number[]): number =>
      others.reduce((best, other) => (best === NONE || apart(unit, other) < apart(unit, best) ? other : best), NONE);

    return {
      arrange: layGround,
      targetOf: (unit, among) => nearestTo(unit, unitsIn(battleOf(unit), among)),

      /** The field has no rows or columns, so every area is those who stand nearby. */
      around(unit) {
        const battle = battleOf(unit);
        const { nearby, radius } = book.current.settings;
        return unitsIn(battle, living[battle] & sideMask(sideOf(unit)))
          .filter((other) => other !== unit && apart(unit, other) - 2 * radius <= nearby + TOLERANCE)
          .reduce((slots, other) => slots | (1 << slotOf(other)), 0);
      },

      /** A summon is of the first troop, and appears by whichever of its side is nearest to the action. */
      place(unit) {
        const battle = battleOf(unit);
        const kin = unitsIn(battle, fighters[battle] & sideMask(sideOf(unit)));
        const beside = pointOf(actor[battle] === NONE ? kin[0] : nearestTo(actor[battle], kin));
        const spot = freeSpotNear(fieldOf(battle, 1 << slotOf(unit)), beside) ?? beside;
        x[unit] = spot.x;
        y[unit] = spot.y;
        troop[unit] ||= 1;
        isAwake[unit] = 1;
      },

      resultOf: (_, units) => ({ positions: Object.fromEntries([...units].map(([id, unit]) => [id, pointOf(unit)])) }),
    };
  },
});
