import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';

/** Playwright drives only its own builds of these browsers. Each driver here gives `goto`, `run` and `click`. */

export async function driveFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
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
  return {
    goto: (url) => command('url', { url }),
    run: (code) => command('execute/sync', { script: `return ${code}`, args: [] }),
    async click(value) {
      const [element] = Object.values(await command('element', { using: 'css selector', value }));
      await command(`element/${element}/click`, {});
    },
  };
}
