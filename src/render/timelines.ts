import { ATTACK, DIRECT } from '../combat/components.ts';
import { Struck } from '../combat/events.ts';
import type { Tables } from '../content/table.ts';
import type { RecordOf } from '../content/values.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { readSpot } from '../modes/grid/cells.ts';
import { cuesTable } from '../mods/presentation.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import type { Place } from './battle-state.ts';

export type Cue = RecordOf<typeof cuesTable.columns>;

/** How one event is acted out. */
export interface Action {
  readonly cues: readonly Cue[];
  /** Played from the moment at which the event takes effect. */
  readonly cuesOnLanding: readonly Cue[];
  readonly actor: string | null;
  readonly target: string | null;
  /** Where its effects play, in place of on a unit. */
  readonly place?: Place;
}

/** Returns a function that finds an event's timeline in the cues table, most specific id first. `MODE/ID` comes before `ID`. */
export function createTimelines(tables: Tables, replay: Replay): (event: BattleEvent) => Action {
  const timelines = new Map<string, Cue[]>();
  for (const cue of tables.rows(cuesTable)) timelines.set(cue.id, [...(timelines.get(cue.id) ?? []), cue]);
  const firstOf = (...ids: string[]): Cue[] | undefined =>
    ids.map((id) => timelines.get(`${replay.mode}/${id}`) ?? timelines.get(id)).find(Boolean);

  return (event) => {
    if (isEvent(event, Struck)) {
      const { source, target, kind, cause, missed, critical } = event;
      const role = replay.combatants.find(({ id }) => id === source)?.fields.role;
      const usual = kind === DIRECT ? 'direct' : 'strike';
      const landed = critical ? 'critical' : 'hit';
      const cues = firstOf(kind === ATTACK ? `attack:${role}` : `hit:${cause}`, usual) ?? [];
      return { cues, cuesOnLanding: firstOf(missed ? 'miss' : landed) ?? [], actor: source, target };
    }
    const { fields = {}, line, visual } = replay.eventTypes.find(({ name }) => name === event.type) ?? {};
    const valuesOf = (kind: string): BattleEvent[string][] =>
      Object.keys(fields).flatMap((key) => (fields[key] === kind ? [event[key]] : []));
    const [actor = null, target = actor] = valuesOf('unit') as (string | null)[];
    const own = firstOf(...valuesOf('label').map((label) => `${event.type}:${label}`), event.type);
    // The row for any other event is a pattern: its effect stands for the event's own visual.
    const fallback = (line || visual ? (firstOf('other') ?? []) : []).flatMap((cue) => {
      if (cue.cue !== 'effect') return [cue];
      return visual ? [{ ...cue, name: visual.shape, color: visual.color }] : [];
    });
    return { cues: own ?? fallback, cuesOnLanding: [], actor, target, place: readSpot(valuesOf('spot')[0]) };
  };
}
