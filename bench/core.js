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

const figureOf = ({ first, second, ratio }) =>
  `${ratio.toFixed(2)}× plain objects, ${count(BATTLES / first.seconds)} against ${count(BATTLES / second.seconds)} battles/s`;

const engine = createEngine();
for (const [name, make] of [
  ['4v4', typicalBattle],
  ['1 to 4 a side', mixedSizeBattle],
]) {
  const battles = generate(BATTLES, 1, make);
  const batch = engine.pack(battles);
  const against = (work) => race(work, () => plainObjects(battles));
  const fighting = against(() => engine.runBatch(batch));
  requireSame('the checksums', checksum(fighting.first.value), checksum(fighting.second.value));
  report(name, `${figureOf(fighting)}, checksum ${checksum(fighting.first.value)}`);
  report('  packing them', figureOf(against(() => engine.pack(battles).length)));
}
