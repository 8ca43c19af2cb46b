/** No entity. bitECS ids start at 1. */
export const NONE = 0;
