import type { Watch } from './watch.ts';

const LUCK = 'roll with a stream from defineStream';
const TIME = 'a battle has only rounds and turns';

/** Runs `work` while every source of luck or time tells the watch of being used. */
export function withOutsideWatched<T>(watch: Watch, work: () => T): T {
  const sources = [
    [Math, 'random', `it called Math.random; ${LUCK}`],
    [crypto, 'getRandomValues', `it called crypto.getRandomValues; ${LUCK}`],
    [Date, 'now', `it read the clock with Date.now; ${TIME}`],
    [globalThis, 'Date', `it read the clock with Date; ${TIME}`],
    [performance, 'now', `it read the clock with performance.now; ${TIME}`],
    [process, 'hrtime', `it read the clock with process.hrtime; ${TIME}`],
  ] as const;
  const restorers = sources.map(([holder, key, cause]) => {
    const original: (...given: unknown[]) => unknown = Reflect.get(holder, key);
    const watched = new Proxy(original, {
      apply(target, self, given) {
        watch.object(cause);
        return Reflect.apply(target, self, given);
      },
      construct(target, given) {
        if (given.length === 0) watch.object(cause);
        return Reflect.construct(target, given);
      },
    });
    Reflect.set(holder, key, watched);
    return () => Reflect.set(holder, key, original);
  });
  try {
    return work();
  } finally {
    for (const restore of restorers) restore();
  }
}
