import { createEngine } from '../dist/lib/node.js';
import { fullDepthBattles, generate, typicalBattle } from '../tests/support/random-battles.js';
import { race, report, requireSame } from './measure.js';

const engine = createEngine();
for (const [name, battles] of [
  ['core', generate(100_000, 1, typicalBattle)],
  ['full depth', generate(20_000, 1, fullDepthBattles(engine.content))],
]) {
  const batch = engine.pack(battles);
  const { first, second, ratio } = race(
    () => engine.runBatch(batch),
    () => engine.profile(batch),
  );
  const { outcome, rounds } = first.value;
  const sum = outcome.reduce((total, value, index) => total + rounds[index] * 4 + value, 0);
  requireSame('the checksums', sum, second.value.checksum);
  report(name, `${ratio.toFixed(2)}× the time with the profiler on, checksum ${sum}`, '1.15×', ratio <= 1.15);
}
