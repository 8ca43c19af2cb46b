import type { GameAction } from '../../game/activities/activity.ts';
import { asAction } from '../../game/activities/draft.ts';
import { ProgressView } from '../../game/activities/progress.ts';
import type { Action } from '../../game/state/action.ts';
import { play } from '../adventure/play.ts';
import type { Session } from '../saves/session.ts';
import type { GameProps } from './client.ts';

const actions = new WeakMap<object, unknown>();

/** The same for the same action, so that `play` can tell when it is asked twice. */
function storedAction<Arguments extends unknown[]>(action: GameAction<Arguments>): Action<Arguments> {
  if (!actions.has(action)) actions.set(action, asAction(action));
  return actions.get(action) as Action<Arguments>;
}

/** A component that calls this is redrawn when the save changes. */
export function gamePropsOf(session: Session): GameProps {
  return {
    session,
    progress: new ProgressView(session.game, session.save.value),
    act: async (action, ...rest) => (await play(session, storedAction(action), ...rest)) !== undefined,
  };
}
