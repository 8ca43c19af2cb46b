import { query as unorderedQuery } from 'bitecs';

/** bitECS's `query`, in rising order. Its own order depends on the battles that came before. */
export const query: typeof unorderedQuery = (...terms) => {
  const entities = unorderedQuery(...terms);
  return entities instanceof Uint32Array ? entities.toSorted() : entities.toSorted((a, b) => a - b);
};
