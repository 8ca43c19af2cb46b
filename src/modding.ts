/** Everything that a mod can import. The bundled mods import nothing else. */

export { hasComponent } from 'bitecs';
export { namedColumns } from './content/core-tables.ts';
export { type Complain, defineTable, type Row, type TableDefinition, type Tables } from './content/table.ts';
export {
  choice,
  decimal,
  flag,
  leveledReference,
  listOf,
  optional,
  type RecordOf,
  record,
  reference,
  type StoredType,
  text,
  type ValueType,
  whole,
  word,
} from './content/values.ts';
export {
  type ColumnDefinition,
  type ComponentDefinition,
  defineBattleComponent,
  defineComponent,
  field,
  holdsUnit,
  realState,
  rule,
  type Store,
  scratch,
  state,
  stateList,
} from './ecs/component.ts';
export {
  ATTACK,
  Battle,
  Board,
  DEFEAT,
  DIRECT,
  DRAW,
  Element,
  Fortune,
  Health,
  Hit,
  Loot,
  MELEE_ROLE,
  MOST_HP,
  MOST_STAT,
  Position,
  Reward,
  ROLES,
  Rules,
  STRIKE,
  Stats,
  Tally,
  Turn,
  UNDECIDED,
  VICTORY,
} from './ecs/components.ts';
export { Died, Dropped, Healed, Moved, RoundStarted, Struck, Summoned, TurnStarted } from './ecs/core-events.ts';
export {
  type BattleEvent,
  defineEvent,
  type EventDefinition,
  type EventOf,
  isEvent,
} from './ecs/events.ts';
export {
  CELLS,
  cellAt,
  columnOf,
  ENEMIES,
  HEROES,
  lowestBit,
  NONE,
  opposite,
  rowOf,
  SIDE_NAMES,
  slotsOfSide,
  withoutLowestBit,
} from './ecs/grid.ts';
export { percentOf } from './ecs/math.ts';
export {
  defineActions,
  defineEffect,
  defineMod,
  defineSystem,
  type EffectDefinition,
  type EffectSettings,
  type Mod,
  type RunList,
  type SystemDefinition,
} from './ecs/mod.ts';
export type { Moment } from './ecs/moments.ts';
export { query } from './ecs/query.ts';
export { defineStream, type Stream } from './ecs/random.ts';
export { inProportion, type Template } from './ecs/summons.ts';
export { fillIn, inLanguage, type Language, type Wording } from './ecs/wording.ts';
export type { World } from './ecs/world.ts';
export { targetCell } from './systems/targeting.ts';
