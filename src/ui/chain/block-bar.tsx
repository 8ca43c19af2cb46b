import { Asterisk } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BattleProps, BattleView } from '../../client-api.ts';
import { say } from '../../client-api.ts';
import { BAR_LENGTH } from '../../mods/chain/groups.ts';
import { type BarState, type Block, barAt } from './bar-state.ts';
import { BlockButton, BlockTip } from './block.tsx';
import './blocks.css';
import './overlays.css';
import { FollowUp } from './follow-up.tsx';
import { tintOf } from './looks.tsx';

/** What a player adds to a bar. Without it, the bar only repeats the events. */
interface Hands {
  readonly bar: BarState;
  readonly suggested: readonly Block[];
  canAct(hero: string | null): boolean;
  tap(block: number): void;
  followUp(): void;
  /** Told when a long press begins and ends. */
  onHold(isHeld: boolean): void;
}

interface BlockBarProps {
  readonly view: BattleView;
  readonly hands?: Hands;
  /** Shown above the bar. */
  readonly children?: ComponentChildren;
}

const PLACES = Array.from({ length: BAR_LENGTH }, (_, place) => place);

/** The blocks that left most recently, each where it was, so that it can burst there. */
function useDeparted(blocks: readonly Block[]): readonly (Block & { place: number })[] {
  const seen = useRef({ blocks, departed: [] as (Block & { place: number })[] }).current;
  const isGone = ({ id }: Block): boolean => !blocks.some((block) => block.id === id);
  const placed = seen.blocks.map((block, place) => ({ ...block, place }));
  seen.departed = [...seen.departed, ...placed].filter(isGone).slice(-BAR_LENGTH);
  seen.blocks = blocks;
  return seen.departed;
}

export function BlockBar({ view, hands, children }: BlockBarProps): JSX.Element | null {
  const { replay, playback } = view;
  const { blocks, gauge, offer } = hands?.bar ?? barAt(replay.events, playback.state.played);
  const departed = useDeparted(blocks);
  const [explaining, explain] = useState<{ block: number; isHeld?: boolean }>();
  const explained = blocks.find(({ id }) => id === explaining?.block);
  const isHeld = explained !== undefined && explaining?.isHeld === true;
  useEffect(() => hands?.onHold(isHeld), [isHeld]);

  // The first Tab then reaches a block.
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hands) row.current?.focus({ preventScroll: true });
  }, []);

  // The result card needs the room.
  if (playback.isOver && !hands) return null;
  const fullGauge = Number(replay.rules.chainGauge) || 1;
  const support = say({ en: 'Support', ko: '지원' });
  return (
    <section class="block-bar" aria-label={say({ en: 'Blocks', ko: '블록' })}>
      <div class="above-bar">
        <div class="bar-notes">
          {explained && <BlockTip view={view} block={explained} />}
          {children}
        </div>
        {offer && !playback.isOver && <FollowUp view={view} offer={offer} onTake={hands?.followUp} />}
      </div>
      <label class="support-gauge" data-full={gauge >= fullGauge}>
        {support}
        <progress max={fullGauge} value={gauge} />
        <Asterisk size="1.2em" aria-hidden="true" />
      </label>
      <div class="blocks" ref={row} tabIndex={-1} data-repeats>
        {PLACES.map((place) => (
          <span key={`slot ${place}`} class="block-slot" aria-hidden="true">
            {hands && <kbd>{place + 1}</kbd>}
          </span>
        ))}
        {blocks.map((block, place) => (
          <BlockButton
            key={block.id}
            view={view}
            blocks={blocks}
            place={place}
            isExplained={block === explained}
            isSuggested={hands?.suggested.includes(block) ?? false}
            canAct={hands?.canAct}
            onTap={hands?.tap}
            onExplain={explain}
          />
        ))}
        {departed.map(({ id, hero, place }) => (
          <i key={`gone ${id}`} class="block-burst" style={{ ...tintOf(view, hero), '--place': place }} />
        ))}
      </div>
    </section>
  );
}

/** In a replay, the bar only repeats the events. */
export function ReplayedBar({ view, steering }: BattleProps): JSX.Element | null {
  return view.replay.rules.chain === true && !steering ? <BlockBar view={view} /> : null;
}
