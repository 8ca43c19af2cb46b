import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOUNDS } from '../../src/mods/presentation.ts';
import { TUNES } from '../../src/ui/sound/tunes.ts';
import { sharedChromium } from '../support/profiles.js';

const AUDIBLE = 0.02;

let page;
let script;

beforeAll(async () => {
  const lib = { entry: 'src/ui/sound/sound.ts', formats: ['iife'], name: 'sound' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  script = output[0].code;
  page = await (await sharedChromium()).newPage();
});

afterAll(() => page?.close());

/** Runs in the page: the game plays into an offline context, whose clock drives its timers. */
async function record({ effects = [], track, switches = [], seconds }) {
  const rate = 44_100;
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  window.AudioContext = new Proxy(AudioContext, { construct: () => context });
  const timers = new Set();
  window.setInterval = (callback) => timers.add(callback) && callback;
  window.clearInterval = (callback) => timers.delete(callback);

  sound.switchChannel('effects', true);
  sound.setMusic(track);
  for (const [channel, isOn] of switches) sound.switchChannel(channel, isOn);
  for (let second = 1; second < seconds; second++) {
    context.suspend(second).then(() => {
      // By now the compressor, which starts closed, has opened.
      if (second === 1) effects.forEach(sound.playSound);
      for (const callback of timers) callback();
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return Array.from({ length: seconds - 1 }, (_, index) =>
    samples
      .subarray((index + 1) * rate, (index + 2) * rate)
      .reduce((peak, value) => Math.max(peak, Math.abs(value)), 0),
  );
}

/** The loudest sample of each second after the first. */
async function peaksOf(performance) {
  await page.reload();
  await page.addScriptTag({ content: script });
  return page.evaluate(record, { seconds: 5, ...performance });
}

test.each(SOUNDS)('the effect %s is audible, does not clip, and ends', async (name) => {
  const peaks = await peaksOf({ effects: [name] });
  expect(peaks[0]).toBeGreaterThan(AUDIBLE);
  expect(Math.max(...peaks)).toBeLessThan(1);
  expect(peaks.at(-1)).toBeLessThan(0.001);
});

test.each(Object.keys(TUNES))('the %s tune plays past its end with no gap, and does not clip', async (track) => {
  const { bars, beatsPerMinute } = TUNES[track];
  const peaks = await peaksOf({ track, seconds: Math.ceil((bars.length * 4 * 60) / beatsPerMinute) + 3 });
  expect(Math.min(...peaks)).toBeGreaterThan(AUDIBLE);
  expect(Math.max(...peaks)).toBeLessThan(1);
});

test('every effect at once, over the music, does not clip', async () => {
  expect(Math.max(...(await peaksOf({ effects: SOUNDS, track: 'boss' })))).toBeLessThan(1);
});

test.each([
  ['effects', { effects: ['explosion'] }, { track: 'battle' }],
  ['music', { track: 'battle' }, { effects: ['explosion'] }],
])('the %s switch silences its own channel alone', async (channel, own, other) => {
  const switches = [[channel, false]];
  expect(Math.max(...(await peaksOf({ ...own, switches })))).toBe(0);
  expect(Math.max(...(await peaksOf({ ...other, switches })))).toBeGreaterThan(AUDIBLE);
});
