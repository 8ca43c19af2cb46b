import type { Steering } from '../../client-api.ts';
import { type BattleEvent, Died, Healed, isEvent, type Row, Struck, TurnStarted } from '../../mod-api.ts';
import { Broke, Bumped, Flicked, Jolted, Shot, Slid, Splashed, TacticUsed } from '../../slingshot/battle/events.ts';
import type { Point } from '../../slingshot/field/shapes.ts';
import type { Picture } from './picture.ts';

export interface Fate {
  /** From where it stands to where it ends. */
  readonly path: Point[];
  /** Below 0 for healing. */
  damage: number;
  isCritical: boolean;
  falls: boolean;
}

/** What a flick would do, as the engine's own trial of it went. */
export interface Preview {
  readonly fates: ReadonlyMap<string, Fate>;
  readonly contacts: readonly Point[];
  readonly shot?: Point;
  readonly splash?: Point & { readonly radius: number };
  /** Where obstacles that move would end, by their positions in the ground. */
  readonly moved: ReadonlyMap<number, Point>;
  readonly broken: readonly number[];
}

/** The events of the open turn, if it were answered so. With no answer, the AI gives one. */
function eventsIf({ engine, live, events }: Steering, answer?: Row): readonly BattleEvent[] {
  const trial = engine.resume(live.snapshot());
  trial.answer(answer);
  return trial.recording().events.slice(events.length);
}

/** The AI's flick, written out, so that it is stored and never has to be thought of again. */
export function flickOfAi(steering: Steering): Row {
  const events = eventsIf(steering);
  const { dx = 0, dy = 0, march = false } = events.find((event) => isEvent(event, Flicked)) ?? {};
  const skill = events.some((event) => isEvent(event, TacticUsed));
  const unit = events.find((event) => isEvent(event, TurnStarted))?.unit;
  return { unit, dx, dy, ...(march && { march }), ...(skill && { skill }) };
}

export function previewOf(steering: Steering, { tokens }: Picture, answer: Row): Preview {
  const events = eventsIf(steering, { ...answer, trial: true });
  const fates = new Map<string, Fate>();

  function fateOf(id: string | null): Fate {
    const start = tokens.get(id ?? '');
    const fate = fates.get(id ?? '') ?? { path: start ? [start] : [], damage: 0, isCritical: false, falls: false };
    if (start) fates.set(start.id, fate);
    return fate;
  }

  for (const event of events) {
    if (isEvent(event, Slid)) fateOf(event.unit).path.push(event);
    if (isEvent(event, Healed)) fateOf(event.unit).damage -= event.amount;
    if (isEvent(event, Died)) fateOf(event.unit).falls = true;
    if (!isEvent(event, Struck)) continue;
    fateOf(event.target).damage += event.damage - event.absorbed;
    fateOf(event.target).isCritical ||= event.critical;
  }
  return {
    fates,
    contacts: events.filter((event) => isEvent(event, Bumped)),
    shot: events.find((event) => isEvent(event, Shot)),
    splash: events.find((event) => isEvent(event, Splashed)),
    moved: new Map(events.filter((event) => isEvent(event, Jolted)).map((event) => [event.patch, event])),
    broken: events.filter((event) => isEvent(event, Broke)).map(({ patch }) => patch),
  };
}
