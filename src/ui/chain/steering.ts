import { signal } from '@preact/signals';
import { Bar } from '../../mods/chain/components.ts';
import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import { stateAt } from '../../render/battle-state.ts';
import { createPlayback, type Feed, type Playback } from '../../render/playback.ts';
import type { Engine } from '../../sim/engine.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import { type ChainMove, chooseChainMove } from '../../sim/live/look-ahead.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { type BarState, barAt, chainAt, hindranceOf } from './bar-state.ts';

export type Policy = 'simple' | 'look-ahead';

/** Stores the moves made after `turn` turns. The next turn is shown only if it answers true. */
export type TurnKeeper = (turn: number, moves: readonly ChainMove[]) => Promise<boolean>;

/** A live battle and its playback. Moves wait here for the next turn, and the bar shows them as if they were made. */
export class Steering implements Feed {
  /** The battle as it would end without another move. It is one object throughout, so that the scene is kept. */
  readonly replay: Replay;
  readonly playback: Playback;
  readonly isAuto = signal(false);
  readonly policy = signal<Policy>('simple');
  /** While it holds anything, the next turn waits for a move. */
  readonly waits = new Set<string>();
  known = 0;

  private readonly moves = signal<readonly ChainMove[]>([]);
  /** `known`, for what is redrawn when it changes. */
  private readonly dealt = signal(0);
  private readonly luck = crypto.getRandomValues(new Uint32Array(1))[0];
  private storing?: Promise<void>;
  private isSkipped = false;

  constructor(
    private readonly engine: Engine,
    private readonly live: LiveBattle,
    private readonly keep: TurnKeeper = async () => true,
  ) {
    this.replay = makeReplay(engine, live.file());
    this.playback = createPlayback(engine.content, this.replay, this);
    this.isAuto.value = this.isEngineOnAuto;
    this.reveal();
    this.playback.seek(this.known);
    this.playback.setPaused(live.turn > 0);
  }

  /** The bar is ahead of the picture: it is as the latest turn left it, so that a tap casts the chain that it shows. */
  get bar(): BarState {
    let bar = barAt(this.replay.events, this.dealt.value);
    for (const { name, value } of this.moves.value) {
      const place = name === CHAIN_COMMANDS.tap ? bar.blocks.findIndex(({ id }) => id === value) : -1;
      const spent = place < 0 ? [] : chainAt(bar.blocks, place).spent;
      const offer = name === CHAIN_COMMANDS.followUp ? undefined : bar.offer;
      bar = { ...bar, offer, blocks: bar.blocks.filter((block) => !spent.includes(block)) };
    }
    return bar;
  }

  /** The status that keeps a hero from casting before the next turn, even if the picture has yet to show it. */
  hindranceOf(hero: string | null): string | undefined {
    const shown = this.playback.state;
    const latest = shown.played < this.known ? stateAt(this.replay, this.known, shown) : shown;
    return hindranceOf(this.engine.content, latest, hero);
  }

  /** Returns the length of the chain, or 0 if the block is gone or its hero cannot act. */
  tap(block: number): number {
    const { blocks } = this.bar;
    const place = blocks.findIndex(({ id }) => id === block);
    if (place < 0) return 0;
    const { spent, hero } = chainAt(blocks, place);
    return this.move(hero, { name: CHAIN_COMMANDS.tap, value: block }) ? spent.length : 0;
  }

  /** False if none is offered, or its hero cannot act. */
  followUp(): boolean {
    const { offer } = this.bar;
    return offer !== undefined && this.move(offer.hero, { name: CHAIN_COMMANDS.followUp, value: 0 });
  }

  fightOn(): void {
    const isWaiting = this.waits.size > 0 && this.moves.peek().length === 0;
    if (!isWaiting && !this.isSkipped && !this.live.isOver) this.storing ??= this.takeTurn();
  }

  /** The simple policy plays the rest, after any moves that are waiting. */
  async skip(): Promise<void> {
    if (this.isSkipped) return;
    this.isSkipped = true;
    await this.storing;
    if (this.moves.peek().length > 0 && !this.live.isOver) await this.takeTurn();
    this.fight([{ name: CHAIN_COMMANDS.auto, value: 1 }], Number.POSITIVE_INFINITY);
    this.playback.seek(this.known);
    this.playback.setPaused(false);
  }

  private get isEngineOnAuto(): boolean {
    return this.live.read(Bar)?.isAuto === 1;
  }

  private move(hero: string | null, move: ChainMove): boolean {
    if (this.isSkipped || this.hindranceOf(hero)) return false;
    this.moves.value = [...this.moves.value, move];
    this.playback.setPaused(false);
    return true;
  }

  private movesOfAuto(hasPlayerMoved: boolean): ChainMove[] {
    const policy = this.isAuto.peek() ? this.policy.peek() : undefined;
    const isSimple = policy === 'simple';
    if (isSimple !== this.isEngineOnAuto) return [{ name: CHAIN_COMMANDS.auto, value: Number(isSimple) }];
    const chosen = policy === 'look-ahead' && !hasPlayerMoved && chooseChainMove(this.engine, this.live, this.luck);
    return chosen ? [chosen] : [];
  }

  private async takeTurn(): Promise<void> {
    const made = this.moves.peek();
    const moves = [...made, ...this.movesOfAuto(made.length > 0)];
    if (await this.keep(this.live.turn, moves)) {
      this.fight(moves, 1);
      // Taps that came while the turn was being stored belong to the next.
      this.moves.value = this.moves.peek().slice(made.length);
    } else {
      this.playback.setPaused(true);
    }
    this.storing = undefined;
  }

  private fight(moves: readonly ChainMove[], turns: number): void {
    for (const { name, value } of moves) this.live.give(name, value);
    this.live.step(turns);
    if (moves.length > 0) Object.assign(this.replay, makeReplay(this.engine, this.live.file()));
    this.reveal();
  }

  private reveal(): void {
    const { events } = this.live.recording();
    this.known = events.length;
    this.dealt.value = events.length;
  }
}
