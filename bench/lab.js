import { spawnSync } from 'node:child_process';
import { ask, createEngine, createLab, createLocalRunner, seedOfRun } from '../dist/lib/node.js';
import { generate, typicalBattle } from '../tests/support/random-battles.js';
import { count, median, report, requireSame } from './measure.js';

/** `SCALE=0.01` makes a quick check that it runs. */
const SCALE = Number(process.env.SCALE ?? 1);
const BATCH = Math.ceil(200_000 * SCALE);
const SHORT = Math.ceil(10_000_000 * SCALE);
const ROUNDS = 9;
const BATCHES_A_ROUND = 5;

const [battle] = generate(1, 1, typicalBattle);
const engine = createEngine();
const runner = createLocalRunner(createLab(engine), () => performance.now());
const scope = { battle: { name: 'typical', file: battle }, seed: 1 };

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

async function simAgainstBatch() {
  const batch = engine.pack(Array.from({ length: BATCH }, (_, run) => ({ ...battle, seed: seedOfRun(1, run) })));
  const runs = BATCH * BATCHES_A_ROUND;
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const plain = await timed(() => Array.from({ length: BATCHES_A_ROUND }, () => engine.runBatch(batch)));
    const sim = await timed(() => ask(runner, { kind: 'sim', ...scope, runs }));
    const victories = plain.value.reduce((sum, { outcome }) => sum + outcome.filter((each) => each === 1).length, 0);
    requireSame('the victories', victories, sim.value.results[0].counts.victory);
    rounds.push({ ratio: plain.seconds / sim.seconds, rate: runs / sim.seconds });
  }
  const [ratio, rate] = ['ratio', 'rate'].map((key) => median(rounds.map((round) => round[key])));
  report('sim on one worker', `${ratio.toFixed(2)}× runBatch, ${count(rate)} battles/s`, '0.9×', ratio >= 0.9);
}

async function solveOnceWarm() {
  const times = [];
  for (let round = 0; round < 40; round++) {
    // A new name each time, so that nothing prepared for the last one is used again.
    const question = { kind: 'solve', battle: { name: `battle ${round}`, file: battle } };
    const { value, seconds } = await timed(() => ask(runner, question));
    requireSame('the placements', value.results[0].placements, 3024);
    times.push(seconds * 1000);
  }
  const milliseconds = median(times.slice(20));
  report('solve, 4v4 under the core rules', `${milliseconds.toFixed(1)} ms`, '20 ms', milliseconds < 20);
}

async function simCommand(runs, workers) {
  const args = ['--import', './bench/peak-memory.js', 'dist/lib/cli.js', 'sim', '-', '--json'];
  const { value, seconds } = await timed(() =>
    spawnSync(process.execPath, [...args, '--runs', String(runs), '--workers', String(workers)], {
      input: JSON.stringify(battle),
      encoding: 'utf8',
    }),
  );
  if (value.status !== 0) throw new Error(value.stderr);
  return { output: value.stdout, rate: runs / seconds, megabytes: Number(value.stderr) / 1024 };
}

await simAgainstBatch();
await solveOnceWarm();

const one = await simCommand(3 * SHORT, 1);
const two = await simCommand(3 * SHORT, 2);
requireSame('the answers', one.output, two.output);
const gain = two.rate / one.rate;
report(
  'sim on two workers, start included',
  `${gain.toFixed(2)}× one, ${count(two.rate)} battles/s`,
  '1.7×',
  gain >= 1.7,
);

const short = await simCommand(SHORT, 2);
const long = await simCommand(10 * SHORT, 2);
const growth = long.megabytes / short.megabytes;
const peaks = `${count(long.megabytes)} MiB for ${count(10 * SHORT)} battles`;
report('peak memory for ten times the battles', `${growth.toFixed(2)}×, ${peaks}`, '1.2×', growth <= 1.2);
