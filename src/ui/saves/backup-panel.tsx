import type { JSX } from 'preact';
import type { Session } from './session.ts';

export function BackupPanel(_props: { session: Session }): JSX.Element {
  return <div />;
}
