import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SAVE_VERSION } from '../../src/game/state/save.ts';
import { fixtureText } from '../save/support.js';
import { newProfile } from '../support/profiles.js';
import { serveSavePage } from '../support/save-page/serve.js';
import { seriousAxeFindings } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await serveSavePage();
});
afterAll(() => site?.close());

/** Returns a function that opens tabs of one browser profile. */
async function createProfile(beforeLoad = () => {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await newProfile({ permissions, serviceWorkers: 'block' }, [beforeLoad]);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return async () => {
    const page = await context.newPage();
    await page.goto(site.address);
    return page;
  };
}

const press = (page, name) => page.getByRole('button', { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();
const goldOf = async (page) => Number(await page.locator('#gold').textContent());
const storedText = (page) => page.evaluate(async () => (await parts.storage.get('save')).text);

async function earn(page) {
  const gold = (await goldOf(page)) + 1;
  await page.locator('#gold').click();
  await page.locator(`#gold:text-is("${gold}")`).waitFor();
  return gold;
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

test('progress outlives another route and a reload, and persistence is asked for once', async () => {
  const openTab = await createProfile(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked;
  });
  const page = await openTab();
  await earn(page);
  await page.goto(`${site.address}#/away`);
  await page.locator('#away').waitFor();
  await page.goBack();
  const gold = await earn(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await page.reload();
  expect(await goldOf(page)).toBe(gold);
});

test.each([
  ['with Web Locks', undefined],
  ['without them', () => delete Navigator.prototype.locks],
])('a second tab takes over, and the first takes back, %s', async (_, beforeLoad) => {
  const openTab = await createProfile(beforeLoad);
  const first = await openTab();
  await earn(first);
  const second = await openTab();
  await see(second, 'open in another tab');
  expect(await seriousAxeFindings(second)).toEqual([]);
  const gold = await earn(first);
  await press(second, 'Play here');
  await see(first, 'Another tab has taken over');
  expect(await earn(second)).toBe(gold + 1);
  await press(first, 'Play here');
  await see(second, 'Another tab has taken over');
  expect(await goldOf(first)).toBe(gold + 1);
});

test.each([
  ['is damaged', '{"version":1,"gold":<b>'],
  ['is from a newer Ninefold', '{"version":999}'],
])('a save that %s is exported as it is, and set aside by a restore', async (title, text) => {
  const page = await (await createProfile())();
  const gold = await goldOf(page);
  await see(page, 'Automatic');
  await page.evaluate((text) => parts.storage.update('save', (stored) => ({ ...stored, text })), text);
  await page.reload();
  await see(page, `Your save ${title}`);
  expect(await seriousAxeFindings(page)).toEqual([]);
  expect(String(await downloadBy(page, 'Export this save'))).toBe(text);
  expect(await storedText(page)).toBe(text);
  await press(page, 'Restore: Automatic');
  await press(page, 'Yes, restore');
  expect(await goldOf(page)).toBe(gold);
  expect(String(await downloadBy(page, 'Export: Set aside'))).toBe(text);
});

test('full storage warns until a write gets through', async () => {
  const page = await (await createProfile())();
  await earn(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const gold = await earn(page);
  await see(page, 'storage is full');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.evaluate(() => void makeRoom());
  await press(page, 'Try again');
  await page.locator('.storage-warning').waitFor({ state: 'detached' });
  expect(JSON.parse(await storedText(page)).gold).toBe(gold);
});

test('with storage blocked, the game is played and exported', async () => {
  const openTab = await createProfile(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  const page = await openTab();
  const gold = await earn(page);
  await see(page, 'storage is blocked');
  expect(JSON.parse(await downloadBy(page, 'Export progress')).gold).toBe(gold);
});

test('a backup goes by code and by file, and replaces nothing until it is confirmed', async () => {
  const page = await (await createProfile())();
  const gold = await earn(page);
  await press(page, 'Copy code');
  await see(page, 'Copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const buffer = await downloadBy(page, 'Download file');
  async function importCode(text) {
    await page.getByLabel('Backup code').fill(text);
    await press(page, 'Import code');
  }

  await importCode(code.slice(0, -9));
  await see(page, 'cut off');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await importCode(fixtureText(SAVE_VERSION));
  expect(await page.getByRole('row', { name: 'Gold' }).getByRole('cell').allTextContents()).toEqual([`${gold}`, '515']);
  await press(page, 'Cancel');
  expect(await goldOf(page)).toBe(gold);

  await press(page, 'Start over');
  await press(page, 'Yes, start over');
  await see(page, 'Before starting over');
  expect(await goldOf(page)).toBe(gold - 1);
  await importCode(code);
  await press(page, 'Yes, import');
  await see(page, 'has been imported');
  expect(await earn(page)).toBe(gold + 1);

  await page.locator('input[type=file]').setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
  await press(page, 'Yes, import');
  await see(page, 'has been imported');
  expect(await goldOf(page)).toBe(gold);
});
