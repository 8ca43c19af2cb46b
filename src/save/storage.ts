import { createStore, get, update } from 'idb-keyval';

/** Some browsers leave a request unanswered for ever, and play waits for each write. */
const PATIENCE_MS = 5000;

/** Every write is an atomic change of one key. A `change` that throws leaves the value as it was. */
export interface Storage {
  get(key: string): Promise<unknown>;
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
}

/** Gives up on a request that takes too long, and fails the next ones at once until that one ends. */
export function withPatience(storage: Storage): Storage {
  let overdue = 0;
  function ask<T>(request: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error('storage does not answer'));
      if (overdue > 0) return giveUp();
      const answer = request();
      let isOverdue = false;
      const timer = setTimeout(() => {
        isOverdue = true;
        overdue++;
        giveUp();
      }, PATIENCE_MS);
      const settle = (): void => {
        clearTimeout(timer);
        if (isOverdue) overdue--;
      };
      answer.finally(settle).then(resolve, reject);
    });
  }
  return {
    get: (key) => ask(() => storage.get(key)),
    update: (key, change) => ask(() => storage.update(key, change)),
  };
}

export function browserStorage(): Storage {
  const store = createStore('ninefold', 'saves');
  return withPatience({ get: (key) => get(key, store), update: (key, change) => update(key, change, store) });
}

/** Asks the browser not to clear the site's data when the disk runs low. It may say no. */
export function askForPersistence(): void {
  navigator.storage?.persist?.().catch(() => false);
}
