const ROUNDS = 15;

export const count = (value) => Math.round(value).toLocaleString('en');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function checksum({ outcome, rounds }) {
  let sum = 0;
  for (let index = 0; index < outcome.length; index++)
    sum = (Math.imul(sum, 31) + outcome[index] * 1024 + rounds[index]) | 0;
  return (sum >>> 0).toString(16).padStart(8, '0');
}

function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

/** Times two pieces of work in turns, so that a busy machine slows both alike. */
export function race(first, second) {
  const pairs = Array.from({ length: ROUNDS }, () => [timed(first), timed(second)]);
  const entry = (side) => ({ value: pairs[0][side].value, seconds: median(pairs.map((pair) => pair[side].seconds)) });
  return { first: entry(0), second: entry(1), ratio: median(pairs.map(([a, b]) => b.seconds / a.seconds)) };
}

export function report(name, figure, target, isMet) {
  const verdict = target === undefined ? '' : ` [target: ${target}, ${isMet ? 'met' : 'MISSED'}]`;
  console.log(`  ${name}: ${figure}${verdict}`);
}

export function requireSame(what, first, second) {
  if (first !== second) throw new Error(`${what} differ: ${first} and ${second}`);
}
