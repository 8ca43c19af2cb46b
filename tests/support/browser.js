import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The shell has no windows of its own to draw, so it opens a page in less time.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

export const findProgram = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

/** The system's Chromium, or the one that CHROMIUM names, drawing WebGL in software. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? findProgram(...NAMES);
  if (!executablePath) throw new Error('Chromium was not found: install it, or set CHROMIUM to its path');
  return chromium.launch({
    executablePath,
    args: [
      '--use-gl=angle',
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // Without this, the page around the canvas is drawn through the slow software GPU too.
      '--disable-gpu-compositing',
      // A test's page lives for seconds, too briefly for optimising any but its hottest code to pay.
      '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=40000',
      // Nobody listens, so sound may be late, and be mixed in fewer and larger pieces.
      '--audio-buffer-size=8192',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** Runs in the page. A test's presses come far sooner than a player's, so each is dated a second after the last. */
export function spaceOutPresses() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const realNow = performance.now.bind(performance);
  let presses = 0;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => presses++, true);
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    get() {
      // The game compares these times with `performance.now()`, which a test's clock may have put far ahead.
      const lead = performance.now() - realNow();
      return get.call(this) + lead + (window.isTappingFast ? 0 : 1000 * presses);
    },
  });
}

/** Runs in the page: as if the title screen had been passed in this tab. */
export function skipTitle() {
  sessionStorage.setItem('ninefold.playing', 'yes');
}

/** Runs in the page. It writes the save if it is given one, and returns what is stored. */
export async function inStorage(save) {
  // A game made by `ninefold build` has a database of its own.
  const own = (await indexedDB.databases()).find(({ name }) => name.startsWith('ninefold game '));
  return new Promise((resolve) => {
    const opening = indexedDB.open(own?.name ?? 'ninefold');
    opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
    opening.onsuccess = () => {
      const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
      if (save) store.put({ revision: 'test', text: JSON.stringify(save) }, 'save');
      const reading = store.get('save');
      store.transaction.oncomplete = () => resolve(reading.result && JSON.parse(reading.result.text));
    };
  });
}

/** Runs in the page. Drawing in software is paid for by the pixel. */
export function lowerQuality() {
  // A new tab's empty page has no storage.
  if (origin !== 'null' && !localStorage.getItem('ninefold.quality')) localStorage.setItem('ninefold.quality', 'low');
}

/**
 * Runs in the page. Pictures and sound are made in software, which is much of the work of a test that heeds neither.
 * Layout, hit tests, scenes and tunes still run, and shaders are still compiled. A test that reads a canvas sets
 * `window.isDrawing` first, and one that needs the page's colours sets `window.veil.disabled`.
 */
export function withoutOutput() {
  window.veil = new CSSStyleSheet();
  veil.replaceSync('html, dialog, ::backdrop { opacity: 0 !important }');
  document.adoptedStyleSheets = [veil];

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (window.isDrawing) draw.apply(this, args);
    };
  }
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...args) {
    return target instanceof AudioDestinationNode ? target : connect.call(this, target, ...args);
  };
}
