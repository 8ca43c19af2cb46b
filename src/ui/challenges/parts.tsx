import { Hourglass } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { newHero } from '../../game/heroes/heroes.ts';
import { type Game, timeToReset } from '../../game/index.ts';
import type { Prize } from '../../game/long-game.ts';
import { dayOf, MINUTE } from '../../game/state/calendar.ts';
import { now } from '../adventure/clock.ts';
import { Exp, Gems, Gold, heroName, Medals, nameIn } from '../adventure/names.tsx';
import { Face } from '../heroes/hero-summary.tsx';
import { ItemIcon } from '../items/item-icon.tsx';
import { language, say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import '../parts/entries.css';
import './parts.css';

const RESETS = {
  day: { en: 'New day in {time}', ko: '{time} 뒤 초기화' },
  week: { en: 'New week in {time}', ko: '{time} 뒤 주간 초기화' },
};

const TOO_EARLY = {
  en: 'This device’s date is before your game began.',
  ko: '기기의 날짜가 게임을 시작한 날보다 이릅니다.',
};

export const numberText = (value: number): string => value.toLocaleString(language.value);

/** In its two largest units, rounded up to the minute. */
export function durationText(milliseconds: number): string {
  const total = Math.ceil(milliseconds / MINUTE);
  const units = { days: Math.floor(total / (24 * 60)), hours: Math.floor(total / 60) % 24, minutes: total % 60 };
  if (units.days > 0) return say({ en: '{days}d {hours}h', ko: '{days}일 {hours}시간' }, units);
  if (units.hours === 0) return say({ en: '{minutes}m', ko: '{minutes}분' }, units);
  if (units.minutes === 0) return say({ en: '{hours}h', ko: '{hours}시간' }, units);
  return say({ en: '{hours}h {minutes}m', ko: '{hours}시간 {minutes}분' }, units);
}

export function Countdown({ session, to }: { session: Session; to: keyof typeof RESETS }): JSX.Element {
  const save = session.save.value;
  const isEarly = dayOf(now()) < (save.firstDay ?? 0);
  return (
    <span class="countdown">
      <Hourglass size="1em" aria-hidden="true" />
      {say(RESETS[to], { time: durationText(timeToReset(save, now())[to]) })}
      {isEarly && ` · ${say(TOO_EARLY)}`}
    </span>
  );
}

/** It pictures a count that stands beside it as text. */
export function Pips({ lit, of }: { lit: number; of: number }): JSX.Element {
  return (
    <span class="pips">
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-lit={index < lit} />
      ))}
    </span>
  );
}

/** A prize that is still to be won. */
export function PrizeChips({ game, prize }: { game: Game; prize: Prize }): JSX.Element {
  const { gold = 0, exp = 0, gems = 0, medals = 0, items = [] } = prize;
  const legend = prize.legend === undefined ? undefined : game.legends.find(prize.legend);
  return (
    <span class="prize-chips">
      {gold > 0 && <Gold amount={gold} />}
      {exp > 0 && <Exp amount={exp} />}
      {gems > 0 && <Gems amount={gems} />}
      {medals > 0 && <Medals amount={medals} />}
      {[...new Set(items)].map((item) => {
        const count = items.filter((each) => each === item).length;
        return (
          <span key={item} class="amount">
            <ItemIcon game={game} item={item} />
            {nameIn(game, 'items', item) + (count > 1 ? ` ×${count}` : '')}
          </span>
        );
      })}
      {legend && (
        <span class="amount is-legend">
          <Face game={game} hero={newHero(legend)} />
          {`${heroName(game, legend)} ★${legend.grade}`}
        </span>
      )}
    </span>
  );
}

interface ButtonProps {
  readonly class?: string;
  /** It looks unavailable but can still be pressed, so that the game can say why not. */
  readonly isOff?: boolean;
  readonly label?: string;
  onClick(): unknown;
  readonly children: ComponentChildren;
}

export function ActionButton({ class: kind = 'primary', isOff, label, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} aria-disabled={isOff} onClick={onClick}>
      {label && <span class="visually-hidden">{`${label} `}</span>}
      {children}
    </button>
  );
}

/** A list that scrolls, which a keyboard can do too where it holds no button. */
export function Scroller({
  name,
  class: kind = '',
  children,
}: {
  name: Wording;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`panel-scroll ${kind}`} aria-label={say(name)} tabIndex={0}>
      {children}
    </section>
  );
}
