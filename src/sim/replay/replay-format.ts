import type { Wording } from '../../content/wording.ts';
import type { EventDefinition } from '../../ecs/events/events.ts';
import type { RecordedBattle } from '../engine.ts';
import type { BattleFile } from '../input/battle-file.ts';

export const REPLAY_FORMAT = 'ninefold-replay';
export const REPLAY_VERSION = 1;
export const LARGEST_REPLAY_BYTES = 16 * 2 ** 20;

/** A battle with all that it takes to show it again, whatever the rules have since become. */
export interface Replay extends RecordedBattle {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: typeof REPLAY_VERSION;
  readonly battle: BattleFile;
  readonly contentHash: string;
  /** Of the installed mods. It identifies them; a replay never carries their code. */
  readonly modsHash: string;
  /** The types of the events that occur, with their lines and visuals. */
  readonly eventTypes: readonly Pick<EventDefinition, 'name' | 'fields' | 'line' | 'caption' | 'visual'>[];
  /** The names of the labels in its events, and of `units:ID`, `palettes:ID` and `items:ID` for the rows it uses. */
  readonly names: Readonly<Record<string, Wording>>;
}
