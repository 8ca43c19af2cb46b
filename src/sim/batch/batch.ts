import type { Ruleset } from '../../combat/parts.ts';
import type { EncodeContext } from '../../content/values.ts';
import { type Archetype, encodeComponents } from '../../ecs/loading/encode.ts';
import type { InstalledComponent } from '../../ecs/mods/catalog.ts';
import type { Setup } from '../input/read-battle.ts';
import { ListNumbering } from './list-numbering.ts';

interface BatchShape {
  readonly slots: number;
  readonly archetypes: readonly number[];
}

/** Battles laid out in typed arrays. It is plain data, so it can be sent to a worker. */
export interface Batch {
  /** How many battles it holds. */
  readonly size: number;
  /** Identifies the mods and content that it was packed for. */
  readonly fingerprint: string;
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

class GrowingInts {
  values = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }
}

export interface BatchBuilder {
  add(setup: Setup): void;
  finish(): Batch;
}

export function createBatchBuilder({ content, rules }: Ruleset, fingerprint: string): BatchBuilder {
  const out = { ints: new GrowingInts(), reals: [] as number[] };
  // Constant 0 is the empty list that a column's initial 0 points at.
  const context: EncodeContext = { indexOf: content.indexOf, constants: [0] };
  const archetypes: Archetype[] = [];
  const archetypeNumbers = new ListNumbering();
  const starts: number[] = [];
  const names = new Map<number, string>();
  const groups: { shape: BatchShape; positions: number[] }[] = [];
  const shapeNumbers = new ListNumbering();

  function archetypeOf(
    scope: Archetype['scope'],
    mods: readonly number[],
    filled: readonly InstalledComponent[],
  ): number {
    archetypeNumbers.push(Number(scope === 'unit'));
    archetypeNumbers.push(mods.length);
    for (const mod of mods) archetypeNumbers.push(mod);
    for (const { index } of filled) archetypeNumbers.push(index);
    const number = archetypeNumbers.finish();
    archetypes[number] ??= { scope, mods, filled: filled.map(({ index }) => index) };
    return number;
  }

  function shapeOf({ mods, filled }: Setup, units: Setup['units']): number {
    const numbers = [archetypeOf('battle', mods, filled)];
    let slots = 0;
    for (const unit of units) {
      numbers.push(archetypeOf('unit', mods, unit.filled));
      slots |= 1 << unit.slot;
    }
    shapeNumbers.push(slots);
    for (const archetype of numbers) shapeNumbers.push(archetype);
    const number = shapeNumbers.finish();
    groups[number] ??= { shape: { slots, archetypes: numbers }, positions: [] };
    return number;
  }

  function add(setup: Setup): void {
    const position = starts.push(out.ints.length) - 1;
    if (setup.combatId !== undefined) names.set(position, setup.combatId);
    const units = setup.units.toSorted((a, b) => a.slot - b.slot);
    const shape = shapeOf(setup, units);
    groups[shape].positions.push(position);

    out.ints.push(shape);
    out.ints.push(out.reals.length);
    encodeComponents(setup.filled, setup.fields, rules, context, out);
    for (const { filled, fields } of units) encodeComponents(filled, fields, rules, context, out);
  }

  /** Battles of one shape are stored together, so that a lane seldom has to change its components. */
  function finish(): Batch {
    const order = Int32Array.from(
      groups.toSorted((a, b) => a.shape.slots - b.shape.slots).flatMap(({ positions }) => positions),
    );
    const ints = new Int32Array(out.ints.length);
    let next = 0;
    const orderedStarts = order.map((position) => {
      const record = out.ints.values.subarray(starts[position], starts[position + 1] ?? out.ints.length);
      ints.set(record, next);
      next += record.length;
      return next - record.length;
    });
    return {
      size: order.length,
      fingerprint,
      archetypes,
      shapes: groups.map(({ shape }) => shape),
      ints,
      reals: Float64Array.from(out.reals),
      constants: Float64Array.from(context.constants),
      order,
      starts: orderedStarts,
      names,
    };
  }

  return { add, finish };
}
