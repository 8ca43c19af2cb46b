/** Tables can make a thing free or a purse bottomless, and the bot must still come to an end. */
export const MOST_IN_A_ROW = 200;

/** Calls `once` until it returns false, or has been called as often as a player would. */
export function repeatedly(once: () => boolean): void {
  for (let left = MOST_IN_A_ROW; left > 0 && once(); left--);
}
