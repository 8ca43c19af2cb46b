import { Cell, Roster } from '../../combat/components.ts';
import { whole } from '../../content/values.ts';
import { defineBattleComponent, defineComponent, field, forMods, planes, state } from '../../ecs/storage/component.ts';
import { CELLS } from './cells.ts';

/** The combat layer's `Cell`, as battle files give it on the grid. */
export const Position = defineComponent(
  Cell.name,
  { cell: field(whole(1, CELLS), { required: true, about: '1 to 3 are the front column, top to bottom' }) },
  { always: true },
);

/** The combat layer's `Roster`, and who stands on which cell. */
export const Board = defineBattleComponent(Roster.name, {
  ...Roster.columns,
  /** Cells in use: nine bits for the heroes, then nine for the enemies. None in a battle of another mode. */
  occupied: forMods(state()),
  /** The unit on each occupied cell, by side and cell. Cell 0 always holds NONE. */
  occupant: planes(2 * (CELLS + 1)),
});
