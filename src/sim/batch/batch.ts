import type { EncodeContext } from '../../content/values.ts';
import { bitsOf, lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import { type Archetype, encodeComponents } from '../../ecs/loading/encode.ts';
import type { InstalledComponent } from '../../ecs/mods/catalog.ts';
import type { ModSet } from '../../ecs/mods/mod-set.ts';
import type { Setup } from '../input/read-battle.ts';
import type { PlacedUnit } from '../input/read-unit.ts';
import { ListNumbering } from './list-numbering.ts';
import { createUnitEncoder } from './unit-encoder.ts';

interface BatchShape {
  readonly slots: number;
  readonly archetypes: readonly number[];
}

/** Battles laid out in typed arrays. */
export interface PackedBattles {
  /** How many battles it holds. */
  readonly size: number;
  readonly archetypes: readonly Archetype[];
  /** Each has a mask of its listed slots, and the archetypes of the battle and then of each unit. */
  readonly shapes: readonly BatchShape[];
  readonly ints: Int32Array;
  readonly reals: Float64Array;
  readonly constants: Float64Array;
  /** The battles' positions in the caller's list, in the order in which they are fought. */
  readonly order: Int32Array;
  /** Where each battle's record starts in `ints`, in that same order. */
  readonly starts: Int32Array;
  /** The `combatId` of the battles that have one, by position, for error messages. */
  readonly names: ReadonlyMap<number, string>;
}

/** Packed battles as users get them. It is plain data, so it can be sent to a worker. */
export interface Batch extends PackedBattles {
  /** Identifies the mods and content that it was packed for. */
  readonly fingerprint: string;
}

/** After this many battles, room is set aside for the rest, at their average size and this much more. */
const BATTLES_SAMPLED = 64;
const SPARE_ROOM = 1.1;
/** Enough for a few battles, which is all that most batches have. */
const FIRST_ROOM = 1024;

class GrowingInts {
  values: Int32Array;
  length = 0;

  constructor(room: number) {
    this.values = new Int32Array(room);
  }

  /** Memory costs most when it is first touched, so room that is never used is nearly free, and growing is not. */
  reserve(room: number): void {
    if (room <= this.values.length) return;
    const larger = new Int32Array(room);
    larger.set(this.values.subarray(0, this.length));
    this.values = larger;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(2 * this.length);
    this.values[this.length++] = value;
  }

  /** A batch may be sent to a worker, which copies the whole buffer, so one with much room to spare is cut down. */
  finish(): Int32Array {
    const { values, length } = this;
    return values.length > length * SPARE_ROOM ** 2 ? values.slice(0, length) : values.subarray(0, length);
  }
}

export interface BatchBuilder {
  add(setup: Setup): void;
  finish(): PackedBattles;
}

/** Returns a function that starts a batch. What it learns about archetypes serves every batch that it starts. */
export function createBatchBuilders({ content, rules }: Ruleset): (expectedSize?: number) => BatchBuilder {
  const known: Archetype[] = [];
  const archetypeNumbers = new ListNumbering();
  const unitInSlot: PlacedUnit[] = [];

  function archetypeOf(scope: Archetype['scope'], mods: ModSet, filled: readonly InstalledComponent[]): number {
    archetypeNumbers.push(2 * mods.number + Number(scope === 'unit'));
    for (let place = 0; place < filled.length; place++) archetypeNumbers.push(filled[place].index);
    const number = archetypeNumbers.finish();
    known[number] ??= { scope, mods: mods.indexes, filled: filled.map(({ index }) => index) };
    return number;
  }

  function archetypeOfUnit({ form }: PlacedUnit, mods: ModSet): number {
    form.archetypes[mods.number] ??= archetypeOf('unit', mods, form.filled);
    return form.archetypes[mods.number] as number;
  }

  return (expectedSize = 0) => {
    const out = { ints: new GrowingInts(FIRST_ROOM), reals: [] as number[] };
    const starts = new GrowingInts(Math.max(1, expectedSize));
    const names = new Map<number, string>();
    const groups: { slots: number; archetypes: number[]; positions: number[] }[] = [];
    const shapeNumbers = new ListNumbering();
    let units: Setup['units'] = [];
    const context: EncodeContext = {
      indexOf: content.indexOf,
      // Constant 0 is the empty list that a column's initial 0 points at.
      constants: [0],
      declared: content.declared,
      slotOf: (id) => slotOfId(units, id),
    };

    const addUnit = createUnitEncoder(context, out);

    function addGroup(battle: number, slots: number, mods: ModSet): void {
      const archetypes = [battle, ...bitsOf(slots).map((slot) => archetypeOfUnit(unitInSlot[slot], mods))];
      groups.push({ slots, archetypes, positions: [] });
    }

    function shapeOf({ mods, filled }: Setup, slots: number): number {
      const battle = archetypeOf('battle', mods, filled);
      shapeNumbers.push(battle);
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        const slot = lowestBit(rest);
        shapeNumbers.push(slot);
        shapeNumbers.push(archetypeOfUnit(unitInSlot[slot], mods));
      }
      const number = shapeNumbers.finish();
      if (number === groups.length) addGroup(battle, slots, mods);
      return number;
    }

    function add(setup: Setup): void {
      const position = starts.length;
      if (position === BATTLES_SAMPLED)
        out.ints.reserve(Math.ceil((out.ints.length / position) * expectedSize * SPARE_ROOM));
      starts.push(out.ints.length);
      if (setup.combatId !== undefined) names.set(position, setup.combatId);
      units = setup.units;
      let slots = 0;
      for (let index = 0; index < units.length; index++) {
        const unit = units[index];
        unitInSlot[unit.slot] = unit;
        slots |= 1 << unit.slot;
      }
      const shape = shapeOf(setup, slots);
      groups[shape].positions.push(position);

      out.ints.push(shape);
      out.ints.push(out.reals.length);
      encodeComponents(setup.filled, setup.fields, rules, context, out);
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        addUnit(unitInSlot[lowestBit(rest)]);
      }
    }

    /** Battles of one shape are fought together, so that a lane seldom has to change its components. */
    function finish(): PackedBattles {
      const size = starts.length;
      const order = new Int32Array(size);
      const orderedStarts = new Int32Array(size);
      let index = 0;
      for (const { positions } of groups.toSorted((a, b) => a.slots - b.slots)) {
        for (const position of positions) {
          order[index] = position;
          orderedStarts[index++] = starts.values[position];
        }
      }
      const used = [...new Set(groups.flatMap(({ archetypes }) => archetypes))];
      return {
        size,
        archetypes: used.map((number) => known[number]),
        shapes: groups.map(({ slots, archetypes }) => ({
          slots,
          archetypes: archetypes.map((number) => used.indexOf(number)),
        })),
        ints: out.ints.finish(),
        reals: new Float64Array(out.reals),
        constants: new Float64Array(context.constants),
        order,
        starts: orderedStarts,
        names,
      };
    }

    return { add, finish };
  };
}

export function slotOfId(units: Setup['units'], id: string): number {
  return units.find((unit) => unit.id === id)?.slot ?? -1;
}
