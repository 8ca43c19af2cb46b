import { InputError, quote, unknownName } from '../content/problems.ts';
import { DEFAULT_LANES, type EngineOptions } from './create-engine.ts';

const MOST_LANES = 256;
const OPTION_KEYS = ['mods', 'content', 'lanes'];

/** For options that users' code gives. */
export function checkOptions(options: EngineOptions = {}): void {
  const { mods = [], content = {}, lanes = DEFAULT_LANES } = options;
  const unknown = Object.keys(options).find((key) => !OPTION_KEYS.includes(key));
  if (unknown !== undefined) throw InputError.at('createEngine', unknownName('option', unknown, OPTION_KEYS));
  if (!Array.isArray(mods)) throw InputError.at('mods', `expected a list of mods, got ${quote(mods)}`);
  if (typeof content !== 'object' || Object.values(content).some((text) => typeof text !== 'string')) {
    throw InputError.at('content', 'expected CSV text by file name, such as readContentFolder returns');
  }
  if (!Number.isInteger(lanes) || lanes < 1 || lanes > MOST_LANES) {
    throw InputError.at('lanes', `expected a whole number from 1 to ${MOST_LANES}, got ${quote(lanes)}`);
  }
}
