import type { FieldSet, Prop } from '../../client-api.ts';
import type { Patch } from '../../slingshot/field/field.ts';
import { movedTo, type Point } from '../../slingshot/field/shapes.ts';
import type { Terrain } from '../../slingshot/tables.ts';
import { type Glide, whereIs } from './glides.ts';
import { isSeen } from './picture.ts';
import { lookOf } from './terrain-looks.ts';

export const SIDE_COLORS = { heroes: '#2f8cff', enemies: '#ec4a3a' };

interface Shown extends Point {
  readonly id: string;
  readonly side: keyof typeof SIDE_COLORS;
  readonly isSunk: boolean;
}

export interface Scenery {
  show(units: readonly Shown[], patches: readonly Patch[], rolls: ReadonlyMap<number, Glide>, seconds: number): void;
}

const ORIGIN = { x: 0, y: 0 };
/** An obstacle that is all but broken is this much of its height. */
const WORN = 0.55;

/** The terrain, and the disc in its side's colour that each unit stands on. */
export function createScenery({ props, isCalm }: FieldSet, radius: number): Scenery {
  const discs = new Map<string, Prop>();
  const built = new Map<number, { readonly terrain: Terrain; readonly body: Prop; readonly above?: Prop }>();
  let time = 0;
  if (!props) return { show() {} };
  const { prop } = props;

  function discOf(color: string): Prop {
    return prop(
      ({ add }) => {
        add('disc', '#ffffff', ORIGIN, 0.05, [2.45 * radius, 2.45 * radius, 0.12]);
        add('disc', color, ORIGIN, 0.06, [2.25 * radius, 2.25 * radius, 0.13]);
      },
      { isFlat: true },
    );
  }

  function showPatch(patch: Patch, roll: Glide | undefined): void {
    const { index, shape, durability } = patch;
    const terrain = isSeen(patch) ? patch.terrain : undefined;
    const old = built.get(index);
    if (old && old.terrain !== terrain) {
      old.body.remove();
      old.above?.remove();
      built.delete(index);
    }
    if (!terrain) return;
    const look = lookOf(terrain);
    if (!built.has(index)) {
      const centred = movedTo(shape, ORIGIN);
      const body = prop((sculptor) => look.build(sculptor, centred), { isFlat: terrain.kind !== 'solid' });
      const above = look.above && prop((sculptor) => look.above?.build(sculptor, centred), look.above);
      built.set(index, { terrain, body, above });
    }
    const isWorn = terrain.kind === 'solid' && terrain.durability > 0 && terrain.movedBy !== 'anyone';
    const { body, above } = built.get(index) ?? {};
    body?.place(roll ? whereIs(roll) : shape, isWorn ? WORN + ((1 - WORN) * durability) / terrain.durability : 1);
    above?.place(shape, 1 + Math.sin(time * 11 + index) * (look.above?.flicker ?? 0));
  }

  return {
    show(units, patches, rolls, seconds) {
      if (!isCalm) time += seconds;
      const standing = units.filter(({ isSunk }) => !isSunk);
      for (const [id, disc] of discs) {
        if (standing.some((unit) => unit.id === id)) continue;
        disc.remove();
        discs.delete(id);
      }
      for (const unit of standing) {
        if (!discs.has(unit.id)) discs.set(unit.id, discOf(SIDE_COLORS[unit.side]));
        discs.get(unit.id)?.place(unit);
      }
      for (const patch of patches) showPatch(patch, rolls.get(patch.index));
    },
  };
}
