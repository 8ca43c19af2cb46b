import { batch, signal } from '@preact/signals';
import type { Row } from '../../content/table.ts';
import type { BattleEvent } from '../../ecs/events/events.ts';
import { leftToPolicies } from '../../game/fighting/steering.ts';
import type { Command } from '../../mods/commands/list.ts';
import type { BattleState } from '../../render/battle-state.ts';
import { stateAt } from '../../render/battle-state.ts';
import type { Feed, Playback } from '../../render/playback.ts';
import { createPlayback } from '../../render/playback.ts';
import { turnsIn } from '../../render/turn-bar.ts';
import type { Engine } from '../../sim/engine.ts';
import type { LiveBattle, OpenQuestion } from '../../sim/live/live.ts';
import { makeReplay, wordsFor } from '../../sim/replay/replay.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import type { Move, Steering } from './interface.ts';
/** Stores the player's input. What follows from it is shown only if it answers true. */
export interface InputKeeper {
  moves(turn: number, moves: readonly Command[]): Promise<boolean>;
  answer(answer: Command): Promise<boolean>;
}

const KEEPING_NOTHING: InputKeeper = { moves: async () => true, answer: async () => true };

const commandsOf = (live: LiveBattle): readonly Command[] => (live.file().commands as Command[] | undefined) ?? [];

/** A live battle and its playback. It fights the next turn when the picture has shown the last. */
export class Steerer implements Steering, Feed {
  /** The battle as it would end without another move. It is one object throughout, so that the scene is kept. */
  readonly replay: Replay;
  readonly playback: Playback;
  isWhole = true;
  /** Questions that no control is left to answer. */
  readonly abandoned = new Set<string>();

  private readonly fought = signal<readonly BattleEvent[]>([]);
  private readonly asked = signal<OpenQuestion | undefined>(undefined);
  private readonly moves = signal<readonly Move[]>([]);
  private readonly auto = signal(false);
  private readonly holds = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private storing?: Promise<void>;
  private isSkipped = false;

  constructor(
    readonly engine: Engine,
    readonly live: LiveBattle,
    private readonly keeper = KEEPING_NOTHING,
    /** Without it, the replay holds only what has been fought. */
    private readonly looksAhead = true,
  ) {
    this.replay = makeReplay(engine, live.file());
    this.playback = createPlayback(engine.content, this.replay, this);
    this.fought.value = live.recording().events;
    if (!looksAhead) this.catchUp(live);
    this.playback.seek(this.known);
    this.playback.setPaused(turnsIn(this.events) > 0);
  }

  get known(): number {
    return this.fought.peek().length;
  }

  get events(): readonly BattleEvent[] {
    return this.fought.value;
  }

  get latest(): BattleState {
    const shown = this.playback.state;
    return shown.played < this.events.length ? stateAt(this.replay, this.events.length, shown) : shown;
  }

  get question(): OpenQuestion | undefined {
    return this.asked.value;
  }

  get given(): readonly Move[] {
    return this.moves.value;
  }

  get isAuto(): boolean {
    return this.auto.value;
  }

  set isAuto(isOn: boolean) {
    this.auto.value = isOn;
  }

  give = (name: string, value?: number | Row): boolean => {
    if (this.isSkipped || this.live.isOver) return false;
    // A command that the engine refuses fails here, where the mod gave it.
    this.copy().give(name, value);
    this.moves.value = [...this.moves.peek(), { name, value }];
    this.playback.setPaused(false);
    return true;
  };

  answer = (payload?: Row): void => {
    if (!this.asked.peek() || this.isSkipped) return;
    const next = this.copy();
    next.answer(payload);
    this.asked.value = undefined;
    this.playback.setPaused(false);
    this.goOnAs(next, this.keeper.answer(commandsOf(next).at(-1) as Command));
  };

  hold = (reason: string, isHeld: boolean): void => {
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
  };

  beforeTurn = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  fightOn(): void {
    if (this.storing || this.isSkipped || this.live.isOver) return;
    const question = this.asked.peek() ?? this.live.question;
    this.asked.value = question;
    if (question && (this.isAuto || this.abandoned.has(question.name))) this.answer();
    if (question || (this.holds.size > 0 && this.given.length === 0)) return;
    for (const listener of this.listeners) listener();
    this.takeTurn();
  }

  /** Policies play the rest, after any moves that are waiting. */
  async skip(): Promise<void> {
    if (this.isSkipped) return;
    this.isSkipped = true;
    this.asked.value = undefined;
    await this.storing;
    if (this.given.length > 0 && !this.live.isOver && !this.live.question) this.takeTurn();
    await this.storing;
    Object.assign(this.replay, makeReplay(this.engine, leftToPolicies(this.live.file(), turnsIn(this.events))));
    this.isWhole = true;
    this.fought.value = this.replay.events;
    this.playback.seek(this.known);
    this.playback.setPaused(false);
  }

  private catchUp(live: LiveBattle): void {
    const { engine, replay } = this;
    this.isWhole = live.isOver;
    const recording = live.recording();
    const soFar = (): object => ({ ...recording, ...wordsFor(engine, replay.battle, { ...replay, ...recording }) });
    Object.assign(replay, live.isOver ? makeReplay(engine, live.file()) : soFar());
  }

  private copy(): LiveBattle {
    return this.engine.resume(this.live.snapshot());
  }

  private takeTurn(): void {
    const next = this.copy();
    const made = this.given;
    for (const { name, value } of made) next.give(name, value);
    const commands = commandsOf(next).slice(commandsOf(this.live).length);
    next.step(1);
    this.goOnAs(next, this.keeper.moves(this.live.turn, commands), made.length);
  }

  private goOnAs(next: LiveBattle, stored: Promise<boolean>, movesMade = 0): void {
    this.storing = stored.then((isStored) => {
      this.storing = undefined;
      if (!isStored) return this.playback.setPaused(true);
      const hasNewInput = commandsOf(next).length > commandsOf(this.live).length;
      this.live.restore(next.snapshot());
      if (!this.looksAhead) this.catchUp(next);
      else if (hasNewInput) Object.assign(this.replay, makeReplay(this.engine, next.file()));
      batch(() => {
        // Moves that came while the turn was being stored belong to the next.
        this.moves.value = this.moves.peek().slice(movesMade);
        this.fought.value = next.recording().events;
      });
    });
  }
}
