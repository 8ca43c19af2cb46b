import { crowded, fixtureText } from '../tests/save/support.js';
import { launchChromium } from '../tests/support/browser.js';
import { serveSavePage } from '../tests/support/save-page/serve.js';
import { count, median, report } from './measure.js';

const CROWD = 2000;
const LOADS = 7;
const STEPS = 50;
/** The party takes a step this often. */
const STEP_MS = 200;
/** A response within this time is felt as immediate. */
const INSTANT_MS = 100;

/** Runs in the page: opens the stored save for the first time, checks and all. */
async function timeLoad() {
  const start = performance.now();
  const { keeper } = parts.openSession(parts.game);
  await new Promise((resolve) => keeper.state.subscribe(({ kind }) => kind === 'playing' && resolve()));
  return performance.now() - start;
}

/** Runs in the page: paces out of town and back, and times each step until it is stored and published. */
async function timeSteps({ steps, pause }) {
  const { game, rules, openSession } = parts;
  const { session, keeper } = openSession(game);
  const town = rules.newSave(game, 1).place;
  await session.update((save) => ({ ...save, place: town }));
  const times = [];
  for (let index = 0; index < steps; index++) {
    const to = { x: town.x + 1 - (index % 2), y: town.y };
    const start = performance.now();
    await session.update(({ fight, ...save }) => rules.step(game, save, to));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  if (keeper.trouble.value) throw new Error('the steps were not stored');
  return times;
}

async function measure(browser, address, save) {
  const page = await browser.newPage();
  await page.goto(`${address}#/away`);
  await page.locator('#away').waitFor();
  const text = JSON.stringify(save);
  await page.evaluate((text) => parts.storage.update('save', () => ({ revision: 'bench', text })), text);
  const loads = [];
  for (let load = 0; load < LOADS; load++) {
    await page.reload();
    await page.locator('#away').waitFor();
    loads.push(await page.evaluate(timeLoad));
  }
  const steps = await page.evaluate(timeSteps, { steps: STEPS, pause: STEP_MS });
  await page.close();
  return { bytes: text.length, load: median(loads), step: median(steps), slowest: Math.max(...steps) };
}

const site = await serveSavePage();
const browser = await launchChromium();
try {
  const save = JSON.parse(fixtureText(1));
  const small = await measure(browser, site.address, save);
  const large = await measure(browser, site.address, crowded(save, CROWD));
  console.log(`  ${count(CROWD)} heroes and ${count(CROWD)} pieces of gear, ${count(large.bytes / 1000)} kB`);
  const compare = (name, key, limit) => {
    const figure = `${large[key].toFixed(1)} ms, ${(large[key] / small[key]).toFixed(1)}× a small save`;
    report(name, figure, `${limit} ms`, large[key] <= limit);
  };
  compare('load', 'load', INSTANT_MS);
  compare('median step', 'step', STEP_MS / 4);
  compare('slowest step', 'slowest', STEP_MS);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
