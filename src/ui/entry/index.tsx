import type { JSX } from 'preact';
import { lazy } from '../parts/lazy.tsx';
import type { EntryProps } from './entry-bar.tsx';

const EntryBar = lazy(async () => (await import('./entry-bar.tsx')).EntryBar);

/** Stamina and tickets. A game that has neither fetches none of their screens. */
export function Entry(props: EntryProps): JSX.Element | null {
  const { staminaCap, ticketsCap } = props.session.game.settings;
  return staminaCap + ticketsCap > 0 ? <EntryBar {...props} /> : null;
}
