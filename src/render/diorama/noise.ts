export const TURN = 2 * Math.PI;

/** A number from 0 to 1 that looks random but depends only on its arguments, so nothing has to be stored. */
export function noise(index: number, channel = 0): number {
  const wave = Math.sin(index * 127.1 + channel * 311.7 + 0.5) * 43758.5453;
  return wave - Math.floor(wave);
}

export function noiseBetween(low: number, high: number, index: number, channel = 0): number {
  return low + (high - low) * noise(index, channel);
}
