import { type Game, Refused, type Save } from '../../game/index.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

export { toast };

/** The actions that wait for their saves to be stored, with their arguments. */
const underWay = new Set<readonly unknown[]>();

/**
 * Runs an action of the game and stores its save. A refusal is shown as a toast, and gives `undefined`. So does, in
 * silence, the same action again while slow storage has yet to show the first.
 */
export async function play<Arguments extends unknown[]>(
  session: Session,
  action: (game: Game, save: Save, ...rest: Arguments) => Save,
  ...rest: Arguments
): Promise<Save | undefined> {
  const order = [action, ...rest];
  if (
    [...underWay].some((other) => other.length === order.length && other.every((part, index) => part === order[index]))
  )
    return undefined;
  underWay.add(order);
  try {
    return await session.update((save) => action(session.game, save, ...rest));
  } catch (error) {
    reportFailure(error);
    return undefined;
  } finally {
    underWay.delete(order);
  }
}

export function reportFailure(error: unknown): void {
  toast(error instanceof Refused ? say(error.reason) : String(error));
  if (!(error instanceof Refused)) console.error(error);
}
