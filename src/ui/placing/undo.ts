import { useRef } from 'preact/hooks';
import { arrange, formationOf } from '../../game/heroes/party.ts';
import type { Formation } from '../../game/state/save.ts';
import { play } from '../adventure/play.ts';
import type { Session } from '../saves/session.ts';

export interface Undo {
  readonly canUndo: boolean;
  readonly canReset: boolean;
  undo(): unknown;
  /** Back to how the party stood when the screen opened. That can be undone too. */
  reset(): unknown;
}

const isSameFormation = (a: Formation, b: Formation): boolean => JSON.stringify(a) === JSON.stringify(b);

/** It watches the save, so it takes back a change of any kind: a move, a leader, a preset or Scout's best. */
export function useUndo(session: Session): Undo {
  const party = formationOf(session.save.value);
  const { current: history } = useRef([party]);
  const undoing = useRef<Formation>(undefined);
  if (!isSameFormation(party, history[history.length - 1])) {
    if (undoing.current && isSameFormation(party, undoing.current)) history.pop();
    else history.push(party);
    undoing.current = undefined;
  }

  function undo(): unknown {
    undoing.current = history.at(-2);
    return undoing.current && play(session, arrange, undoing.current);
  }

  return {
    canUndo: history.length > 1,
    canReset: !isSameFormation(party, history[0]),
    undo,
    reset: () => play(session, arrange, history[0]),
  };
}
