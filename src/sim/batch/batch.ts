import type { EncodeContext } from '../../content/values.ts';
import { bitsOf, lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import { type Archetype, encodeComponents, encodeField } from '../../ecs/loading/encode.ts';
import type { InstalledComponent } from '../../ecs/mods/catalog.ts';
import type { ModSet } from '../../ecs/mods/mod-set.ts';
import type { Setup } from '../input/read-battle.ts';
import type { PlacedUnit } from '../input/read-unit.ts';
import { ListNumbering } from './list-numbering.ts';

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
  /** The battles' positions in the caller's list, in the order in which they are stored and fought. */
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

class GrowingInts {
  values = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 4);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** Returns where the copy ends in `target`. */
  copyTo(target: Int32Array, at: number, start: number, end: number): number {
    const { values } = this;
    for (let index = start; index < end; index++) target[at + index - start] = values[index];
    return at + end - start;
  }
}

export interface BatchBuilder {
  add(setup: Setup): void;
  finish(): PackedBattles;
}

/** Returns a function that starts a batch. What it learns about archetypes serves every batch that it starts. */
export function createBatchBuilders({ content, rules }: Ruleset): () => BatchBuilder {
  const known: Archetype[] = [];
  const archetypeNumbers = new ListNumbering();
  const unitInSlot: PlacedUnit[] = [];

  function archetypeOf(scope: Archetype['scope'], mods: ModSet, filled: readonly InstalledComponent[]): number {
    archetypeNumbers.push(2 * mods.number + Number(scope === 'unit'));
    for (const { index } of filled) archetypeNumbers.push(index);
    const number = archetypeNumbers.finish();
    known[number] ??= { scope, mods: mods.indexes, filled: filled.map(({ index }) => index) };
    return number;
  }

  function archetypeOfUnit({ form }: PlacedUnit, mods: ModSet): number {
    form.archetypes[mods.number] ??= archetypeOf('unit', mods, form.filled);
    return form.archetypes[mods.number] as number;
  }

  return () => {
    const out = { ints: new GrowingInts(), reals: [] as number[] };
    const starts = new GrowingInts();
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

    function shapeOf({ mods, filled }: Setup, slots: number): number {
      const battle = archetypeOf('battle', mods, filled);
      shapeNumbers.push(battle);
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        shapeNumbers.push(lowestBit(rest));
        shapeNumbers.push(archetypeOfUnit(unitInSlot[lowestBit(rest)], mods));
      }
      const number = shapeNumbers.finish();
      groups[number] ??= {
        slots,
        archetypes: [battle, ...bitsOf(slots).map((slot) => archetypeOfUnit(unitInSlot[slot], mods))],
        positions: [],
      };
      return number;
    }

    function add(setup: Setup): void {
      const position = starts.length;
      starts.push(out.ints.length);
      if (setup.combatId !== undefined) names.set(position, setup.combatId);
      units = setup.units;
      let slots = 0;
      for (const unit of units) {
        unitInSlot[unit.slot] = unit;
        slots |= 1 << unit.slot;
      }
      const shape = shapeOf(setup, slots);
      groups[shape].positions.push(position);

      out.ints.push(shape);
      out.ints.push(out.reals.length);
      encodeComponents(setup.filled, setup.fields, rules, context, out);
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        const { form, values } = unitInSlot[lowestBit(rest)];
        for (const { field, at, isPlain } of form.stored) {
          if (isPlain) out.ints.push((values[at] as number | undefined) ?? 0);
          else encodeField(field, values[at], context, out);
        }
      }
    }

    /** Battles of one shape are stored together, so that a lane seldom has to change its components. */
    function finish(): PackedBattles {
      const size = starts.length;
      starts.push(out.ints.length);
      const order = new Int32Array(size);
      const orderedStarts = new Int32Array(size);
      const ints = new Int32Array(out.ints.length);
      let index = 0;
      let next = 0;
      for (const { positions } of groups.toSorted((a, b) => a.slots - b.slots)) {
        for (const position of positions) {
          order[index] = position;
          orderedStarts[index++] = next;
          next = out.ints.copyTo(ints, next, starts.values[position], starts.values[position + 1]);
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
        ints,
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
