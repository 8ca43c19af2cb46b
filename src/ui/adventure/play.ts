import { type Game, Refused, type Save } from '../../game/index.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

export { toast };

/** Runs an action of the game and stores its save. A refusal is shown as a toast, and gives `undefined`. */
export async function play<Arguments extends unknown[]>(
  session: Session,
  action: (game: Game, save: Save, ...rest: Arguments) => Save,
  ...rest: Arguments
): Promise<Save | undefined> {
  try {
    return await session.update((save) => action(session.game, save, ...rest));
  } catch (error) {
    toast(error instanceof Refused ? say(error.reason) : String(error));
    if (!(error instanceof Refused)) console.error(error);
    return undefined;
  }
}
