import { ask, createEngine, createLab, createLocalRunner } from '../dist/lib/node.js';
import { generate, typicalBattle } from '../tests/support/random-battles.js';
import { checksum, count, race, report } from './measure.js';

const RUNS = 200;
const CORE_BATTLES = 100_000;

/** The game's own battles: every wave of each stage and floor in `bands.csv`, fought by the band's party. */
async function stageBattles(engine) {
  const lab = createLab(engine);
  const runner = createLocalRunner(lab, () => performance.now());
  const battles = [];
  const isOnGrid = ({ stage, measure }) => !measure && !/^F\d+-/.test(stage);
  const bands = engine.content.tables.get('bands').filter(isOnGrid);
  for (const { stage, grade, level, party } of bands) {
    const levels = [level === 'max' ? level : Number(level)];
    const { results } = await ask(runner, { kind: 'sim', stage, grades: [grade], levels, party, runs: 1 });
    for (const { subject } of results) {
      for (let run = 0; run < RUNS; run++) battles.push(...lab.battlesOf({ subject, set: {}, seed: 1, run }).battles);
    }
  }
  return battles;
}

const engine = createEngine();
const battles = await stageBattles(engine);
const stages = engine.pack(battles);
const core = engine.pack(generate(CORE_BATTLES, 1, typicalBattle));
const { first, ratio } = race(
  () => engine.runBatch(stages),
  () => engine.runBatch(core),
);
const share = (ratio * battles.length) / CORE_BATTLES;
report(
  `${count(battles.length)} waves`,
  `${count(battles.length / first.seconds)} battles/s, ${share.toFixed(2)}× a core 4v4, checksum ${checksum(first.value)}`,
);
