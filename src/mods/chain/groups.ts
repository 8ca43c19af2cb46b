export const BAR_LENGTH = 9;
export const LONGEST_CHAIN = 3;
/** The owner of a block that matches any hero. */
export const WILD = -1;

/** Blocks side by side that one tap spends. A group of wild blocks alone has WILD as its owner. */
export interface Group {
  readonly start: number;
  readonly length: number;
  readonly owner: number;
}

const fits = (block: number, owner: number): boolean => block === owner || block === WILD;

function groupFor(owners: ArrayLike<number>, count: number, tapped: number, owner: number): Group {
  let start = tapped;
  let end = tapped + 1;
  while (end - start < LONGEST_CHAIN && end < count && fits(owners[end], owner)) end++;
  while (end - start < LONGEST_CHAIN && start > 0 && fits(owners[start - 1], owner)) start--;
  return { start, length: end - start, owner };
}

/** What a tap spends: the block and up to two beside it, later ones first. A wild block joins the longer chain. */
export function groupAt(owners: ArrayLike<number>, count: number, tapped: number): Group {
  if (owners[tapped] !== WILD) return groupFor(owners, count, tapped, owners[tapped]);
  let after = tapped;
  let before = tapped;
  while (after < count && owners[after] === WILD) after++;
  while (before >= 0 && owners[before] === WILD) before--;
  const later = groupFor(owners, count, tapped, after < count ? owners[after] : WILD);
  if (before < 0) return later;
  const earlier = groupFor(owners, count, tapped, owners[before]);
  return earlier.length > later.length || later.owner === WILD ? earlier : later;
}
