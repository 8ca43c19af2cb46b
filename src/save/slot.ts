import { isObject } from './read-save.ts';
import type { Storage } from './storage.ts';
import { Conflict } from './storage.ts';

const KEY = 'save';

export interface Slot {
  /** The stored save's text, whatever state it is in, or nothing if there is none. */
  read(): Promise<string | undefined>;
  /** Throws a Conflict, and writes nothing, over anything that this slot has neither read nor written. */
  write(text: string): Promise<void>;
  /** Whether the last read found what this slot had read or written before. */
  readonly isUnchanged: boolean;
}

function textOf(stored: unknown): string {
  if (isObject(stored) && typeof stored.text === 'string') return stored.text;
  if (typeof stored === 'string') return stored;
  try {
    return JSON.stringify(stored);
  } catch {
    return String(stored);
  }
}

function revisionOf(stored: unknown): string {
  return isObject(stored) && typeof stored.revision === 'string' ? stored.revision : textOf(stored);
}

/** The key that holds the save in play. The save is kept as text, which is stored faster than its many objects. */
export function createSlot(storage: Storage): Slot {
  // A revision names its writer, so a write that was given up on and lands late is still known as this tab's own.
  const writer = `${crypto.getRandomValues(new Uint32Array(2)).join('-')}.`;
  let writes = 0;
  let revisionRead: string | undefined;
  let isUnchanged = true;

  function isKnown(stored: unknown): boolean {
    if (stored === undefined) return true;
    const revision = revisionOf(stored);
    return revision === revisionRead || revision.startsWith(writer);
  }

  return {
    get isUnchanged() {
      return isUnchanged;
    },
    async read() {
      const stored = await storage.get(KEY);
      isUnchanged = isKnown(stored);
      if (stored === undefined) return undefined;
      revisionRead = revisionOf(stored);
      return textOf(stored);
    },
    write(text) {
      const number = ++writes;
      return storage.update(KEY, (stored) => {
        if (!isKnown(stored)) throw new Conflict();
        // A write that was given up on must not land on top of a later one.
        return number < writes && stored !== undefined ? stored : { revision: `${writer}${number}`, text };
      });
    },
  };
}
