import { type BattleEvent, Died, isEvent, RoundStarted, Struck, TurnStarted } from '../../mod-api.ts';
import { Bumped, Flicked, Jolted, Sank, Shot, Slid, Splashed, TacticUsed } from '../../slingshot/battle/events.ts';
import { distanceBetween, type Point } from '../../slingshot/field/shapes.ts';
import { glideOf } from './glides.ts';

export const SECONDS = { windUp: 0.32, arrow: 0.035, cast: 0.34, sink: 0.4, hit: 0.07, aside: 0.04, rest: 0.3 };

interface Show {
  readonly replay: {
    readonly events: readonly BattleEvent[];
    readonly eventTypes: readonly { readonly name: string; readonly line?: unknown }[];
  };
  /** Of a unit or a patch, before the event. */
  placeOf(id: unknown): Point;
  /** The player's own pull is then the wind-up. */
  isFlickedByHand(id: string): boolean;
}

/** Whether an event comes after a contact, and before anything has moved on from it. */
function isAtContact(events: readonly BattleEvent[], position: number): boolean {
  const motions = [Bumped, Slid, Jolted, TurnStarted];
  const last = events.slice(0, position).findLast((event) => motions.some(({ name }) => event.type === name));
  return last !== undefined && isEvent(last, Bumped);
}

/** The seconds that an event takes, or nothing to leave that to its timeline. */
export function paceOf(event: BattleEvent, position: number, show: Show): number | undefined {
  const { replay, placeOf } = show;
  if (isEvent(event, Slid)) {
    // A bounce, and a blast's throws, go on while the next unit moves.
    const next = replay.events[position + 1];
    const isAlongside = next && isEvent(next, Slid) && next.unit !== event.unit;
    return isAlongside ? 0 : glideOf(placeOf(event.unit), event, event.left).seconds;
  }
  if (isEvent(event, Jolted)) return glideOf(placeOf(event.patch), event).seconds;
  if (isEvent(event, Shot)) return SECONDS.arrow * distanceBetween(placeOf(event.unit), event);
  if (isEvent(event, Splashed)) return SECONDS.cast;
  if (isEvent(event, Sank)) return SECONDS.sink;
  if (isEvent(event, Flicked)) return show.isFlickedByHand(String(event.unit)) ? 0 : SECONDS.windUp;
  // A hero must leave the finger at once.
  if (isEvent(event, TacticUsed) && show.isFlickedByHand(String(event.unit))) return 0;
  if (isEvent(event, Died) || isEvent(event, RoundStarted) || event.type.startsWith('slingshot:')) return undefined;
  // Every blow of a contact lands within its one brief stop, or the unit that was struck would hang there before flying.
  if (isAtContact(replay.events, position)) return 0;
  if (isEvent(event, Struck)) return SECONDS.hit;
  return replay.eventTypes.some(({ name, line }) => name === event.type && line) ? SECONDS.aside : undefined;
}
