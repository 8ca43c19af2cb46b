import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { expect } from 'vitest';
import { inStorage, lowerQuality, spaceOutPresses } from '../support/browser.js';
import { freshTab } from '../support/profiles.js';

/** Writes each file of the installed tutorial, and runs each of its commands, in the order in which a reader would. */
export async function followTutorial(folder, run) {
  const page = readFileSync(join(folder, 'node_modules/ninefold/docs/tutorial.md'), 'utf8');
  for (const [, language, file, text] of page.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)) {
    if (file) writeFileSync(join(folder, file), text);
    if (language !== 'console') continue;
    for (const step of text.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = step.trimEnd().split('\n');
      const output = await run(folder, ...command.split(' '));
      for (const line of shown) expect(output).toContain(line);
    }
  }
  expect(existsSync(join(folder, 'site/index.html'))).toBe(true);
}

/** Runs in the page: notes the length of each sound that is played from a file. */
function noteSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.soundsFromFiles = [];
  AudioBufferSourceNode.prototype.start = function (...parts) {
    if (!this.loop) soundsFromFiles.push(Math.round(this.buffer.duration));
    return start.apply(this, parts);
  };
}

/** Plays the first night from a sub-path, with the server gone, and reloads in the battle and at the offer. */
export async function playBellkeeper(site) {
  const server = await preview({
    configFile: false,
    base: '/games/bell/',
    build: { outDir: site },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const page = await freshTab({}, [spaceOutPresses, lowerQuality, noteSounds]);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();
  await page.reload();

  const press = (name) => page.getByRole('button', { name }).click();
  await page.getByRole('heading', { name: 'Bellkeeper' }).waitFor();
  for (const name of ['Night Watch', 'Keep watch', /^Fight/, 'Ring (2)']) await press(name);
  await page.getByRole('button', { name: /Keeper.*Rings 1\/2/ }).waitFor();
  expect(await page.evaluate(() => soundsFromFiles)).toEqual([2]);
  const requested = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(requested.filter((name) => name.endsWith('ghost.gltf'))).toHaveLength(1);

  await page.reload();
  await page.getByRole('button', { name: 'Ring (1)' }).waitFor();
  for (const name of ['Skip', 'Continue']) await press(name);
  const offer = page.getByRole('button', { name: 'Tap to hire' });
  await offer.first().waitFor();
  const offered = await offer.allTextContents();
  await page.reload();
  await offer.first().waitFor();
  expect(await offer.allTextContents()).toEqual(offered);
  await offer.first().click();
  await page.getByText('On watch').waitFor();
  expect((await page.evaluate(inStorage)).slices['bellkeeper:watch'].data).toMatchObject({
    night: 2,
    best: 1,
    offer: [],
  });
  expect(faults).toEqual([]);
}
