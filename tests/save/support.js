import { readFileSync } from 'node:fs';

export const fixtureText = (version) => readFileSync(`tests/fixtures/save-v${version}.json`, 'utf8');

/** A save with this many heroes and pieces of gear, or a few more. */
export function crowded(save, count) {
  const grown = structuredClone(save);
  const [hero] = Object.values(save.heroes);
  const [piece] = Object.values(save.gear);
  for (let index = 0; index < count; index++) {
    const gear = `g${grown.nextId++}`;
    grown.gear[gear] = { ...piece, options: [1, 2, 3].map((n) => ({ option: 'attack', amount: (index * n) % 17 })) };
    grown.heroes[`h${grown.nextId++}`] = { ...hero, level: 1 + (index % 10), exp: index % 7, gear: { weapon: gear } };
  }
  return grown;
}

/** Storage in memory. `fault(action, key)` may return an error for a request to fail with. */
export function memoryStorage() {
  const storage = {
    values: new Map(),
    fault: () => undefined,
    async get(key) {
      const error = storage.fault('get', key);
      if (error) throw error;
      return structuredClone(storage.values.get(key));
    },
    async update(key, change) {
      await new Promise(setImmediate);
      const error = storage.fault('update', key);
      if (error) throw error;
      storage.values.set(key, structuredClone(change(storage.values.get(key))));
    },
  };
  return storage;
}
