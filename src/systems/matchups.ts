import { beatenBy, elementsTable } from '../content/core-tables.ts';
import type { Tables } from '../content/table.ts';

/** 1 if the attacker's element beats the defender's, -1 if it is beaten, else 0. */
export function advantageOf(tables: Tables, attacker: string, defender: string): number {
  const beats = (winner: string, loser: string): boolean =>
    tables.rows(elementsTable).some((element) => element.id === winner && beatenBy(element).includes(loser));
  return Number(beats(attacker, defender)) - Number(beats(defender, attacker));
}

export interface Matchups {
  readonly size: number;
  readonly advantages: Int8Array;
}

/** `advantageOf` for every pair of values of `Element.element`. */
export function matchupsOf(tables: Tables): Matchups {
  const ids = ['', ...tables.rows(elementsTable).map((element) => element.id)];
  const size = ids.length;
  // From its own buffer: a small array is otherwise kept on the heap, where reading it costs more.
  const advantages = new Int8Array(new ArrayBuffer(size * size));
  advantages.set(ids.flatMap((attacker) => ids.map((defender) => advantageOf(tables, attacker, defender))));
  return { size, advantages };
}

export const advantageIn = ({ size, advantages }: Matchups, attacker: number, defender: number): number =>
  advantages[(attacker * size + defender) | 0];
