import type { Content } from '../../content/content.ts';
import type { Playback } from '../../render/playback.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import type { Vocabulary } from '../../sim/results/narration.ts';

/** What every part of the battle screen is given. */
export interface BattleView {
  readonly content: Content;
  readonly replay: Replay;
  readonly playback: Playback;
  readonly vocabulary: Vocabulary;
}

/** A unit, by its id, or a hit, by its position among the events. */
export type Inspected = { readonly unit: string } | { readonly event: number };
