import type { ComponentChildren, JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Game } from '../../game/index.ts';
import { UNAVAILABLE } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { ItemIcon, itemName } from './item-icon.tsx';

const USES = new Map<string | undefined, Wording>([
  ['loot', { en: 'Sells in a shop', ko: '상점에 파는 전리품' }],
  ['book', { en: 'Trains a hero’s skills', ko: '영웅의 스킬을 올립니다' }],
  ['supplies', { en: 'For camping and scouting', ko: '야영과 정찰에 씁니다' }],
  ['chest', { en: 'Holds a treasure, to be opened at the guild', ko: '길드에서 열면 보물이 나옵니다' }],
  ['hero', { en: 'A new hero joins', ko: '새 영웅이 합류합니다' }],
]);

interface Props {
  readonly game: Game;
  readonly item: string;
  readonly count?: number;
  readonly children?: ComponentChildren;
}

/** The inside of a list's entry, for an item that is no gear. */
export function ItemSummary({ game, item, count, children }: Props): JSX.Element {
  return (
    <>
      <ItemIcon game={game} item={item} />
      <span class="entry-text">
        <b class="entry-name">
          {itemName(game, item, undefined)}
          {count !== undefined && ` ×${count}`}
        </b>
        <span class="entry-note">{say(USES.get(game.wares.find(item)?.kind) ?? UNAVAILABLE)}</span>
        {children}
      </span>
    </>
  );
}
