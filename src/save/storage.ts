import { createStore, get, update } from 'idb-keyval';
import { once } from '../content/once.ts';

/** Some browsers leave a request unanswered for ever, and play waits for each write. */
const PATIENCE_MS = 5000;
/** Patience is counted in steps, so that a page which was frozen for a while has used up only one. */
const STEPS_OF_PATIENCE = 10;
const FIRST_DATABASE = 'ninefold';
const STORE = 'saves';

/** Every write is an atomic change of one key. A `change` that throws leaves the value as it was. */
export interface Storage {
  get(key: string): Promise<unknown>;
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
}

/** The stored save is not the one that this tab last saw. */
export class Conflict extends Error {}

class Silence extends Error {
  constructor() {
    super('storage does not answer');
  }
}

function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (stepsLeft: number): void => {
      if (stepsLeft === 0) reject(new Silence());
      else timer = setTimeout(wait, PATIENCE_MS / STEPS_OF_PATIENCE, stepsLeft - 1);
    };
    wait(STEPS_OF_PATIENCE);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A request that fails is made once more, on a new connection. After one that is not answered, the next ones fail at
 * once, so that play goes on, until a new connection has answered.
 */
export function withReconnection(connect: () => Storage): Storage {
  let connection = connect();
  let isSilent = false;

  function probe(): void {
    const fresh = connect();
    inTime(fresh.get('home')).then(
      () => {
        connection = fresh;
        isSilent = false;
      },
      () => setTimeout(probe, PATIENCE_MS),
    );
  }

  async function ask<T>(request: (storage: Storage) => Promise<T>, isRetry = false): Promise<T> {
    if (isSilent) throw new Silence();
    try {
      return await inTime(request(connection));
    } catch (error) {
      if (error instanceof Silence && !isSilent) {
        isSilent = true;
        probe();
      }
      if (error instanceof Silence || error instanceof Conflict) throw error;
      connection = connect();
      if (isRetry) throw error;
      return ask(request, true);
    }
  }

  return {
    get: (key) => ask((storage) => storage.get(key)),
    update: (key, change) => ask((storage) => storage.update(key, change)),
  };
}

function database(name: string): Storage {
  const store = createStore(name, STORE);
  return { get: (key) => get(key, store), update: (key, change) => update(key, change, store) };
}

/** The copy of the site that has the first database, and the save that all copies shared until then. */
interface Home {
  readonly folder: string;
  readonly shared: unknown;
}

/** Copies of the site on one host each get a database. The first to ask keeps the one that older versions used. */
export async function storageOfFolder(folder: string, open: (name: string) => Storage): Promise<Storage> {
  const first = open(FIRST_DATABASE);
  let home = (await first.get('home')) as Home | undefined;
  if (!home) {
    const shared = await first.get('save');
    await first.update('home', (claimed) => {
      home = (claimed as Home | undefined) ?? { folder, shared };
      return home;
    });
  }
  if (home?.folder === folder) return first;
  const own = open(`${FIRST_DATABASE} ${folder}`);
  if (home?.shared !== undefined) await own.update('save', (stored) => stored ?? home?.shared);
  return own;
}

export const siteFolder = (): string => new URL('.', location.href).pathname;

/** A game that somebody has built with mods of their own shares no save with any other on its host. */
export function browserStorage(isGameOfItsOwn = false): Storage {
  if (isGameOfItsOwn) return withReconnection(() => database(`${FIRST_DATABASE} game ${siteFolder()}`));
  return withReconnection(() => {
    const found = once(() => storageOfFolder(siteFolder(), database));
    return {
      get: async (key) => (await found()).get(key),
      update: async (key, change) => (await found()).update(key, change),
    };
  });
}
