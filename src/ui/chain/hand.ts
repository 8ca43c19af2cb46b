import type { Steering } from '../../client-api.ts';
import { Bar } from '../../mods/chain/components.ts';
import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import { chooseChainMove } from '../../sim/live/look-ahead.ts';
import type { BarState } from './bar-state.ts';
import { barAt, chainAt, hindranceOf } from './bar-state.ts';

export type Policy = 'simple' | 'look-ahead';

/** The player's side of chain mode. Moves wait for the next turn, and the bar shows them as if they were made. */
export class ChainHand {
  private readonly luck = crypto.getRandomValues(new Uint32Array(1))[0];

  constructor(private readonly steering: Steering) {
    if (this.isEngineOnAuto) steering.isAuto = true;
  }

  /** The bar is ahead of the picture: it is as the latest turn left it, so that a tap casts the chain that it shows. */
  get bar(): BarState {
    const { events, given } = this.steering;
    let bar = barAt(events, events.length);
    for (const { name, value } of given) {
      const place = name === CHAIN_COMMANDS.tap ? bar.blocks.findIndex(({ id }) => id === value) : -1;
      const spent = place < 0 ? [] : chainAt(bar.blocks, place).spent;
      const offer = name === CHAIN_COMMANDS.followUp ? undefined : bar.offer;
      bar = { ...bar, offer, blocks: bar.blocks.filter((block) => !spent.includes(block)) };
    }
    return bar;
  }

  /** False if a status keeps the hero from casting before the next turn, even if the picture has yet to show it. */
  canAct = (hero: string | null): boolean =>
    hindranceOf(this.steering.engine.content, this.steering.latest, hero) === undefined;

  /** Returns the length of the chain, or 0 if the block is gone or its hero cannot act. */
  tap(block: number): number {
    const { blocks } = this.bar;
    const place = blocks.findIndex(({ id }) => id === block);
    if (place < 0) return 0;
    const { spent, hero } = chainAt(blocks, place);
    return this.canAct(hero) && this.steering.give(CHAIN_COMMANDS.tap, block) ? spent.length : 0;
  }

  /** False if none is offered, or its hero cannot act. */
  followUp(): boolean {
    const { offer } = this.bar;
    return offer !== undefined && this.canAct(offer.hero) && this.steering.give(CHAIN_COMMANDS.followUp, 0);
  }

  /** Call it before each turn. The simple policy is the engine's own, and has only to be switched. */
  playAuto(policy: Policy): void {
    const { engine, live, given, isAuto, give } = this.steering;
    const isSimple = isAuto && policy === 'simple';
    if (isSimple !== this.isEngineOnAuto) {
      give(CHAIN_COMMANDS.auto, Number(isSimple));
    } else if (isAuto && !isSimple && given.length === 0) {
      const chosen = chooseChainMove(engine, live, this.luck);
      if (chosen) give(chosen.name, chosen.value);
    }
  }

  private get isEngineOnAuto(): boolean {
    return this.steering.live.read(Bar)?.isAuto === 1;
  }
}
