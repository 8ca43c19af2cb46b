import { batch, signal } from '@preact/signals';
import type { Save } from '../game/state/save.ts';
import { type Copy, keepCopy, listCopies, SNAPSHOT_GAP_MS } from './archive.ts';
import { readSave } from './read-save.ts';
import { asRefusal, SaveRefusal } from './refusal.ts';
import { createSlot, type Slot } from './slot.ts';
import type { Storage } from './storage.ts';
import { Conflict } from './storage.ts';
import type { WriterLock } from './writer-lock.ts';

/** `busy`: another tab was playing first. `taken`: one took over. `changed`: an unknown save turned up in storage. */
export type StopCause = 'busy' | 'taken' | 'changed';

export type KeeperState =
  | { readonly kind: 'opening' | 'playing' }
  | { readonly kind: 'stopped'; readonly cause: StopCause }
  | { readonly kind: 'unreadable'; readonly refusal: SaveRefusal; readonly text: string };

export interface KeeperParts {
  readonly storage: Storage;
  readonly lock: WriterLock;
  now(): number;
  newSave(): Save;
  /** Makes a sound save playable under today's content. */
  reconcile(save: Save): Save | Promise<Save>;
}

/** Owns the save in play, and is the only thing that writes it. Its operations run one after another. */
export class Keeper {
  readonly state = signal<KeeperState>({ kind: 'opening' });
  /** Always set while playing. */
  readonly save = signal<Save | undefined>(undefined);
  /** Set while `save` is ahead of what is stored. */
  readonly trouble = signal<'full' | 'blocked' | undefined>(undefined);

  private readonly parts: KeeperParts;
  private readonly slot: Slot;
  private queue: Promise<unknown> = Promise.resolve();
  private isWriter = false;
  private lastSnapshotAt = Number.NEGATIVE_INFINITY;
  /** Saves that were replaced. The stored save is not written over until they are all stored. */
  private readonly owedCopies: Copy[] = [];

  constructor(parts: KeeperParts) {
    this.parts = parts;
    this.slot = createSlot(parts.storage);
  }

  open({ isTakeOver = false } = {}): Promise<void> {
    return this.inTurn(async () => {
      this.state.value = { kind: 'opening' };
      this.isWriter ||= await this.parts.lock.acquire(isTakeOver, () => {
        this.isWriter = false;
        this.stop('taken');
      });
      if (this.isWriter) await this.load();
      else this.stop('busy');
    });
  }

  update(change: (save: Save) => Save): Promise<Save> {
    return this.inTurn(async () => {
      const before = this.save.peek();
      if (before && this.state.peek().kind === 'playing') {
        const after = change(before);
        if (after === before && !this.trouble.peek()) return after;
        if (await this.store(after)) return after;
      }
      throw new Error('this tab no longer holds the save');
    });
  }

  /** Puts a save, or else a new game, in place of the present one, which is kept even if it is unreadable. */
  replace(occasion: 'import' | 'restore' | 'restart', save?: Save): Promise<void> {
    return this.inTurn(async () => {
      const next = save ? await this.parts.reconcile(save) : this.parts.newSave();
      const state = this.state.peek();
      if (state.kind === 'unreadable') this.owe('unreadable', state.text);
      else if (state.kind === 'playing') this.owe(occasion, JSON.stringify(this.save.peek()));
      else return;
      await this.store(next);
    });
  }

  copies(): Promise<Copy[]> {
    return this.inTurn(async () => {
      const stored = await listCopies(this.parts.storage).catch(() => []);
      return [...this.owedCopies.toReversed(), ...stored];
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private stop(cause: StopCause): void {
    this.state.value = { kind: 'stopped', cause };
  }

  private owe(occasion: Copy['occasion'], text: string): void {
    this.owedCopies.push({ occasion, at: this.parts.now(), text });
  }

  private async load(): Promise<void> {
    // If the read fails, the slot refuses to write over any save that turns out to be there.
    const text = await this.slot.read().catch(() => undefined);
    const inMemory = this.save.peek();
    const unstored = this.trouble.peek() ? inMemory : undefined;
    if (text === undefined || (unstored && this.slot.isUnchanged)) {
      await this.store(inMemory ?? this.parts.newSave());
      return;
    }
    if (unstored) {
      this.owe('unstored', JSON.stringify(unstored));
      await this.storeOwedCopies().catch(() => undefined);
    }
    const save = await this.playable(text);
    if (!this.isWriter) return;
    if (save instanceof SaveRefusal) {
      this.publish({ kind: 'unreadable', refusal: save, text });
    } else {
      this.publish({ kind: 'playing' }, save);
      this.snapshotIfDue(text, { isChecked: true });
    }
  }

  private async playable(text: string): Promise<Save | SaveRefusal> {
    const save = readSave(text);
    try {
      return save instanceof SaveRefusal ? save : await this.parts.reconcile(save);
    } catch (error) {
      return asRefusal(error);
    }
  }

  private publish(state: KeeperState, save?: Save, trouble?: 'full' | 'blocked'): void {
    batch(() => {
      this.save.value = save;
      this.trouble.value = trouble;
      if (state.kind !== this.state.peek().kind) this.state.value = state;
    });
  }

  private async storeOwedCopies(): Promise<void> {
    while (this.owedCopies.length > 0) {
      await keepCopy(this.parts.storage, this.owedCopies[0]);
      this.owedCopies.shift();
    }
  }

  /** False if the save was not taken up, because the stored one now belongs to another tab. */
  private async store(save: Save): Promise<boolean> {
    const text = JSON.stringify(save);
    let trouble: 'full' | 'blocked' | undefined;
    try {
      await this.storeOwedCopies();
      if (!this.isWriter) return false;
      await this.slot.write(text);
      this.snapshotIfDue(text);
    } catch (error) {
      if (error instanceof Conflict) {
        if (this.isWriter) this.stop('changed');
        return false;
      }
      trouble = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    this.publish(this.isWriter ? { kind: 'playing' } : this.state.peek(), save, trouble);
    return true;
  }

  private snapshotIfDue(text: string, { isChecked = false } = {}): void {
    const at = this.parts.now();
    if (Math.abs(at - this.lastSnapshotAt) < SNAPSHOT_GAP_MS) return;
    this.lastSnapshotAt = at;
    // The save itself is stored, so a snapshot that fails is no reason to warn.
    this.inTurn(async () => {
      if (!isChecked && readSave(text) instanceof SaveRefusal) return;
      await keepCopy(this.parts.storage, { occasion: 'timed', at, text });
    }).catch(() => undefined);
  }
}
