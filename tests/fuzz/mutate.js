import { createContext, runInContext } from 'node:vm';
import { expect } from 'vitest';

/** FUZZ_TIMES=20 FUZZ_SEED=7 makes a longer search over other cases. */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Not a budget: it turns an endless loop into a failure that names its case. */
const WATCHDOG_MILLISECONDS = 60_000;

const NUMBERS = [0, 1, -1, 2, 9, 10, 0.5, 64, 100, 101, 1000, 1e4, 1e6, 1e9, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e308];
const WORDS = ['', ' ', '__proto__', 'constructor', 'toString', 'length', '\0', '\ud800', '한글', 'x'.repeat(5000)];
const ODDITIES = [null, true, false, [], {}, [[]], [null], { toString: 1, valueOf: 1 }, { length: 1e9 }];
const MARKS = [...'{}[]",:;\\\n\r\t\0-+@.e0', '\ufeff', '\ud800', '1e999', 'null', '['.repeat(20_000)];

function diceOf(seed) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % count;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

export function mutateText({ below, pick }, text) {
  const at = below(text.length + 1);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  return pick([
    () => head,
    () => head + tail.slice(1 + below(20)),
    () => head + pick(MARKS) + tail,
    () => head + String.fromCharCode(below(128)) + tail.slice(1),
    () => head + tail.slice(0, below(40)).repeat(2 + below(50)) + tail,
  ])();
}

function placesIn(parent) {
  return Object.entries(parent).flatMap(([key, value]) => [
    [parent, key],
    ...(typeof value === 'object' && value !== null ? placesIn(value) : []),
  ]);
}

/** Changes a few values, mostly into others of their type, so that many cases get past the first checks. */
export function mutateJson({ below, pick }, original) {
  const copy = JSON.parse(JSON.stringify(original));
  const places = placesIn(copy);
  // By key first, or the entries of a long list would take nearly every turn.
  const keys = [...new Set(places.map(([parent, key]) => (Array.isArray(parent) ? '' : key)))];
  for (let left = 1 + below(2); left > 0; left--) {
    const wanted = pick(keys);
    const [parent, key] = pick(places.filter(([holder, name]) => wanted === (Array.isArray(holder) ? '' : name)));
    const value = parent[key];
    const put = (other, name = key) =>
      Object.defineProperty(parent, name, {
        value: structuredClone(other),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    const others = places.map(([holder, name]) => holder[name]);
    const alike = () => put(pick(others.filter((other) => typeof other === typeof value)));
    const extreme = () => put(pick(typeof value === 'number' ? NUMBERS : WORDS));
    pick([
      alike,
      alike,
      extreme,
      extreme,
      extreme,
      () => put(pick(ODDITIES)),
      () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
      () => (Array.isArray(parent) ? parent.push(...Array(pick([1, 30])).fill(value)) : put(value, pick(WORDS))),
    ])();
  }
  return copy;
}

/** JSON text that is either broken or says something else. */
export function mutateJsonText(dice, value) {
  return dice.below(5) === 0 ? mutateText(dice, JSON.stringify(value)) : JSON.stringify(mutateJson(dice, value));
}

export function mutateCsv(dice, text) {
  const { below, pick } = dice;
  const lines = text.trimEnd().split('\n');
  if (below(10) === 0 || lines.length === 1) return mutateText(dice, text);
  const [header, ...rows] = lines.map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const row = pick(rows);
  const numeric = [...header.keys()].filter((index) => rows.some((cells) => /^[\d.]+$/.test(cells[index])));
  const column = numeric.length > 0 && below(3) > 0 ? pick(numeric) : below(header.length);
  const put = (targets, cell) => targets.map((cells) => cells.splice(column, 1, cell));
  pick([
    () => put([row], pick(NUMBERS)),
    () => put([row], pick(NUMBERS)),
    () => put(rows, pick(NUMBERS)),
    () => put(rows, pick(['', 0])),
    () => put([row], pick(WORDS)),
    () => put([row], pick(rows)[column]),
    () => rows.splice(below(rows.length), 1),
    () => rows.splice(below(2)),
    () => rows.push(row),
    () => rows.reverse(),
  ])();
  return [header, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}

/**
 * `read` may throw only one of `refusals`, and `use`, which gets what was accepted, may not throw at all. Both verdicts
 * have to occur, or the mutations would prove little.
 */
export function fuzz({ cases, make, read, use = () => {}, refusals }) {
  const faults = new Map();
  const verdicts = new Set();
  function attempt(input) {
    let value;
    try {
      value = read(input);
    } catch (error) {
      if (refusals.some((kind) => error instanceof kind)) return 'refused';
      throw error;
    }
    use(value);
    return 'accepted';
  }
  const sandbox = createContext();
  for (let index = 0; index < cases * TIMES; index++) {
    const input = make(diceOf(Math.imul(SEED, 1_000_003) + Math.imul(index, 7919)), index);
    sandbox.work = () => verdicts.add(attempt(input));
    try {
      runInContext('work()', sandbox, { displayErrors: false, timeout: WATCHDOG_MILLISECONDS });
    } catch (error) {
      const trace = String(error.stack).split('\n').slice(0, 4).join('\n');
      faults.set(trace.replace(/\d+/g, ''), `case ${index}: ${JSON.stringify(input).slice(0, 300)}\n${trace}`);
    }
  }
  expect([...faults.values()].join('\n\n')).toBe('');
  expect([...verdicts].sort()).toEqual(['accepted', 'refused']);
}
