import type { ReadonlySignal } from '@preact/signals';
import { type Game, newSave, passTime, reconcile } from '../../game/index.ts';
import type { Save } from '../../game/state/save.ts';
import { Keeper } from '../../save/keeper.ts';
import { browserStorage } from '../../save/storage.ts';
import { browserLock } from '../../save/writer-lock.ts';
import { now } from '../adventure/clock.ts';
import { loadOwnClient } from '../clients/installed.ts';
import { played } from '../load-engine.ts';
import { askForPersistence } from './persistence.ts';

export interface Session {
  readonly game: Game;
  readonly save: ReadonlySignal<Save>;
  /**
   * Applies a change, stores it, and only then publishes it in `save`. Changes are applied in order, each to the latest
   * save. One that throws rejects and alters nothing, as does any change after another tab has taken over. A storage
   * failure does not reject: play goes on under a lasting warning, and later writes retry.
   */
  update(change: (save: Save) => Save): Promise<Save>;
}

interface Opened {
  readonly keeper: Keeper;
  /** For use while the keeper is playing. */
  readonly session: Session;
}

const RETRY_MS = 10_000;

let opened: Opened | undefined;

function open(game: Game): Opened {
  const keeper = new Keeper({
    storage: browserStorage(played?.isPublished),
    lock: browserLock,
    now: Date.now,
    newSave: () => passTime(game, newSave(game, crypto.getRandomValues(new Uint32Array(1))[0]), now()),
    async reconcile(save) {
      // Without its rules, a fight off the grid would be dropped as one that cannot be fought.
      const fights = [save.fight, save.report?.kind === 'battle' ? save.report.fight : undefined];
      if (fights.some((fight) => fight?.activity === 'slingshot')) await loadOwnClient('slingshot');
      return reconcile(game, save);
    },
  });
  window.addEventListener('beforeunload', (event) => keeper.trouble.peek() && event.preventDefault());

  // Storage may come back while the player does nothing.
  setInterval(() => keeper.trouble.peek() && keeper.update((save) => save).catch(() => undefined), RETRY_MS);

  let hasAsked = false;
  function update(change: (save: Save) => Save): Promise<Save> {
    // Some browsers ask the player, so this waits until there is progress to keep.
    if (!hasAsked) askForPersistence();
    hasAsked = true;
    // Whatever is done is done on the day that the clock shows, however long the screen has been open.
    return keeper.update((save) => change(passTime(game, save, now())));
  }

  void keeper.open();
  return { keeper, session: { game, save: keeper.save as ReadonlySignal<Save>, update } };
}

/** A page opens its save once, and keeps it while other routes are shown. */
export function openSession(game: Game): Opened {
  opened ??= open(game);
  return opened;
}
