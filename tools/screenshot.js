import { readFileSync } from 'node:fs';
import { build, preview } from 'vite';
import { DESKTOP, inStorage, launchChromium, skipTitle } from '../tests/support/browser.js';

// Retakes the README's picture from the built site.
await build({ logLevel: 'error' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: DESKTOP, locale: 'en' });
  const [home] = server.resolvedUrls.local;
  const save = JSON.parse(readFileSync('tests/fixtures/save-v1.json', 'utf8'));
  const starters = [
    ['warrior', 'crimson', 2],
    ['mage', 'ember', 8],
    ['archer', 'azure', 7],
    ['priest', 'moss', 9],
  ];
  const fresh = { grade: 3, level: 12, wound: 0, isFallen: false, gear: {} };
  for (const [index, [heroClass, palette]] of starters.entries())
    Object.assign(save.heroes[`h${index + 1}`], fresh, { class: heroClass, palette });
  await page.addInitScript(skipTitle);
  await page.addInitScript(() => localStorage.setItem('ninefold.quality', 'high'));
  await page.goto(`${home}icons/192.png`);
  await page.evaluate(inStorage, {
    ...save,
    party: starters.map(([, , cell], index) => ({ hero: `h${index + 1}`, cell })),
    fight: { activity: 'stages', plan: { stage: '1-10' }, wave: 2, rounds: 4, isScouted: false },
    report: undefined,
    steering: undefined,
    isChainMode: false,
    hintsSeen: ['placing', 'scene:1-10:boss'],
  });
  await page.goto(home);
  // The boss makes its entrance, and then the mage is held over the high ground.
  await page.waitForTimeout(10_000);
  for (const cell of [8, 5]) {
    const { x, y, width, height } = await page.locator(`.cell[data-side="heroes"][data-cell="${cell}"]`).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (cell === 8) await page.mouse.down();
  }
  await page.locator('.chip.is-held').first().waitFor();
  await page.waitForTimeout(2000);
  await page.screenshot({ path: 'docs/placing.jpg', quality: 88 });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
