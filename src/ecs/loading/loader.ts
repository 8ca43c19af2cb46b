import { bitsOf } from '../bits.ts';
import type { Storage } from '../storage/storage.ts';
import type { BlockWrites, LoadPlan, Writes } from './load-plan.ts';

/** What a battle is made of. Battles of one shape differ only in their values. */
export interface Shape {
  /** A mask of the listed slots. */
  readonly slots: number;
  /** The battle's plan, and then each unit's by slot. */
  readonly plans: readonly LoadPlan[];
}

/** Copies values into columns. */
export interface Loader {
  /** Writes a whole battle, whose values start at these places. Quickest for many of one shape in a row. */
  writeBattle(
    battle: number,
    shape: Shape,
    ints: Int32Array,
    intStart: number,
    reals: Float64Array,
    realStart: number,
  ): void;
  writeEntity(entity: number, writes: Writes, ints?: Int32Array, reals?: Float64Array): void;
}

/** The writes of every entity of a shape to one block, joined into lists relative to the battle. */
interface Program<Values> {
  readonly loadAt: Int32Array;
  readonly resetAt: Int32Array;
  readonly resetTo: Values;
  loads: number;
  resets: number;
}

function append(
  program: Program<Int32Array | Float64Array>,
  { loadAt, resetAt, resetTo }: BlockWrites,
  offset: number,
): void {
  for (let index = 0; index < loadAt.length; index++) program.loadAt[program.loads++] = loadAt[index] + offset;
  program.resetTo.set(resetTo, program.resets);
  for (let index = 0; index < resetAt.length; index++) program.resetAt[program.resets++] = resetAt[index] + offset;
}

export function createLoader({ ints, reals, stride, slots, components }: Storage): Loader {
  const capacity = (slots + 1) * components.flatMap(({ places }) => places).length;
  const newProgram = <Values>(resetTo: Values): Program<Values> => ({
    loadAt: new Int32Array(capacity),
    resetAt: new Int32Array(capacity),
    resetTo,
    loads: 0,
    resets: 0,
  });
  const intProgram = newProgram(new Int32Array(capacity));
  const realProgram = newProgram(new Float64Array(capacity));
  const { loadAt, resetAt, resetTo } = intProgram;
  const { loadAt: realLoadAt, resetAt: realResetAt, resetTo: realResetTo } = realProgram;
  let compiled: Shape | undefined;

  function compile(shape: Shape): void {
    for (const program of [intProgram, realProgram]) {
      program.loads = 0;
      program.resets = 0;
    }
    // The battle's own entity comes one stride before slot 0.
    for (const [index, slot] of [-1, ...bitsOf(shape.slots)].entries()) {
      append(intProgram, shape.plans[index].ints, (slot + 1) * stride);
      append(realProgram, shape.plans[index].reals, (slot + 1) * stride);
    }
    compiled = shape;
  }

  /** Four values to a pass, because a pass's own checks cost more than a copy. */
  function loadInts(battle: number, source: Int32Array, start: number): void {
    const count = intProgram.loads;
    let index = 0;
    for (; index + 4 <= count; index += 4) {
      const next = start + index;
      const first = source[next];
      const second = source[next + 1];
      const third = source[next + 2];
      const fourth = source[next + 3];
      ints[(loadAt[index] + battle) | 0] = first;
      ints[(loadAt[index + 1] + battle) | 0] = second;
      ints[(loadAt[index + 2] + battle) | 0] = third;
      ints[(loadAt[index + 3] + battle) | 0] = fourth;
    }
    for (; index < count; index++) ints[loadAt[index] + battle] = source[start + index];
  }

  function resetInts(battle: number): void {
    const count = intProgram.resets;
    let index = 0;
    for (; index + 4 <= count; index += 4) {
      ints[(resetAt[index] + battle) | 0] = resetTo[index];
      ints[(resetAt[index + 1] + battle) | 0] = resetTo[index + 1];
      ints[(resetAt[index + 2] + battle) | 0] = resetTo[index + 2];
      ints[(resetAt[index + 3] + battle) | 0] = resetTo[index + 3];
    }
    for (; index < count; index++) ints[(resetAt[index] + battle) | 0] = resetTo[index];
  }

  function writeReals(battle: number, source: Float64Array, start: number): void {
    const { loads, resets } = realProgram;
    for (let index = 0; index < loads; index++) reals[realLoadAt[index] + battle] = source[start + index];
    for (let index = 0; index < resets; index++) reals[realResetAt[index] + battle] = realResetTo[index];
  }

  /** One function for each block, because one that meets both kinds of array is several times slower. */
  function writeIntsOf(entity: number, writes: Writes['ints'], values: Int32Array | undefined): void {
    for (let index = 0; values && index < writes.loadAt.length; index++)
      ints[writes.loadAt[index] + entity] = values[index];
    for (let index = 0; index < writes.resetAt.length; index++)
      ints[writes.resetAt[index] + entity] = writes.resetTo[index];
  }

  function writeRealsOf(entity: number, writes: Writes['reals'], values: Float64Array | undefined): void {
    for (let index = 0; values && index < writes.loadAt.length; index++)
      reals[writes.loadAt[index] + entity] = values[index];
    for (let index = 0; index < writes.resetAt.length; index++)
      reals[writes.resetAt[index] + entity] = writes.resetTo[index];
  }

  return {
    writeBattle(battle, shape, intSource, intStart, realSource, realStart) {
      if (shape !== compiled) compile(shape);
      loadInts(battle, intSource, intStart);
      resetInts(battle);
      writeReals(battle, realSource, realStart);
    },
    writeEntity(entity, writes, intValues, realValues) {
      writeIntsOf(entity, writes.ints, intValues);
      writeRealsOf(entity, writes.reals, realValues);
    },
  };
}
