import { expect, test } from 'vitest';
import { SAVE_VERSION } from '../../src/game/state/save.ts';
import { Keeper } from '../../src/save/keeper.ts';
import { fixtureText, memoryStorage } from './support.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const FULL = new DOMException('', 'QuotaExceededError');
const BLOCKED = new DOMException('', 'SecurityError');
const withGold = (gold) => ({ ...JSON.parse(fixtureText(SAVE_VERSION)), gold });
const earn = (save) => ({ ...save, gold: save.gold + 1 });
const NO_LOCK = { acquire: async () => true };

function createBrowser() {
  const storage = memoryStorage();
  const clock = { now: 0 };
  let tellHolder;
  const lock = {
    async acquire(isTakeOver, onLost) {
      if (tellHolder && !isTakeOver) return false;
      tellHolder?.();
      tellHolder = onLost;
      return true;
    },
  };
  async function openTab(parts = {}) {
    const rules = { newSave: () => withGold(0), reconcile: (save) => save };
    const keeper = new Keeper({ storage, lock, now: () => clock.now, ...rules, ...parts });
    await keeper.open();
    await keeper.copies();
    return keeper;
  }
  const storedGold = () => JSON.parse(storage.values.get('save').text).gold;
  return { storage, clock, openTab, storedGold, reload: (parts) => openTab({ lock: NO_LOCK, ...parts }) };
}

async function goldOfCopies(keeper, occasion) {
  const copies = await keeper.copies();
  return copies.filter((copy) => copy.occasion === occasion).map(({ text }) => JSON.parse(text).gold);
}

test('changes apply in order, are stored before they are published, and outlive the page', async () => {
  const { openTab, reload, storedGold } = createBrowser();
  const tab = await openTab();
  const published = [];
  tab.save.subscribe((save) => published.push([save.gold, storedGold()]));
  const fail = () => {
    throw new Error('refused');
  };
  const results = await Promise.allSettled([earn, fail, (save) => withGold(save.gold * 10)].map((c) => tab.update(c)));
  expect(results.map(({ value, reason }) => value?.gold ?? reason.message)).toEqual([1, 'refused', 10]);
  expect(published).toEqual([0, 1, 10].map((gold) => [gold, gold]));
  expect((await reload()).save.value.gold).toBe(10);
});

test('a second tab waits, takes over with the latest progress, and the first stops writing', async () => {
  const { openTab, storedGold } = createBrowser();
  const first = await openTab();
  const second = await openTab();
  expect(second.state.value).toEqual({ kind: 'stopped', cause: 'busy' });
  await first.update(earn);
  await second.open({ isTakeOver: true });
  expect(first.state.value).toEqual({ kind: 'stopped', cause: 'taken' });
  await expect(first.update(earn)).rejects.toThrow('no longer holds');
  await first.replace('restart');
  await second.update(earn);
  expect(storedGold()).toBe(2);
  await first.open({ isTakeOver: true });
  expect(first.save.value.gold).toBe(2);
});

test('where no lock works, the revision stops the tab that is behind', async () => {
  const { reload, storedGold } = createBrowser();
  const [first, second] = [await reload(), await reload()];
  await second.update(() => withGold(50));
  await expect(first.update(earn)).rejects.toThrow('no longer holds');
  expect([first.state.value.cause, first.save.value.gold, storedGold()]).toEqual(['changed', 0, 50]);
});

test.each([
  ['full', FULL],
  ['blocked', BLOCKED],
])('play goes on while storage is %s, and the next write catches up', async (trouble, error) => {
  const { openTab, storage, storedGold } = createBrowser();
  const tab = await openTab();
  storage.fault = () => error;
  await tab.update(earn);
  await tab.update(earn);
  expect([tab.trouble.value, tab.save.value.gold, storedGold()]).toEqual([trouble, 2, 0]);
  storage.fault = () => undefined;
  await tab.update((save) => save);
  expect([tab.trouble.value, storedGold()]).toEqual([undefined, 2]);
});

test('unstored progress survives a tab that takes over and changes nothing', async () => {
  const { openTab, storage, storedGold } = createBrowser();
  const first = await openTab();
  storage.fault = (action) => action === 'update' && FULL;
  await first.update(earn);
  await (await openTab()).open({ isTakeOver: true });
  storage.fault = () => undefined;
  await first.open({ isTakeOver: true });
  expect([first.save.value.gold, storedGold()]).toEqual([1, 1]);
});

test('a save that could not be read at the start is not overwritten, and neither progress is lost', async () => {
  const { reload, storage, storedGold } = createBrowser();
  await (await reload()).update(() => withGold(900));
  storage.fault = () => BLOCKED;
  const tab = await reload();
  await tab.update(earn);
  storage.fault = () => undefined;
  await expect(tab.update(earn)).rejects.toThrow();
  expect([tab.state.value.cause, storedGold()]).toEqual(['changed', 900]);
  await tab.open({ isTakeOver: true });
  expect([tab.save.value.gold, tab.trouble.value]).toEqual([900, undefined]);
  expect(await goldOfCopies(tab, 'unstored')).toEqual([1]);
});

const record = (text) => ({ revision: 'other.1', text });

test.each([
  ['damaged', record('{"version":1,"go'), '{"version":1,"go'],
  ['damaged', record(''), ''],
  ['damaged', null, 'null'],
  ['damaged', { other: [1] }, '{"other":[1]}'],
  ['newer', record('{"version":99}'), '{"version":99}'],
])('a %s save %j is left alone, and set aside before another takes its place', async (reason, stored, text) => {
  const { openTab, storage, storedGold } = createBrowser();
  storage.values.set('save', stored);
  const tab = await openTab();
  expect(tab.state.value).toMatchObject({ kind: 'unreadable', refusal: { reason }, text });
  await expect(tab.update(earn)).rejects.toThrow();

  storage.fault = (_, key) => key === 'set-aside' && FULL;
  await tab.replace('restore', withGold(5));
  expect([tab.trouble.value, storage.values.get('save')]).toEqual(['full', stored]);

  storage.fault = () => undefined;
  await tab.update(earn);
  expect(storedGold()).toBe(6);
  for (let gold = 0; gold < 20; gold++) await tab.replace('import', withGold(gold));
  expect((await tab.copies()).filter(({ occasion }) => occasion === 'unreadable')).toMatchObject([{ text }]);
});

test('a save that the game cannot take up counts as damaged', async () => {
  const { reload } = createBrowser();
  await reload();
  const tab = await reload({ reconcile: (save) => save.no.such.field });
  expect(tab.state.value).toMatchObject({ kind: 'unreadable', refusal: { reason: 'damaged' } });
});

test('earlier saves are spaced in time, reach back days, and leave a replaced save alone', async () => {
  const { openTab, clock } = createBrowser();
  const tab = await openTab();
  await tab.update(() => withGold(777));
  await tab.replace('restart');
  for (let day = 1; day <= 5; day++) {
    for (let minute = 0; minute <= 32; minute++) {
      clock.now = day * DAY + minute * MINUTE;
      await tab.update(() => withGold(day * 100 + minute));
    }
  }
  expect(await goldOfCopies(tab, 'timed')).toEqual([530, 525, 520, 430, 330, 230]);
  expect(await goldOfCopies(tab, 'restart')).toEqual([777]);
});

test('neither reloading nor an unsound save adds to the earlier saves', async () => {
  const { reload, clock } = createBrowser();
  for (let visit = 0; visit < 5; visit++) await (await reload()).update(earn);
  const tab = await reload();
  clock.now += DAY;
  await tab.update(() => withGold(-1));
  expect(await goldOfCopies(tab, 'timed')).toEqual([0]);
});
