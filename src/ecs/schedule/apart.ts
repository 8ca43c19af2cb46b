/**
 * The same function, hidden from the compiler's view of its callers. V8 copies only so much code into one function, so a
 * loop that is copied into its caller uses up the room for the small functions that the loop itself calls.
 */
export function compiledApart<A = void, B = void, Result = void>(loop: (a: A, b: B) => Result): (a: A, b: B) => Result {
  const hidden = [loop];
  return (a, b) => hidden[0](a, b);
}
