import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { launchChromium } from '../tests/support/browser.js';

// Redraws the icons and the share image in public/, by running icon-art.ts in a page.
const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
await server.listen();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  const address = `${server.resolvedUrls.local[0]}blank`;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(address);
  const pictures = await page.evaluate("import('/tools/icon-art.ts').then((art) => art.pictures)");
  mkdirSync('public/icons', { recursive: true });
  for (const [path, dataUrl] of Object.entries(pictures)) {
    writeFileSync(`public/${path}`, Buffer.from(dataUrl.split(',')[1], 'base64'));
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
