import { createEngine } from '../dist/lib/node.js';
import { fullDepthBattles, generate, typicalBattle } from '../tests/support/random-battles.js';
import { referenceOutcome } from '../tests/support/reference.js';
import { checksum, count, race, report, requireSame } from './measure.js';

const BATTLES = 10_000;

const first = createEngine();
const battles = generate(BATTLES, 1, fullDepthBattles(first.content));
const coreBattles = generate(BATTLES, 1, typicalBattle);

/** A later engine could slow the first one too, so each is timed beside work that no engine has a part in. */
function measure(engine) {
  const batch = engine.pack(battles);
  const { first: fought, ratio } = race(
    () => engine.runBatch(batch),
    () => coreBattles.map(referenceOutcome).length,
  );
  return { ratio, rate: BATTLES / fought.seconds, checksum: checksum(fought.value) };
}

const alone = measure(first);
report('4v4 with skills, criticals and statuses', `${count(alone.rate)} battles/s, checksum ${alone.checksum}`);

const batch = first.pack(battles);
const packing = race(
  () => first.pack(battles).length,
  () => first.runBatch(batch),
);
report('packing them', `${packing.ratio.toFixed(2)}× the rate at which they are fought`);

measure(createEngine());
const third = measure(createEngine());
requireSame('the checksums', alone.checksum, third.checksum);
report('a third engine', `${(third.ratio / alone.ratio).toFixed(2)}× the first`);
