import { defineMod, defineSystem } from '../mod-api.ts';
import { Ground, Minds, Order, Slips, Standing } from './battle/components.ts';
import { Deployed, EVENTS } from './battle/events.ts';
import { mode } from './battle/mode.ts';
import { Rulebook } from './battle/rulebook.ts';
import { Survey } from './battle/survey.ts';
import { FlickQuestion, TURN_SYSTEMS } from './battle/turn.ts';
import { Umpires } from './battle/umpire.ts';
import { MODE } from './tables.ts';

/** Logs where each unit starts, so that a replay needs nothing but its events to follow them. */
const deploy = defineSystem({
  name: 'slingshot-deploy',
  at: 'enter',
  before: 'status-start',
  each(world) {
    const { x, y, troop, tactic } = world.use(Standing);
    const book = world.use(Rulebook);
    const emit = world.use(Deployed);
    const noLabel = world.label('');
    return (unit) => {
      if (!world.isLogging()) return;
      const { labels, troops, tactics } = book.current;
      const labelOf = (row: object): number => labels.get(row) ?? noLabel;
      emit(world.battleOf(unit), {
        unit,
        troop: labelOf(troops[troop[unit] - 1]),
        tactic: labelOf(tactics[tactic[unit] - 1]),
        x: x[unit],
        y: y[unit],
      });
    };
  },
});

/** A battle on an open field, in which units are flicked at each other. */
export const slingshot = defineMod({
  name: MODE,
  version: '1',
  requires: ['commands', 'skills', 'slingshot-tables'],
  components: [Standing, Ground, Minds, Order],
  systems: [deploy, ...TURN_SYSTEMS],
  events: EVENTS,
  streams: [Slips],
  actions: [Rulebook, Survey, Umpires],
  commands: [FlickQuestion],
  modes: [mode],
});
