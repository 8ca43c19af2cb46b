import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';

/**
 * Playwright drives only its own builds of these browsers. Each driver here gives `goto`, `run` and `click`, which
 * clicks the middle of an element if there is one.
 */

const middleOf = (selector) => `(() => {
  const element = document.querySelector('${selector}');
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
})()`;

export async function driveFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    async click(selector) {
      const point = await page.evaluate(middleOf(selector));
      if (point) await page.mouse.click(point.x, point.y);
    },
  };
}

const WEBKIT_PORT = 9517;

/** WebKitGTK, over the WebDriver protocol. It has no headless mode, so it gets a virtual screen. */
export async function driveWebKit(driverPath) {
  const driver = spawn('xvfb-run', ['--auto-servernum', driverPath, `--port=${WEBKIT_PORT}`], {
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => process.kill(-driver.pid));
  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${WEBKIT_PORT}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => send('status'), { timeout: 20_000 }).toMatchObject({ ready: true });
  const { sessionId } = await send('session', { capabilities: {} });
  const command = (name, body) => send(`session/${sessionId}/${name}`, body);
  const run = (code) => command('execute/sync', { script: `return ${code}`, args: [] });
  return {
    goto: (url) => command('url', { url }),
    run,
    async click(selector) {
      const point = await run(middleOf(selector));
      if (!point) return;
      const actions = [
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
