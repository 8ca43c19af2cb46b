import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { build, preview } from 'vite';
import { DESKTOP, launchChromium } from '../tests/support/browser.js';
import { count, median, report, requireSame } from './measure.js';

const BATTLE = 'examples/full-depth.json';
const RUNS = 300_000;
/** The time of a run this short is taken off the command's, so that starting Node and its workers does not count. */
const WARM_UP_RUNS = 30_000;
const ROUNDS = 3;

function inNode(runs, workers) {
  const start = performance.now();
  const words = ['dist/lib/cli.js', 'sim', BATTLE, '--runs', `${runs}`, '--workers', `${workers}`, '--json'];
  const { stdout } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  return { counts: JSON.parse(stdout).counts, seconds: (performance.now() - start) / 1000 };
}

/** Runs in the page: presses Run, and notes how long a timer is kept waiting until the answer is in. */
async function timeOneRun() {
  const start = performance.now();
  const waits = [];
  document.querySelector('.lab-run').click();
  do {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 10));
    waits.push(performance.now() - before - 10);
  } while (document.querySelector('.lab-progress').dataset.status === 'running');
  return { seconds: (performance.now() - start) / 1000, longestWait: Math.max(...waits) };
}

async function inPage(page, runs) {
  await page.getByLabel('Runs', { exact: true }).fill(`${runs}`);
  const timing = await page.evaluate(timeOneRun);
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'JSON' }).click()]);
  return { ...timing, counts: JSON.parse(readFileSync(await file.path(), 'utf8')).counts };
}

await build({ logLevel: 'error' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: DESKTOP, locale: 'en', serviceWorkers: 'block' });
  await page.goto(`${server.resolvedUrls.local[0]}#/lab`);
  await page.getByLabel('Stage or battle').selectOption(`battle:${BATTLE}`);
  const workers = await page.evaluate(() => navigator.hardwareConcurrency);
  await inPage(page, WARM_UP_RUNS);

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const nodeSeconds = inNode(WARM_UP_RUNS + RUNS, workers).seconds - inNode(WARM_UP_RUNS, workers).seconds;
    rounds.push({ ...(await inPage(page, RUNS)), nodeSeconds });
  }
  requireSame('the outcomes', JSON.stringify(rounds[0].counts), JSON.stringify(inNode(RUNS, workers).counts));

  const middle = (figure) => median(rounds.map(figure));
  const ratio = middle(({ seconds, nodeSeconds }) => nodeSeconds / seconds);
  const rates = `${count(RUNS / middle((each) => each.seconds))} and ${count(RUNS / middle((each) => each.nodeSeconds))} a second`;
  report(
    `sim in the page against Node, ${workers} workers`,
    `${Math.round(ratio * 100)}% (${rates})`,
    '70%',
    ratio >= 0.7,
  );
  const wait = middle(({ longestWait }) => longestWait);
  report("the page's longest stall in a run", `${count(wait)} ms`, '100 ms', wait <= 100);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
