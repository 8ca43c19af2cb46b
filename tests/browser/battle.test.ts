import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { encodeLink } from '../../src/sim/replay/link.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { duel } from '../support/battles.ts';
import { PHONE } from '../support/browser.js';
import { seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';

const open = useSite();
const engine = createEngine();
const example = (name) => JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const timeline = (page) => page.getByRole('slider');

async function watch(query, options) {
  const page = await open(`#/battle?${query}`, options);
  await page.locator('.plate').first().waitFor();
  return page;
}

const hpShown = (page) =>
  page.$$eval('.plate', (plates) =>
    Object.fromEntries(plates.map((plate) => [plate.dataset.unit, Number(plate.querySelector('.hp').textContent)])),
  );

/** Worked out from the engine's events, apart from the page's own way of doing so. */
function hpAfter({ combatants, events }, played) {
  const hp = Object.fromEntries(combatants.filter(({ kind }) => kind !== 'summon').map((unit) => [unit.id, unit.hp]));
  for (const event of events.slice(0, played)) {
    if (event.type === 'died') delete hp[event.unit];
    else if ('hp' in event) hp[event.target ?? event.unit] = event.hp;
  }
  return hp;
}

test('a battle plays by itself to its result, at phone size', async () => {
  const page = await watch('file=examples/duel.json&speed=3', { viewport: PHONE });
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(await hpShown(page)).toEqual({ aria: 74 });
  expect(await page.getByRole('log').textContent()).toContain('aria hits imp for 49 (strong)');
  expect(await page.locator('.result').textContent()).toMatch(/147 damage · 12 gold.*MVP.*\+30 exp/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test('the HP shown is the engine’s at every point sought, after Skip and after Replay', async () => {
  const recorded = engine.record(example('boss'));
  const page = await watch('file=examples/boss.json');
  for (const played of [90, 3, 41, 12, 0, 67]) {
    await timeline(page).fill(String(played));
    await expect.poll(() => hpShown(page), { timeout: 20_000 }).toEqual(hpAfter(recorded, played));
  }
  await click(page, 'Skip');
  await page.locator(`.result.${recorded.result.outcome}`).waitFor();
  expect(await hpShown(page)).toEqual(hpAfter(recorded, recorded.events.length));
  await click(page, 'Replay');
  await page.locator('.result').waitFor({ state: 'detached' });
});

test('a seed gives the same events in Chromium as in Node', async () => {
  const page = await watch('file=examples/full-depth.json&seed=4000000000');
  await page.keyboard.press('s');
  const [saved] = await Promise.all([page.waitForEvent('download'), click(page, 'Save replay')]);
  const expected = makeReplay(engine, { ...example('full-depth'), seed: 4e9 });
  expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toEqual(JSON.parse(JSON.stringify(expected)));
});

test('the keyboard steps through a battle, and a hit and a unit can be inspected', async () => {
  const page = await watch('file=examples/duel.json&round=2');
  await timeline(page).fill('6');
  await timeline(page).blur();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => hpShown(page), { timeout: 20_000 }).toEqual({ aria: 82, imp: 2 });

  await page.getByRole('log').getByRole('button').first().click();
  expect(await page.getByRole('dialog').textContent()).toMatch(/Attack42Defense− 4Element× 130%Damage= 49/);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.locator('[data-unit=imp]').click();
  expect(await page.getByRole('dialog').textContent()).toContain('Next targetaria');
});

test('a replay shows what happened then, with its names as text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const older = createEngine({ content: { 'rules.csv': 'rule,value\nminDamage,60' } });
  const page = await open(`#/replay?round=99&data=${encodeLink(makeReplay(older, duel({ name })))}`);
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(await page.getByRole('log').textContent()).toContain(`${name} hits x for 60`);
});

test('a link that was cut off says so', async () => {
  const page = await open(`#/replay?data=${encodeLink(makeReplay(engine, duel())).slice(0, -20)}`);
  expect(await page.getByRole('alert').textContent()).toMatch(/cut off/);
});

test.each([
  ['잘렸거나 손상', encodeLink(makeReplay(engine, duel())).slice(0, -20)],
  ['잘렸거나 손상', encodeLink({ ...makeReplay(engine, duel()), events: 3 })],
  ['형식이 아닙니다', encodeLink({ name: 'a package' })],
  ['새로운 버전', 'nf2-abcd'],
  ['용량이 너무 커서', 'a'.repeat(500_001)],
])('a refusal leads with “%s” in Korean', async (words, data) => {
  const page = await open(`#/replay?data=${data}`, { locale: 'ko' });
  expect(await page.getByRole('alert').locator('p').textContent()).toContain(words);
});

test('plates show grades and variants, and the flat board shows names and terrain', async () => {
  const battle = {
    heroes: [{ unit: 'warrior', cell: 1, grade: 4 }],
    enemies: [{ unit: 'golem', cell: 1, variant: 'shiny' }],
    terrain: [
      { side: 'heroes', cell: 2, type: 'swamp' },
      { side: 'enemies', cell: 9, type: 'trap' },
    ],
  };
  const page = await watch(`data=${encodeLink(battle)}`, { beforeLoad: withoutWebGl });
  await timeline(page).fill('0');
  expect(await page.locator('[data-unit=warrior]').innerText()).toMatch(/★4\s+Warrior/);
  expect(await page.locator('[data-unit=golem] .name').innerText()).toMatch(/^Shiny /);
  expect((await page.locator('.flat-cell').allTextContents()).join('')).toBe('Swamp');
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test('a Korean browser gets Korean, and overtime is announced', async () => {
  const page = await watch(`round=11&data=${encodeLink(duel({ maxHp: 999 }, { maxHp: 999 }))}`, { locale: 'ko' });
  await page.getByText(/연장전: 피해 \d+%/).waitFor();
  await click(page, 'EN');
  await page.getByText(/Overtime: damage \d+%/).waitFor();
});

test('without WebGL a flat board says why, and the battle still plays', async () => {
  const page = await watch('file=examples/duel.json&speed=3', { beforeLoad: withoutWebGl });
  await page.getByText('no WebGL').waitFor();
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
});

test('the scene is drawn again after its WebGL context is lost', async () => {
  const page = await watch('file=examples/duel.json');
  const colours = await page.$eval('.canvas-holder canvas', async (canvas) => {
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
    const saboteur = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    saboteur.loseContext();
    await next('webglcontextlost');
    await new Promise((resolve) => setTimeout(resolve));
    saboteur.restoreContext();
    await next('webglcontextrestored');
    window.isDrawing = true;
    // Read in the frame that drew it, before the browser clears the buffer.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.drawImage(canvas, 0, 0, 64, 64);
    return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(300);
});

test('nothing is drawn while the page is hidden', async () => {
  const page = await watch('file=examples/boss.json');
  const draws = await page.$eval('.canvas-holder canvas', async (canvas) => {
    const gl = canvas.getContext('webgl2');
    let calls = 0;
    gl.clear = () => calls++;
    async function callsOverThreeFrames(hidden) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      calls = 0;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return calls;
    }
    return { hidden: await callsOverThreeFrames(true), shown: await callsOverThreeFrames(false) };
  });
  expect(draws.hidden).toBe(0);
  expect(draws.shown).toBeGreaterThan(0);
});

test.each([
  ['reduce', true],
  ['no-preference', false],
])('with the motion setting %s, a paused scene is still: %s', async (reducedMotion, isStill) => {
  const page = await watch('file=examples/duel.json', { reducedMotion });
  await timeline(page).fill('1');
  const pictures = await page.$eval('.canvas-holder canvas', async (canvas) => {
    window.isDrawing = true;
    const taken = new Set();
    for (let frame = 0; frame < 4; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame > 0) taken.add(canvas.toDataURL());
    }
    return taken.size;
  });
  expect(pictures === 1).toBe(isStill);
});

test('the gallery names every hero and monster', async () => {
  const page = await open('#/gallery', { reducedMotion: 'reduce' });
  await page.getByText('Frost Dragon').waitFor();
  const text = await page.locator('main').textContent();
  const rows = ['heroes', 'monsters'].flatMap((table) => engine.content.tables.get(table));
  expect(rows.filter(({ name }) => !text.includes(name))).toEqual([]);
  expect(await seriousAxeFindings(page)).toEqual([]);
});
