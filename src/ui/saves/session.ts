import type { ReadonlySignal } from '@preact/signals';
import type { Save } from '../../game/save.ts';
import type { Engine } from '../../sim/engine.ts';

export type Game = { readonly engine: Engine };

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
