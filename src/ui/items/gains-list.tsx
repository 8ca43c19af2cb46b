import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gains, Game, Gear, Save } from '../../game/index.ts';
import { Exp, Gems, Gold, heroName, Medals, nameIn, Supplies } from '../adventure/names.tsx';
import { TreasureArt } from '../guild/treasure-art.tsx';
import { say } from '../language.ts';
import './gains-list.css';
import { HeroPortrait } from '../heroes/hero-portrait.tsx';
import { ItemIcon, itemName, rarityColor } from './item-icon.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly gains: Gains;
}

/** Of each sort, until the rest is asked for. */
const SHOWN = { heroes: 3, gear: 4, items: 4 };

const NEW_HERO = { en: 'New hero', ko: '새 영웅' };
const MASTERED = { en: 'First at max level', ko: '첫 최고 레벨' };

/** Pieces of one item and rarity as one entry, the rarest first. */
function stacksOf({ game, save, gains }: Props): Gear[][] {
  const stacks = new Map<string, Gear[]>();
  for (const gear of gains.gear.flatMap((id) => save.gear[id] ?? [])) {
    const key = `${gear.item} ${gear.rarity}`;
    stacks.set(key, [...(stacks.get(key) ?? []), gear]);
  }
  const order = ([{ rarity }]: Gear[]): number => game.content.indexOf('rarities', rarity);
  return [...stacks.values()].sort((a, b) => order(b) - order(a));
}

function Thing({
  game,
  item,
  rarity,
  count,
}: {
  game: Game;
  item: string;
  rarity?: string;
  count: number;
}): JSX.Element {
  return (
    <li>
      <ItemIcon game={game} item={item} rarity={rarity} />
      <span style={{ color: rarityColor(game, rarity) }}>{itemName(game, item, rarity)}</span>
      {count > 1 && <small>×{count}</small>}
    </li>
  );
}

export function GainsList(props: Props): JSX.Element | null {
  const { game, save, gains } = props;
  const [isOpen, setOpen] = useState(false);
  const heroes = [...new Set([...gains.heroes, ...gains.mastered])]
    .filter((id) => save.heroes[id])
    .sort((a, b) => save.heroes[b].grade - save.heroes[a].grade);
  const stacks = stacksOf(props);
  const items = Object.entries(gains.items);
  const treasures = [...new Set(gains.treasures)];
  const money = (
    [
      [Gold, gains.gold],
      [Gems, gains.gems],
      [Supplies, gains.supplies],
      [Medals, gains.medals],
      [Exp, gains.exp],
    ] as const
  ).filter(([, amount]) => amount > 0);
  if (money.length + heroes.length + stacks.length + items.length + treasures.length === 0) return null;

  let folded = 0;
  function first<T>(all: readonly T[], most: number): readonly T[] {
    if (isOpen || all.length <= most + 1) return all;
    folded += all.length - most;
    return all.slice(0, most);
  }
  const shown = {
    heroes: first(heroes, SHOWN.heroes),
    stacks: first(stacks, SHOWN.gear),
    items: first(items, SHOWN.items),
    treasures: first(treasures, SHOWN.items),
  };

  return (
    <ul class={isOpen ? 'gains is-open' : 'gains'} aria-label={say({ en: 'Gains', ko: '획득' })}>
      {money.map(([Chip, amount], index) => (
        <li key={index} class="gains-plain">
          <Chip amount={amount} />
        </li>
      ))}
      {shown.heroes.map((id) => (
        <li key={id} class="gains-hero">
          <span class="gains-face">
            <HeroPortrait game={game} hero={save.heroes[id]} />
          </span>
          <span>
            {heroName(game, save.heroes[id])}
            <small>{`★${save.heroes[id].grade} · ${say(gains.mastered.includes(id) ? MASTERED : NEW_HERO)}`}</small>
          </span>
        </li>
      ))}
      {shown.stacks.map(([{ item, rarity }, ...others]) => (
        <Thing key={`${item} ${rarity}`} game={game} item={item} rarity={rarity} count={others.length + 1} />
      ))}
      {shown.items.map(([item, count]) => (
        <Thing key={item} game={game} item={item} count={count} />
      ))}
      {shown.treasures.map((id) => {
        const count = gains.treasures.filter((each) => each === id).length;
        return (
          <li key={id} class="gains-hero">
            <TreasureArt id={id} />
            {nameIn(game, 'treasures', id)}
            <small>{say({ en: 'Treasure', ko: '보물' }) + (count > 1 ? ` ×${count}` : '')}</small>
          </li>
        );
      })}
      {(folded > 0 || isOpen) && (
        <li class="gains-plain">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen
              ? say({ en: 'Show fewer', ko: '접기' })
              : say({ en: '{folded} more', ko: '{folded}개 더 보기' }, { folded })}
          </button>
        </li>
      )}
    </ul>
  );
}
