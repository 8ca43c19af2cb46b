import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { formatPercent } from '../../src/lab/index.ts';
import { decodeLink, encodeLink } from '../../src/sim/replay/link.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { answer, coinToss, engine, sureThing } from '../lab/support.js';
import { PHONE } from '../support/browser.js';
import { folderWith, ninefold } from '../support/command.ts';
import { edited, pastStory, saveAt, table } from '../support/game.ts';
import { workbookOf } from '../support/own-tables.ts';
import { inStorage, seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';

const openSite = useSite();
const MONSTERS = new TextDecoder().decode(readFileSync('data/monsters.csv'));
const PATIENTLY = { timeout: 60_000 };

const open = (route = '#/lab', options = {}) => openSite(route, { beforeLoad: withoutWebGl, ...options });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const choose = (page, kind) => page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
const status = (page, name) => page.locator(`.lab-progress[data-status="${name}"]`).waitFor(PATIENTLY);
const oddsOn = (page) => page.locator('.odds[aria-busy="false"] :is(b, small)').allTextContents();
const withSlime = (cells) => MONSTERS.replace(/^slime,Slime,슬라임,defense,water,\d+/m, `slime,${cells}`);

/** For a question that is to be shared among several workers. */
async function openWithTwoCores() {
  const page = await open();
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  return page;
}

async function fill(page, subject, texts = {}) {
  await field(page, 'Stage or battle').selectOption(subject);
  for (const [name, text] of Object.entries(texts)) await field(page, name).fill(text);
}

async function run(page) {
  await page.locator('.lab-run').click();
  await status(page, 'done');
}

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function drop(page, name, bytes) {
  await page.locator('.lab').waitFor();
  const dataTransfer = await page.evaluateHandle(
    ([fileName, numbers]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(numbers)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await page.dispatchEvent('.lab', 'drop', { dataTransfer });
}

/** Runs the command that the page shows, and expects the page's JSON from it. */
async function expectSameAsCommand(page, folder) {
  const words = (await page.locator('.lab-command code').textContent()).split(' ').slice(1);
  const { stdout, stderr } = ninefold([...words.map((word) => (word === 'my-tables' ? folder : word)), '--json']);
  expect(stderr).toBe('');
  const onPage = JSON.parse(await downloaded(page, button(page, 'JSON')));
  expect(onPage).toEqual(JSON.parse(stdout));
  return onPage;
}

test('each question gives the numbers of the command that it shows', async () => {
  const page = await openWithTwoCores();
  const asked = {
    sim: ['battle:examples/full-depth.json', { Runs: '3000', Seed: '7' }],
    solve: ['stage:1-5', { Runs: '40', Party: 'warrior,mage', Levels: 'max' }],
    sweep: ['stage:1-5', { Party: '', Levels: '3', 'Vary: value': '10,40' }],
    tune: ['stage:1-5', { 'Vary: key': 'elementPercent', 'Vary: value': '0..60:20' }],
    matrix: ['parties:', { 'Parties, one a line': 'warrior,mage\npaladin,archer' }],
    verify: ['stage:1-1'],
  };
  for (const [kind, [subject, texts]] of Object.entries(asked)) {
    await choose(page, kind);
    await fill(page, subject, texts);
    await run(page);
    expect(await expectSameAsCommand(page)).toMatchObject({ seed: 7, partial: false });
    expect(await page.locator('.lab-chart svg').count()).toBeGreaterThan(0);
  }
  expect(page.workers()).toHaveLength(3);
  expect(await downloaded(page, button(page, 'Report'))).toMatch(/<svg.*ninefold verify --stage 1-1 --runs 40/s);
  expect(await downloaded(page, button(page, 'CSV'))).toMatch(/^\ufeffstage,.*\nS1-1,/);
});

test('a long run draws as it goes, and cancelling keeps what is known', async () => {
  const page = await openWithTwoCores();
  await fill(page, 'stage:1-5', { Runs: '4000000000' });
  await page.locator('.lab-run').click();
  await page.locator('.lab-chart svg').first().waitFor();
  await button(page, 'Cancel').click();
  await status(page, 'cancelled');
  const { partial, runs } = JSON.parse(await downloaded(page, button(page, 'JSON')));
  expect(partial).toBe(true);
  expect(runs).toBeGreaterThan(0);

  await field(page, 'Runs').fill('10');
  await button(page, 'Add').click();
  await field(page, 'Overrides: key').fill('elementPercnt');
  await page.locator('.lab-run').click();
  expect(await page.getByRole('alert').textContent()).toContain('nearest known: "elementPercent"');
});

test('a worker that cannot be loaded fails the run, and the next run starts afresh', async () => {
  const page = await open();
  await page.route('**/worker-*.js', (route) => route.abort());
  await fill(page, 'stage:1-1', { Runs: '10' });
  await page.locator('.lab-run').click();
  expect(await page.getByRole('alert').textContent()).toContain('A worker stopped');
  await page.unrouteAll();
  await run(page);
});

test('a bad table is refused by cell, and once mended it is compared with the bundled one', async () => {
  const page = await open();
  await drop(page, 'Monsters.csv', withSlime('Slime,슬라임,defense,water,lots'));
  await page.locator('.lab-problems').waitFor();
  const problem = await page.locator('.lab-problems td').allTextContents();
  expect(problem).toEqual(['monsters.csv', '2', 'maxHp', expect.stringContaining('"lots"')]);
  expect(await page.locator('.lab-run').isDisabled()).toBe(true);
  expect(await seriousAxeFindings(page)).toEqual([]);

  const mended = iconv.encode(withSlime('똠양꿍,똠양꿍,defense,water,9000'), 'cp949');
  await drop(page, 'monsters.csv', mended);
  await choose(page, 'compare');
  await fill(page, 'stage:1-1', { Runs: '100' });
  await run(page);
  const result = await expectSameAsCommand(page, folderWith({ 'monsters.csv': mended }));
  expect(result).toMatchObject({ verdict: 'real', change: -1 });
  await page.locator('.lab-chart [data-watch]').click();
  await page.locator('.plate', { hasText: '똠양꿍' }).first().waitFor();
});

test('a result is watched in 3D under its overrides, and Back finds the lab as it was', async () => {
  const page = await open('#/lab', { beforeLoad: undefined, reducedMotion: 'reduce' });
  await fill(page, 'battle:examples/full-depth.json', { Runs: '200' });
  await button(page, 'Add').click();
  await field(page, 'Overrides: key').fill('elementPercent');
  await field(page, 'Overrides: value').fill('45');
  await run(page);
  const before = await page.locator('.lab-results').textContent();
  const row = page.locator('[data-table="examples"] tbody tr').last();
  const seed = Number(await row.locator('td').last().textContent());
  await row.getByRole('button').press('Enter');
  await page.locator('.battlefield canvas').waitFor();
  await button(page, 'Skip').click();
  const replay = JSON.parse(await downloaded(page, button(page, 'Save replay')));
  expect(replay.battle).toMatchObject({ seed, rules: { elementPercent: 45 } });
  await page.goBack();
  await row.locator('button:focus').waitFor();
  expect(await page.locator('.lab-results').textContent()).toBe(before);
});

test('the inspector marks what a turn changed, and says when a replay no longer holds', async () => {
  const page = await open();
  await button(page, 'Inspector').click();
  const replay = makeReplay(engine, sureThing);
  await drop(page, 'mine.json', JSON.stringify(replay));
  await page.locator('[data-entity="imp"]').waitFor();
  expect(await page.locator('mark, [role="alert"]').count()).toBe(0);
  await button(page, 'Next turn').click();
  expect(await page.locator('[data-entity="imp"] mark').allTextContents()).toContain('hp 100 → 0');
  expect(await seriousAxeFindings(page)).toEqual([]);

  await drop(page, 'rules.csv', 'rule,value\nminDamage,500\n');
  expect(await page.getByRole('alert').textContent()).toContain('no longer give this replay');
});

test('the profiler shows shares that add up', async () => {
  const page = await open();
  await button(page, 'Profiler').click();
  await page.getByRole('cell', { name: 'damage', exact: true }).first().waitFor();
  await button(page, 'Pause').click();
  const shares = (await page.locator('.lab-share').allTextContents()).map((text) => Number.parseFloat(text) || 0);
  expect(Math.abs(shares.reduce((sum, share) => sum + share) - 100)).toBeLessThan(shares.length / 10);
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test('in Korean on a phone, results fit the screen and pass axe', async () => {
  const page = await open('#/lab', { viewport: PHONE, locale: 'ko' });
  await field(page, '횟수').fill('20');
  for (const kind of ['sim', 'matrix']) {
    await choose(page, kind);
    await button(page, '실행').click();
    await status(page, 'done');
    expect(await seriousAxeFindings(page)).toEqual([]);
    expect(await page.locator('.lab').evaluate((lab) => lab.scrollWidth - lab.clientWidth)).toBe(0);
  }
});

test('the lab works offline', async () => {
  const page = await open('#/gallery', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, PATIENTLY);
  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Lab' }).click();
  await fill(page, 'stage:1-1', { Runs: '10' });
  await run(page);
  expect(await page.locator('.lab-chart svg').count()).toBeGreaterThanOrEqual(3);
});

test("the sandbox's odds follow the board, whatever its seed", async () => {
  const page = await open('#/lab');
  async function oddsOf(battle) {
    await page.evaluate((data) => location.assign(`#/sandbox?data=${data}`), encodeLink(battle));
    await page.locator('.odds[aria-busy="true"]').waitFor();
    await page.locator('.odds[aria-busy="false"]').waitFor();
    return oddsOn(page);
  }
  const [rate, interval] = await oddsOf({ ...coinToss(30), seed: 1 });
  const [low, high] = interval.split(' – ').map(Number.parseFloat);
  expect([low < 30, 30 < high, high - low < 4]).toEqual([true, true, true]);
  expect(await oddsOf({ ...coinToss(30), seed: 2 })).toEqual([rate, interval]);
  expect((await oddsOf({ ...sureThing, heroes: coinToss(30).heroes }))[0]).toBe('>99.9%');
  expect(await oddsOf(sureThing)).toEqual(['100%', 'certain']);

  await page.getByRole('link', { name: 'Open in the lab' }).click();
  await run(page);
  expect(await page.locator('[data-table="outcomes"]').textContent()).toContain('100% (certain)');
});

test('the best formation turns a certain loss into a certain win, and old odds are never shown for it', async () => {
  const unit = (id, cell, maxHp, attack) => ({ id, cell, maxHp, attack, defense: 0 });
  const battle = { heroes: [unit('bow', 1, 10, 40), unit('wall', 4, 100, 1)], enemies: [unit('imp', 1, 100, 30)] };
  const page = await open(`#/sandbox?data=${encodeLink(battle)}`);
  await expect.poll(() => oddsOn(page), PATIENTLY).toEqual(['0%', 'certain']);
  await button(page, 'Best formation').click();
  await expect.poll(() => oddsOn(page), PATIENTLY).toEqual(['100%', 'certain']);
  const moved = decodeLink(new URLSearchParams(page.url().split('?')[1]).get('data'));
  expect(engine.run(moved).outcome).toBe('victory');

  const rightAfterUndo = await button(page, 'Undo').evaluate(async (undo) => {
    undo.click();
    await Promise.resolve();
    return document.querySelector('.odds b').textContent;
  });
  expect(rightAfterUndo).toBe('…');
});

test('scouting costs supplies, and gives odds and advice that know nothing of hidden traps', async () => {
  const game = rules.createGame(engine);
  const stage = game.stages.all.find(({ terrain }) => terrain.some(({ type }) => type === 'trap'));
  const fresh = rules.newSave(game, 1);
  const earlier = game.stages.all.slice(0, game.stages.all.indexOf(stage));
  const stars = Object.fromEntries(earlier.map(({ id }) => [id, rules.STARS.won]));
  const place = { region: stage.region, x: stage.x, y: stage.y };
  const oddsIn = (waves) => engine.trials(waves).tally(1, 0, 1000).counts.victory / 1000;
  const previewIn = (save) => rules.previewOf(game, save, save.fight);
  // The weakest party with a fair chance, so that the odds have room to move either way.
  const save = [1, 2, 3]
    .flatMap((grade) => Array.from({ length: rules.levelCap(game, grade) }, (_, at) => ({ grade, level: at + 1 })))
    .map((strength) => {
      const heroes = Object.entries(fresh.heroes).map(([id, hero]) => [id, { ...hero, ...strength }]);
      return rules.enterStage(
        game,
        rules.reconcile(game, { ...pastStory(game, fresh), stars, place, heroes: Object.fromEntries(heroes) }),
      );
    })
    .find((each) => oddsIn(previewIn(each)) > 0.3);

  const page = await open('#/', { save, viewport: PHONE, reducedMotion: 'reduce' });
  await page.locator('.placing').waitFor();
  expect(await page.locator('.odds').count()).toBe(0);
  await page.getByRole('button', { name: /^Scout/ }).click();

  const [file, ...later] = previewIn(save);
  const { results } = await answer({ kind: 'sim', battle: { name: '', file, later }, seed: 0x0dd5, runs: 4000 });
  expect(results[0].wavesWon).toHaveLength(stage.waves.length);
  const shown = async () => (await oddsOn(page))[0];
  await expect.poll(shown, PATIENTLY).toBe(formatPercent(results[0].rates.victory.rate));
  expect((await page.evaluate(inStorage)).supplies).toBe(save.supplies - game.settings.scoutSupplies);
  expect(await seriousAxeFindings(page)).toEqual([]);

  await button(page, 'Best formation').click();
  await expect.poll(async () => (await page.evaluate(inStorage)).party, PATIENTLY).not.toEqual(save.party);
  expect(oddsIn(previewIn(await page.evaluate(inStorage)))).toBeGreaterThan(oddsIn(previewIn(save)));
});

test('the game opens its party and stage in the lab, which then takes a party code in its place', async () => {
  const game = rules.createGame(engine);
  const save = edited(saveAt(game, '1-5'), (draft) => {
    draft.party.splice(2);
    Object.assign(draft.heroes.h1, { level: 9, enhance: 2 });
  });
  const page = await open('', { save });
  for (const name of ['Menu', 'Extras', 'Open in the lab']) await button(page, name).click();
  await status(page, 'done');
  const shown = JSON.parse(await downloaded(page, button(page, 'JSON')));
  expect(shown.counts).toEqual((await answer({ kind: 'sim', save, stage: '1-5' })).results[0].counts);
  expect(shown.subject).toMatchObject({ stage: '1-5', party: [{ level: 9, enhance: 2 }, {}] });

  await choose(page, 'advise');
  await field(page, 'Runs').fill('100');
  await run(page);
  await page
    .getByRole('cell', { name: /^Move / })
    .first()
    .waitFor();

  await button(page, 'Remove the save').click();
  await choose(page, 'sim');
  await field(page, 'Backup or code').fill('NFPARTY1:abc');
  await page.getByRole('alert').getByText('cut off').waitFor();
  await field(page, 'Backup or code').fill(readFileSync('tests/fixtures/party-code-v1.txt', 'utf8'));
  expect(await field(page, 'Party').inputValue()).toContain('warrior:crimson@5+grade=3+level=21');
  await page.goBack();
  await page.locator('.dock .main-button').waitFor();
});

test('a dropped workbook is refused by cell, and otherwise gives what the command gives for it', async () => {
  const page = await open();
  const heroes = table('heroes');
  await drop(page, 'Game.ods', 'PK');
  await page.getByText('expected a .csv, .tsv or .xlsx file').waitFor();
  await drop(page, 'Game.xlsx', await workbookOf({ 'heroes.csv': heroes.replace(',170,', ',lots,') }));
  await page.getByText('"lots"').waitFor();
  const problem = await page.locator('.lab-problems td').allTextContents();
  expect(problem).toEqual(['Game.xlsx, sheet heroes', '2', 'maxHp (F2)', expect.stringContaining('"lots"')]);

  const mended = { 'heroes.csv': heroes.replace(',170,', ',17,') };
  await drop(page, 'Game.xlsx', await workbookOf(mended));
  await page.locator('.lab-problems').waitFor({ state: 'detached' });
  await fill(page, 'stage:1-3', { Runs: '50' });
  await run(page);
  await expectSameAsCommand(page, folderWith(mended));
});
