/** The entities from `start` up to `end` of the pool's `ids`. */
export interface EntityList {
  start: number;
  end: number;
}

/**
 * Every list of a world is a stretch of one array. The compiler treats that array as a constant,
 * which halves the cost of reading an id, and lists can trade places without copying.
 */
export interface ListPool {
  readonly ids: Int32Array;
  create(capacity: number): EntityList;
  push(list: EntityList, entity: number): void;
  /** Moves every entry to another list of the same capacity. */
  drain(from: EntityList, to: EntityList): void;
}

export function clear(list: EntityList): void {
  list.end = list.start;
}

export function createListPool(size: number): ListPool {
  const ids = new Int32Array(size);
  let used = 0;
  return {
    ids,
    create(capacity) {
      const start = used;
      // Branch-free filters write one place past the last entry that they keep.
      used += capacity + 1;
      if (used > size) throw new RangeError('the world has no room for another list');
      return { start, end: start };
    },
    push(list, entity) {
      ids[list.end++] = entity;
    },
    drain(from, to) {
      // Order means nothing, so the longer list stays where it is and the shorter one is copied.
      const isLonger = from.end - from.start > to.end - to.start;
      const { start, end } = isLonger ? to : from;
      let next = isLonger ? from.end : to.end;
      for (let index = start; index < end; index++) ids[next++] = ids[index];
      if (isLonger) to.start = from.start;
      to.end = next;
      from.start = start;
      from.end = start;
    },
  };
}

/**
 * Adds an entity to the list that ends at `end`, if the condition holds, and returns the new end. It has no branch for
 * the processor to guess, so picking out the few entities with work first is quicker than an `if` in the loop.
 */
export const keepIf = (ids: Int32Array, end: number, entity: number, condition: boolean): number => {
  ids[end] = entity;
  return (end + +condition) | 0;
};
