/** An element's colour, in its icon and in its bolts. */
export const ELEMENT_COLORS: ReadonlyMap<unknown, string> = new Map([
  ['water', '#5ab8ff'],
  ['fire', '#ff7a45'],
  ['earth', '#b9d45a'],
]);
