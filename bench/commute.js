import { build, preview } from 'vite';
import { inStorage, launchChromium, PHONE, spaceOutPresses } from '../tests/support/browser.js';
import { report } from './measure.js';

// A scripted play of region 1 that counts what is spent outside placing and battle. With NINEFOLD_SITE set to the
// folder of another build of the site, it plays that one too.

const SEEDS = [1, 2, 3];
/** The party is far too strong to lose, except on its first attempt at these. */
const LOST_ONCE = ['1-4', '1-7', '1-10'];
const SECONDS_TO_TAP = 1;
const TICK_SECONDS = 0.05;
const STRONG = { grade: 4, level: 1, wound: 0, isFallen: false };
const DOOMED = { grade: 1, level: 1, wound: 9999 };

/** Runs in the page. Says where the player is, and what they would press. */
function look() {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has('[data-loading]')) return { place: 'loading' };
  if (has('.placing, .formation')) return { place: 'placing', control: '.main-button' };
  if (has('.passing-result, .main-button .lucide-hand')) return { place: 'between' };
  if (has('.controls') && !has('.result')) return { place: 'battle', control: '.controls [aria-label="Skip"]' };
  const control = ['dialog .dialog-actions button', '.skip-scene', '.main-button'].find(has);
  return control ? { place: 'between', control } : { place: 'loading' };
}

/** The other build may have an older save format. */
const isFacing = ({ fight }, kind) => (fight?.activity ?? fight?.kind)?.startsWith(kind);

async function playRegion(browser, home, seed) {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en', serviceWorkers: 'block' });
  await page.addInitScript(spaceOutPresses);
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.clock.install({ time: 0 });
  await page.goto(home);
  await page.locator('.main-button').waitFor();
  await page.clock.pauseAt(3_600_000);

  async function changeParty(change, rest = {}) {
    const save = await page.evaluate(inStorage);
    for (const { hero } of save.party) Object.assign(save.heroes[hero], change);
    await page.evaluate(inStorage, { ...save, ...rest });
    await page.reload();
  }

  const spent = { taps: 0, seconds: 0, encounters: 0 };
  const toLose = new Set(LOST_ONCE);
  await changeParty(STRONG, { seed });
  for (let isDoomed = false; ; ) {
    const save = await page.evaluate(inStorage);
    const { place, control } = await page.evaluate(look);
    if (save.stars['1-10']) break;
    if (place === 'placing' && isFacing(save, 'stage') && toLose.delete((save.fight.plan ?? save.fight).stage)) {
      isDoomed = true;
      await changeParty(DOOMED);
    } else if (isDoomed && save.report) {
      isDoomed = false;
      await changeParty(STRONG);
    } else {
      const seconds = control ? SECONDS_TO_TAP : TICK_SECONDS;
      if (place === 'between')
        Object.assign(spent, { taps: spent.taps + Number(Boolean(control)), seconds: spent.seconds + seconds });
      if (place === 'placing' && isFacing(save, 'encounter')) spent.encounters++;
      if (control) await page.evaluate((selector) => document.querySelector(selector)?.click(), control);
      await page.evaluate(inStorage);
      await page.clock.runFor(1000 * (control ? 0.02 : TICK_SECONDS));
    }
  }
  await page.close();
  return spent;
}

async function measure(browser, outDir) {
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const plays = await Promise.all(SEEDS.map((seed) => playRegion(browser, server.resolvedUrls.local[0], seed)));
  await server.close();
  const mean = (key) => plays.reduce((sum, play) => sum + play[key], 0) / plays.length;
  const text = `${mean('taps').toFixed(0)} taps and ${mean('seconds').toFixed(0)} s, with ${mean('encounters').toFixed(1)} encounters`;
  return { taps: mean('taps'), seconds: mean('seconds'), text };
}

await build({ logLevel: 'error' });
const browser = await launchChromium();
try {
  const own = await measure(browser, 'dist/web');
  report('outside placing and battle', own.text);
  if (process.env.NINEFOLD_SITE) {
    const other = await measure(browser, process.env.NINEFOLD_SITE);
    report('the other build', other.text);
    report(
      'this build’s share',
      `${(own.taps / other.taps).toFixed(2)} of the taps, ${(own.seconds / other.seconds).toFixed(2)} of the time`,
    );
  }
} finally {
  await browser.close();
}
