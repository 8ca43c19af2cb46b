import { createEngine } from '../dist/lib/node.js';
import { generate, mixedSizeBattle, typicalBattle } from '../tests/support/random-battles.js';
import { referenceOutcome } from '../tests/support/reference.js';
import { checksum, count, race, report, requireSame } from './measure.js';

const BATTLES = 100_000;
const OUTCOME_NUMBERS = { victory: 1, defeat: 2, draw: 3 };

function plainObjects(battles) {
  const outcome = new Uint8Array(battles.length);
  const rounds = new Uint16Array(battles.length);
  battles.forEach((battle, index) => {
    const result = referenceOutcome(battle);
    outcome[index] = OUTCOME_NUMBERS[result.outcome];
    rounds[index] = result.rounds;
  });
  return { outcome, rounds };
}

const engine = createEngine();
for (const [name, make] of [
  ['4v4', typicalBattle],
  ['1 to 4 a side', mixedSizeBattle],
]) {
  const battles = generate(BATTLES, 1, make);
  const batch = engine.pack(battles);
  const { first, second, ratio } = race(
    () => engine.runBatch(batch),
    () => plainObjects(battles),
  );
  requireSame('the checksums', checksum(first.value), checksum(second.value));
  const rates = `${count(BATTLES / first.seconds)} against ${count(BATTLES / second.seconds)} battles/s`;
  report(name, `${ratio.toFixed(2)}× plain objects, ${rates}, checksum ${checksum(first.value)}`, '4.5×', ratio >= 4.5);
}
