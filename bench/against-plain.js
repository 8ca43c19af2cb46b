import { checksum, count, race, report, requireSame } from './measure.js';

const OUTCOME_NUMBERS = { victory: 1, defeat: 2, draw: 3 };

function fightAll(battles, fight) {
  const outcome = new Uint8Array(battles.length);
  const rounds = new Uint16Array(battles.length);
  battles.forEach((battle, index) => {
    const result = fight(battle);
    outcome[index] = OUTCOME_NUMBERS[result.outcome];
    rounds[index] = result.rounds;
  });
  return { outcome, rounds };
}

/** Races `runBatch`, and then `pack`, against a plain-object simulator that fights the same battles. */
export function raceAgainstPlain(name, engine, battles, fight) {
  const plainObjects = () => fightAll(battles, fight);
  const figureOf = ({ first, second, ratio }) =>
    `${ratio.toFixed(2)}× plain objects, ${count(battles.length / first.seconds)} against ${count(battles.length / second.seconds)} battles/s`;

  const batch = engine.pack(battles);
  const fighting = race(() => engine.runBatch(batch), plainObjects);
  requireSame('the checksums', checksum(fighting.first.value), checksum(fighting.second.value));
  report(name, `${figureOf(fighting)}, checksum ${checksum(fighting.first.value)}`);
  report('  packing them', figureOf(race(() => engine.pack(battles).length, plainObjects)));
}
