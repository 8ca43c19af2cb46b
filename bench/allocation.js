import { getHeapStatistics } from 'node:v8';
import { createEngine } from '../dist/lib/node.js';
import { generate, mixedSizeBattle, typicalBattle } from '../tests/support/random-battles.js';
import { checksum, median, report } from './measure.js';

const SMALL = 20_000;
const LARGE = 120_000;

/** The young generation is made too large to fill, so the heap's growth is all that was allocated. */
function bytesAllocated(work) {
  globalThis.gc();
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

const engine = createEngine();
for (const [name, make] of [
  ['4v4', typicalBattle],
  ['1 to 4 a side', mixedSizeBattle],
]) {
  const battles = generate(LARGE, 1, make);
  const batches = [engine.pack(battles.slice(0, SMALL)), engine.pack(battles)];
  const samples = Array.from({ length: 9 }, () => batches.map((batch) => bytesAllocated(() => engine.runBatch(batch))));
  // The difference leaves out what a run allocates once, whatever its size.
  const perBattle = median(samples.map(([small, large]) => large - small)) / (LARGE - SMALL);
  const figure = `${perBattle.toFixed(2)} bytes of heap a battle, checksum ${checksum(engine.runBatch(batches[1]))}`;
  report(name, figure, 'under 8, less than any object', perBattle < 8);
}
