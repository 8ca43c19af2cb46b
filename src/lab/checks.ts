import { InputError, quote } from '../content/problems.ts';

export function checkWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw InputError.at(name, `expected a whole number from ${least} to ${most}, got ${quote(value)}`);
}

export function checkNumber(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw InputError.at(name, `expected a number from ${least} to ${most}, got ${quote(value)}`);
}
