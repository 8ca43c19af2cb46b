import { readFileSync } from 'node:fs';
import { createEngine, decodeLink, encodeLink, makeReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.js';
import { seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';
import { battleToCompare, piece, SAVE_EVENTS } from '../support/slingshot.ts';
import { inStore, insist, press, see, stored } from '../support/town-page.ts';

const engine = createEngine();
const open = useSite();
const FLAT_PHONE = { viewport: PHONE, beforeLoad: withoutWebGl, reducedMotion: 'reduce' };

const duel = (more = {}) => ({
  mode: 'slingshot',
  heroes: [piece('h', 'infantry', 10, 4)],
  enemies: [piece('e', 'infantry', 10, 8)],
  ...more,
});
const openBattle = (battle, options = FLAT_PHONE) => open(`#/battle?speed=3&data=${encodeLink(battle)}`, options);
const logOf = (page) => page.locator('.log').textContent();

/** Presses on the hero that is chosen, and drags so many pixels without letting go. */
async function pull(page, dx, dy) {
  await page.locator('.sling-marks .chosen').waitFor({ state: 'attached' });
  const { x, y, width, height } = await page.locator('.sling-marks .chosen').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
}

test('it is fetched only when opened; a flick is stored, outlasts a reload, and a win pays the save', async () => {
  const page = await open('', { withTitle: true, viewport: PHONE, reducedMotion: 'reduce' });
  const fetchedScripts = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await page.locator('.title-screen').waitFor();
  expect((await fetchedScripts()).join()).not.toMatch(/engine-extras/);
  await press(page, 'Slingshot');
  await insist(page, /^F1-2 /);
  await see(page, 'Clear the earlier stages first.');
  expect((await fetchedScripts()).join()).toMatch(/engine-extras/);
  await press(page, /^F1-1 /);
  await press(page, 'Fight');
  await pull(page, 0, 130);
  await page.locator('.sling-loss').first().waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.mouse.up();
  const flicks = (save) => save.steering?.battle.commands;
  await inStore(page, flicks).toEqual([{ turn: 0, name: 'flick', unit: 'h1', dx: 0, dy: 8 }]);

  await page.reload();
  await press(page, 'Resume');
  await expect.poll(() => logOf(page)).toMatch(/is flicked by \(0, 8\)/);
  const { gold } = await stored(page);
  await press(page, 'Skip');
  await see(page, 'None of your party falls');
  await inStore(page, (save) => save.gold - gold).toBe(engine.content.tables.get('slingshot-stages')[0].gold);
  await page.reload();
  await press(page, 'Next stage');
  await see(page, /^F1-2/);
});

test('the preview gives the damage that follows, but does not know of a trap', async () => {
  const page = await openBattle(duel());
  await pull(page, 0, 130);
  await expect.poll(() => page.locator('.sling-loss').allTextContents()).toEqual(['−50', '−100']);
  await page.mouse.up();
  await expect.poll(() => logOf(page)).toMatch(/for 100.*for 50.*e is flicked/);

  await page.goto(
    page.url().replace(/data=.*/, `data=${encodeLink(duel({ ground: [{ type: 'trap', x: 10, y: 6, radius: 1 }] }))}`),
  );
  await expect.poll(() => logOf(page)).not.toMatch(/flicked/);
  await pull(page, 0, 130);
  await expect.poll(() => page.locator('.sling-loss').allTextContents()).toEqual(['−50', '−100']);
  expect(await page.locator('.sling-minimap polygon').count()).toBe(1);
  await page.mouse.up();
  await expect.poll(() => logOf(page)).toMatch(/h takes 150 \(Hidden Trap\)/);
});

test('a drag can be called off, a tap shows an archer’s rings, and keys aim and flick', async () => {
  const page = await openBattle(duel({ enemies: [piece('e', 'archer', 12, 8)] }));
  await pull(page, 0, 60);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await pull(page, 0, 10);
  await page.mouse.up();
  const bar = await page.locator('.sling-bar[data-unit=e]').boundingBox();
  await page.mouse.click(bar.x + bar.width / 2, bar.y + bar.height + 6);
  expect(await page.locator('.reach .outer').getAttribute('r')).toBe('10.1');
  expect(await logOf(page)).not.toMatch(/flicked/);

  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await page.locator('.sling-orders .main-button:focus').waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(() => logOf(page)).toMatch(/h is flicked by \(3.36, 6.7\d?\)/);
});

test('a hero by the edge of the screen can be pulled as little, and as far, as any other', async () => {
  const page = await openBattle(duel({ heroes: [piece('h', 'infantry', 0.5, 4)] }));
  await pull(page, -15, 0);
  await page.locator('.band:not([data-full])').waitFor({ state: 'attached' });
  expect(Number(await page.locator('.aim .ghost').getAttribute('cx'))).toBeLessThan(1.5);
  const { y, height } = await page.locator('.sling-marks .chosen').boundingBox();
  await page.mouse.move(5, y + height / 2);
  await page.locator('.band[data-full]').waitFor({ state: 'attached' });
  await page.mouse.up();
  await expect.poll(() => logOf(page)).toMatch(/h is flicked by \((8|7.9\d), /);
});

test('Chromium gives Node’s bits, and a replay link plays on the field', async () => {
  const { route, events } = battleToCompare(engine);
  const page = await open(route);
  await press(page, 'Skip');
  await page.locator('.result').waitFor();
  await page.evaluate(SAVE_EVENTS);
  await expect.poll(() => page.evaluate('window.saved')).toBe(events);

  const replay = makeReplay(engine, duel({ rules: { roundLimit: 1, atRoundLimit: 'draw' } }));
  await page.goto(`${page.url().split('#')[0]}?again#/replay?speed=3&data=${encodeLink(replay)}`);
  await page.locator('.sling-bar').first().waitFor();
  await page.locator('.result').waitFor();
});

test('the sandbox paints units and terrain, and exports a battle and the rows of a stage', async () => {
  const page = await open(`#/sandbox?data=${encodeLink(duel())}`, { beforeLoad: withoutWebGl });
  const canvas = await page.locator('.field-canvas').boundingBox();
  const at = (x, y) => [canvas.x + (canvas.width * x) / 20, canvas.y + canvas.height * (1 - y / 32)];
  const painted = () => decodeLink(new URLSearchParams(page.url().split('?')[1]).get('data'));

  await page.locator('.field-brush', { hasText: /^Goblin$/ }).click();
  await page.mouse.click(...at(5, 20));
  await press(page, 'Terrain');
  await press(page, 'Wall');
  await press(page, 'Rectangle');
  await page.mouse.move(...at(3, 19));
  await page.mouse.down();
  await page.mouse.move(...at(8, 21), { steps: 2 });
  await page.mouse.up();
  await see(page, /"goblin" at \(5, 20\) is in the wall/);
  await press(page, 'Undo');
  await press(page, 'Polygon');
  for (const corner of [at(2, 12), at(8, 12), at(5, 16), at(2, 12)]) await page.mouse.click(...corner);
  await expect.poll(() => painted().ground).toEqual([{ type: 'wall', points: [2, 12, 8, 12, 5, 16] }]);
  expect(engine.record(painted()).combatants.at(-1)).toMatchObject({ unit: 'goblin', fields: { x: 5, y: 20 } });

  await press(page, 'Export rows');
  const content = {};
  for (const button of await page.locator('.field-rows button').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    content[download.suggestedFilename()] = readFileSync(await download.path(), 'utf8');
  }
  const { tables } = createEngine({ content }).content;
  expect(tables.get('slingshot-stages').slice(0, -1)).toEqual(engine.content.tables.get('slingshot-stages'));
  expect(tables.get('slingshot-lines').at(-1)).toMatchObject({ stage: 'my-stage', x: 5, y: 20 });
  expect(tables.get('slingshot-ground').at(-1)).toMatchObject({ stage: 'my-stage', points: [2, 12, 8, 12, 5, 16] });
});
