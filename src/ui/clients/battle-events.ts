import type { BattleEvent, EventDefinition, EventFields, EventOf } from '../../ecs/events/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import { createTimelines } from '../../render/timelines.ts';
import type { BattleView } from '../battle/view.ts';

/** The events of one kind that the picture has shown so far. With `unit`, only those whose `unit` field names it. */
export function eventsShown<Fields extends EventFields>(
  { replay, playback }: BattleView,
  kind: EventDefinition<Fields>,
  unit?: string,
): EventOf<EventDefinition<Fields>>[] {
  return replay.events
    .slice(0, playback.state.played)
    .filter((event) => isEvent(event, kind) && (unit === undefined || event.unit === unit)) as EventOf<
    EventDefinition<Fields>
  >[];
}

/** About how long it takes to show these events at the usual speed. */
export function secondsToShow({ content, replay }: BattleView, events: readonly BattleEvent[]): number {
  const actionFor = createTimelines(content, replay);
  return events.reduce((sum, event) => sum + Math.max(0, ...actionFor(event).cues.map(({ at }) => at)), 0);
}
