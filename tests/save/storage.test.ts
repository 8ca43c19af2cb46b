import { expect, onTestFinished, test, vi } from 'vitest';
import { newSave } from '../../src/game/index.ts';
import { championsOf } from '../../src/game/long-game.ts';
import { decodeBackup, encodeBackup } from '../../src/save/backup.ts';
import { decodeParty, encodeParty } from '../../src/save/party-code.ts';
import { createSlot } from '../../src/save/slot.ts';
import { storageOfFolder, withReconnection } from '../../src/save/storage.ts';
import { gameWith } from '../support/game.ts';
import { memoryStorage } from './support.js';

const NEVER = new Promise(() => {});

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

test('a closed connection is opened again, and the request goes through', async () => {
  const closed = { get: () => Promise.reject(new DOMException('closing', 'InvalidStateError')) };
  const connections = [closed, { get: async (key) => key }];
  expect(await withReconnection(() => connections.shift()).get('save')).toBe('save');
});

test('after silence, requests fail at once until a new connection answers', async () => {
  useFakeTimers();
  const connections = [{ get: () => NEVER }, { get: () => NEVER }, { get: async (key) => key }];
  const storage = withReconnection(() => connections.shift());
  await Promise.all([expect(storage.get('a')).rejects.toThrow('does not answer'), vi.advanceTimersByTimeAsync(5000)]);
  await expect(storage.get('b')).rejects.toThrow('does not answer');
  await vi.runAllTimersAsync();
  expect(await storage.get('c')).toBe('c');
});

test('a write that was given up on cannot undo a later one', async () => {
  const storage = memoryStorage();
  const held = [];
  const slot = createSlot({
    ...storage,
    update: async (key, change) => void held.push(() => storage.update(key, change)),
  });
  await Promise.all([slot.write('older'), slot.write('newer')]);
  for (const land of held.reverse()) await land();
  expect(await slot.read()).toBe('newer');
});

test.each([[undefined], ['from before']])(
  'two copies of the site on one host go their own ways from %s',
  async (shared) => {
    const databases = new Map([['ninefold', memoryStorage()]]);
    const open = (name) => databases.get(name) ?? databases.set(name, memoryStorage()).get(name);
    await open('ninefold').update('save', () => shared);
    await (await storageOfFolder('/a/', open)).update('save', () => 'a');
    expect(await (await storageOfFolder('/b/', open)).get('save')).toBe(shared);
    await (await storageOfFolder('/b/', open)).update('save', () => 'b');
    const saves = ['/a/', '/b/'].map(async (folder) => (await storageOfFolder(folder, open)).get('save'));
    expect([...(await Promise.all(saves)), await open('ninefold').get('save')]).toEqual(['a', 'b', 'a']);
  },
);

test.each(['.', '\n\nSent from my phone', ' 고마워!', '\n-- \nA Friend\n+1 555 0100', '")'])(
  'a code may be followed by %j',
  (tail) => {
    const game = gameWith();
    const save = newSave(game, 1);
    const party = championsOf(game, save);
    expect(decodeBackup(encodeBackup(save).replace(/.{70}/g, '$&\n> ') + tail)).toEqual(save);
    expect(decodeParty(encodeParty(party) + tail)).toEqual(party);
    expect(() => decodeBackup(encodeBackup(save).slice(0, -9) + tail)).toThrow('cut off');
  },
);
