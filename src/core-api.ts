/** What the engine offers to mods. The bundled mods reach the engine only through this file. */

export { hasComponent } from 'bitecs';
export {
  ATTACK,
  Battle,
  Cell,
  DEFEAT,
  DIRECT,
  DRAW,
  Element,
  Fortune,
  Healing,
  Health,
  Hit,
  Loot,
  MELEE_ROLE,
  MOST_HP,
  MOST_STAT,
  Presence,
  Reward,
  ROLES,
  Roster,
  Rules,
  STRIKE,
  Stats,
  Tally,
  Turn,
  UNDECIDED,
  VICTORY,
} from './combat/components.ts';
export {
  Died,
  Dropped,
  Healed,
  Moved,
  RoundStarted,
  Struck,
  Summoned,
  TurnPlanned,
  TurnStarted,
} from './combat/events.ts';
export { type Area, defineMode, type ListedUnit, type Space } from './combat/mode.ts';
export { ENEMIES, EVERYONE, HEROES, opposite, SIDE_NAMES, sideMask } from './combat/sides.ts';
export { inProportion, type Template } from './combat/summons.ts';
export type { Content } from './content/content.ts';
export { namedColumns } from './content/core-tables.ts';
export { unknownName } from './content/problems.ts';
export { type Complain, defineTable, type Row, rowsOf, type TableDefinition, type Tables } from './content/table.ts';
export {
  choice,
  decimal,
  flag,
  leveledReference,
  listOf,
  mapOf,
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
export { fillIn, inLanguage, type Language, type Wording } from './content/wording.ts';
export { hasBit, int32, lowestBit, withoutLowestBit, zeroUnless } from './ecs/bits.ts';
export { type BattleEntity, type HitEntity, NONE, type UnitEntity } from './ecs/entity.ts';
export type { EventFields } from './ecs/events/events.ts';
export {
  type BattleEvent,
  defineEvent,
  type EventDefinition,
  type EventOf,
  isEvent,
} from './ecs/events/events.ts';
export type { Derived } from './ecs/loading/editions.ts';
export { percentOf } from './ecs/math.ts';
export type { CommandDefinition, ModeDefinition } from './ecs/mods/mod.ts';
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
} from './ecs/mods/mod.ts';
export { defineStream, type Stream } from './ecs/mods/random.ts';
export type { World } from './ecs/mods/world.ts';
export { compiledApart } from './ecs/schedule/apart.ts';
export type { Moment } from './ecs/schedule/moments.ts';
export {
  type ColumnDefinition,
  type ComponentDefinition,
  defineBattleComponent,
  defineComponent,
  field,
  holdsUnit,
  joinLists,
  type ListColumn,
  placesIn,
  realList,
  realState,
  rule,
  type Store,
  scratch,
  state,
  stateList,
} from './ecs/storage/component.ts';
export { keepIf } from './ecs/storage/entity-list.ts';
export type { UnitQuery } from './ecs/storage/query.ts';
export { query } from './ecs/storage/query.ts';
export { CELLS, cellAt, columnOf, rowOf, slotsOfSide, spotOf } from './modes/grid/cells.ts';
export { Board, Position } from './modes/grid/components.ts';
export type { Direction } from './modes/grid/members.ts';
export { targetCell } from './modes/grid/reach.ts';
export { createDamageEstimate } from './systems/damage.ts';
export { type TurnPolicy, turnOrderSystem } from './systems/turn-order.ts';
