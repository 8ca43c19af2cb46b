import { Coins, Gem, type LucideIcon, Medal, Sparkles, Star, Tent } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { type Bonus, type Game, type Hero, type Region, STARS } from '../../game/index.ts';
import type { Look } from '../../render/contracts.ts';
import { lookOf } from '../../render/figures/look.ts';
import { language, say } from '../language.ts';

type HeroKind = Pick<Hero, 'class' | 'palette' | 'grade'>;

/** A row's name in the current language, or its id if today's tables lack it. */
export function nameIn(game: Game, table: string, id: string): string {
  return say(game.content.nameOf(table, id) ?? { en: id });
}

export function townName({ id, town, townKo }: Region): string {
  return say({ en: town ?? id, ko: townKo });
}

/** A named hero goes by the name of their palette alone, and a starter by their own. */
export function heroName(game: Game, hero: Pick<Hero, 'class' | 'palette' | 'character'>): string {
  const palette = nameIn(game, 'palettes', hero.palette);
  if (game.legends.find(hero.palette)) return palette;
  const character = game.cast.find(hero.character ?? '');
  return character ? nameIn(game, 'cast', character.id) : `${palette} ${nameIn(game, 'heroes', hero.class)}`;
}

export function lookOfHero(game: Game, { class: unit, palette, grade }: HeroKind): Look {
  const fields = { ...game.classes.find(unit), palette, grade };
  return lookOf(game.content, { id: unit, unit, side: 'heroes', kind: 'listed', fields });
}

export function bonusText(game: Game, { bonus, amount }: Bonus): string {
  return say(game.content.nameOf('bonuses', bonus) ?? { en: `${bonus} +{amount}` }, { amount });
}

interface AmountProps {
  readonly amount: number;
  /** Such as `+`. */
  readonly sign?: string;
}

function chip(Icon: LucideIcon, color: string, name: Wording): (props: AmountProps) => JSX.Element {
  return ({ amount, sign = '' }) => (
    <span class="amount" title={say(name)}>
      <Icon size="1.1em" color={color} role="img" aria-label={say(name)} />
      {sign + amount.toLocaleString(language.value)}
    </span>
  );
}

export const Gold = chip(Coins, '#ffcf4d', { en: 'Gold', ko: '골드' });
export const Gems = chip(Gem, '#7fe3ff', { en: 'Gems', ko: '보석' });
export const Supplies = chip(Tent, '#9be08a', { en: 'Supplies', ko: '보급품' });
export const Medals = chip(Medal, '#ffa86b', { en: 'Medals', ko: '메달' });
export const Exp = chip(Sparkles, '#c9a6ff', { en: 'Experience', ko: '경험치' });

/** A row of `of` stars with `amount` of them lit. */
export function Stars({ amount, of = Object.keys(STARS).length }: { amount: number; of?: number }): JSX.Element {
  const label = say({ en: '{amount} of {of} stars', ko: '별 {of}개 중 {amount}개' }, { amount, of });
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <Star
          key={index}
          size="1em"
          color={index < amount ? '#ffcf4d' : '#8d86c4'}
          fill={index < amount ? '#ffcf4d' : 'none'}
        />
      ))}
    </span>
  );
}
