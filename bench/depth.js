import { createEngine } from '../dist/lib/node.js';
import { fullDepthBattles, generate, typicalBattle } from '../tests/support/random-battles.js';
import { checksum, count, race, report } from './measure.js';

const CORE_BATTLES = 100_000;
const DEEP_BATTLES = 20_000;

const engine = createEngine();
const core = engine.pack(generate(CORE_BATTLES, 1, typicalBattle));
const deep = engine.pack(generate(DEEP_BATTLES, 1, fullDepthBattles(engine.content)));
const { first, second, ratio } = race(
  () => engine.runBatch(deep),
  () => engine.runBatch(core),
);
const share = (ratio * DEEP_BATTLES) / CORE_BATTLES;
const rates = `${count(DEEP_BATTLES / first.seconds)} against ${count(CORE_BATTLES / second.seconds)} battles/s`;
const checksums = `checksums ${checksum(first.value)} and ${checksum(second.value)}`;
report(
  '4v4 with skills, criticals and statuses',
  `${share.toFixed(3)}× the core, ${rates}, ${checksums}`,
  '0.25×',
  share >= 0.25,
);
