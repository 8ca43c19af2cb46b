import type { JSX } from 'preact';
import type { Game, Session } from './session.ts';

export function SaveGate(_props: { game: Game; children: (session: Session) => JSX.Element }): JSX.Element {
  return <main />;
}
