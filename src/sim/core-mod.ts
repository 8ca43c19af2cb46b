import {
  Battle,
  Element,
  Fortune,
  Healing,
  Health,
  Hit,
  Loot,
  Presence,
  Reward,
  Rules,
  Stats,
  Tally,
  Turn,
} from '../combat/components.ts';
import { CORE_EVENTS } from '../combat/events.ts';
import { Queue } from '../combat/hit-queue.ts';
import { Mode } from '../combat/mode.ts';
import type { CoreRules } from '../combat/world.ts';
import { dropsTable, elementsTable, itemsTable } from '../content/core-tables.ts';
import { defineMod } from '../ecs/mods/mod.ts';
import { Board, Position } from '../modes/grid/components.ts';
import { grid } from '../modes/grid/index.ts';
import { createGridMembers } from '../modes/grid/members.ts';
import { GridOccupancy } from '../modes/grid/occupancy.ts';
import { damage } from '../systems/damage.ts';
import { death } from '../systems/death.ts';
import { penalty } from '../systems/penalty.ts';
import { DropRolls, reward } from '../systems/reward.ts';
import { createReferee, round } from '../systems/round.ts';
import { targeting } from '../systems/targeting.ts';
import { turnOrder } from '../systems/turn-order.ts';
import { readSummon } from './input/read-unit.ts';

/** The core rules, installed as any mod is. */
export const core = defineMod({
  name: 'core',
  version: '2',
  components: [
    Position,
    Stats,
    Element,
    Health,
    Tally,
    Presence,
    Fortune,
    Loot,
    Rules,
    Battle,
    Mode,
    Turn,
    Board,
    Hit,
    Healing,
    Reward,
    Queue,
  ],
  systems: [turnOrder, targeting, damage, death, round, penalty, reward],
  events: CORE_EVENTS,
  streams: [DropRolls],
  actions: [GridOccupancy],
  modes: [grid],
  tables: [elementsTable, itemsTable, dropsTable],
});

export const CORE_RULES: CoreRules = { createReferee, createMembers: createGridMembers, resolveUnit: readSummon };
