// By these names they take less code, which lets the compiler copy more of their callers into hot loops.
const { floor, imul } = Math;

/** `percent` percent of `value`, rounded down. Exact while the product is below 2⁵³. */
export const percentOf = (value: number, percent: number): number => floor((value * percent) / 100);

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Scrambles 32 bits so that nearby inputs give unrelated outputs. */
const scramble = (bits: number): number => {
  const once = imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
};

/** Folds text into 32 bits. */
export function scrambleText(text: string): number {
  let bits = text.length;
  for (let index = 0; index < text.length; index++) bits = scramble(bits ^ text.charCodeAt(index));
  return bits;
}

/** Odd, and 2³² over the golden ratio: adding it visits every 32-bit value, far apart. */
const GOLDEN_STEP = 0x9e3779b9 | 0;

/** The `index`th 32 random bits of the sequence that `key` starts. */
export const randomBits = (key: number, index: number): number =>
  scramble((scramble(key) + imul((index + 1) | 0, GOLDEN_STEP)) | 0);

/** The seed of run number `run` in a series of runs that starts from `baseSeed`. */
export function seedOfRun(baseSeed: number, run: number): number {
  return randomBits(baseSeed | 0, run) >>> 0;
}
