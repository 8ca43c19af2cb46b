import { InputError, quote } from '../content/problems.ts';
import type { Axis } from './questions.ts';

/** Values that are made on demand, so that a huge range costs nothing. */
export interface Values {
  readonly count: number;
  readonly isRange: boolean;
  at(index: number): string;
}

const NUMBER = String.raw`-?\d{1,12}(?:\.\d{1,6})?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\.\.(${NUMBER})(?::(${NUMBER}))?$`);

const decimalsOf = (text: string): number => text.split('.')[1]?.length ?? 0;

/** `10..50` goes in steps of 1, `10..50:5` in steps of 5, and `a,b` is a list. */
export function valuesOf({ key, values }: Axis): Values {
  if (!values.includes('..')) {
    // PowerShell turns the commas between numbers into spaces. Other values, such as a list of skills, may hold spaces.
    const separator = /^[-\d.\s]+$/.test(values) ? /\s+/ : ',';
    const list = [
      ...new Set(
        values
          .trim()
          .split(separator)
          .map((value) => value.trim()),
      ),
    ];
    return { count: list.length, isRange: false, at: (index) => list[index] };
  }
  const [, from, to, step = '1'] = values.match(RANGE) ?? [];
  if (from === undefined || Number(from) > Number(to) || Number(step) <= 0) {
    throw InputError.at(key, `expected a rising range such as 10..50 or 10..50:5, got ${quote(values)}`);
  }
  // Counted in whole units of the last decimal, so that steps of 0.1 do not drift.
  const scale = 10 ** Math.max(...[from, to, step].map(decimalsOf));
  const [first, last, stride] = [from, to, step].map((text) => Math.round(Number(text) * scale));
  return {
    count: Math.floor((last - first) / stride) + 1,
    isRange: true,
    at: (index) => String((first + index * stride) / scale),
  };
}

export const everyValue = ({ count, at }: Values): string[] => Array.from({ length: count }, (_, index) => at(index));

/** Every way to take one value from each list. The last list changes fastest. */
export const combinationsOf = (lists: readonly (readonly string[])[]): string[][] =>
  lists.reduce<string[][]>((rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])), [[]]);
