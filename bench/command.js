import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, createReadStream, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, typicalBattle } from '../tests/support/random-battles.js';
import { count, report, requireSame } from './measure.js';

const SMALL = 200_000;
const LARGE = 2_000_000;
const LINES_AT_A_TIME = 20_000;

const folder = mkdtempSync(join(tmpdir(), 'ninefold-bench-'));
const input = join(folder, 'battles.jsonl');
const output = join(folder, 'results.jsonl');
let lines = 0;

function growInputTo(size) {
  for (; lines < size; lines += LINES_AT_A_TIME) {
    const battles = generate(LINES_AT_A_TIME, lines + 1, typicalBattle);
    appendFileSync(input, battles.map((battle) => `${JSON.stringify(battle)}\n`).join(''));
  }
}

async function runBatchCommand(...flags) {
  const results = openSync(output, 'w');
  const args = ['--import', './bench/peak-memory.js', 'dist/lib/cli.js', 'batch', input, ...flags];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', results, 'pipe'],
    encoding: 'utf8',
  });
  const rate = lines / ((performance.now() - start) / 1000);
  closeSync(results);
  if (status !== 0) throw new Error(stderr);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(output)) hash.update(chunk);
  const run = { megabytes: Number(stderr) / 1024, checksum: hash.digest('hex').slice(0, 8) };
  const figure = `${count(rate)} battles/s, peak ${count(run.megabytes)} MiB, checksum ${run.checksum}`;
  report([`${count(lines)} lines`, ...flags].join(' '), figure, '20,000/s', rate >= 20_000);
  return run;
}

try {
  growInputTo(SMALL);
  const single = await runBatchCommand('--workers', '1');
  const small = await runBatchCommand();
  requireSame('the checksums', single.checksum, small.checksum);
  growInputTo(LARGE);
  const growth = (await runBatchCommand()).megabytes / small.megabytes;
  report('peak memory for ten times the lines', `${growth.toFixed(2)}×`, '1.2×', growth <= 1.2);
} finally {
  rmSync(folder, { recursive: true });
}
