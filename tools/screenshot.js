import { build, preview } from 'vite';
import { DESKTOP, launchChromium } from '../tests/support/browser.js';

// Retakes the README's picture from the built site.
await build({ logLevel: 'error' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: DESKTOP, locale: 'en' });
  await page.goto(`${server.resolvedUrls.local[0]}#/battle?file=examples/boss.json&round=3`);
  await page.locator('.floater').nth(2).waitFor({ state: 'attached', timeout: 120_000 });
  await page.keyboard.press('Space');
  await page.screenshot({ path: 'docs/battle.jpg', quality: 88 });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
