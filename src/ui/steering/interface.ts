import type { Row } from '../../content/table.ts';
import type { BattleEvent } from '../../ecs/events/events.ts';
import type { BattleState } from '../../render/battle-state.ts';
import type { Engine } from '../../sim/engine.ts';
import type { LiveBattle, OpenQuestion } from '../../sim/live/live.ts';

/** A command that waits for the next turn. */
export interface Move {
  readonly name: string;
  readonly value?: number | Row;
}

/** A battle that the player has a hand in. A component that reads one of its values is redrawn when that changes. */
export interface Steering {
  readonly engine: Engine;
  /** To read, and never to change. It is up to a turn ahead of the picture. */
  readonly live: LiveBattle;
  /** The events of the turns that have been fought, whether the picture has shown them yet or not. */
  readonly events: readonly BattleEvent[];
  /** The units after all of those events. */
  readonly latest: BattleState;
  /** What the battle is waiting on, once the picture has reached it. */
  readonly question: OpenQuestion | undefined;
  /** With no payload, the question's policy answers. It does nothing while no question is open. */
  answer(payload?: Row): void;
  /** Gives a command before the next turn. False if the battle takes no more. */
  give(name: string, value?: number | Row): boolean;
  readonly given: readonly Move[];
  /** While it is on, policies answer every question. */
  isAuto: boolean;
  /** While any reason holds, the next turn waits for a command. */
  hold(reason: string, isHeld: boolean): void;
  /** The listener may give commands just before each turn. Returns the way to stop it. */
  beforeTurn(listener: () => void): () => void;
}
