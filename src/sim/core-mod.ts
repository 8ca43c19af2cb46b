import {
  Battle,
  Board,
  Element,
  Fortune,
  Health,
  Hit,
  Loot,
  Position,
  Reward,
  Rules,
  Stats,
  Tally,
  Turn,
} from '../combat/components.ts';
import { CORE_EVENTS } from '../combat/events.ts';
import { Queue } from '../combat/hit-queue.ts';
import { dropsTable, elementsTable, itemsTable } from '../content/core-tables.ts';
import { defineMod } from '../ecs/mods/mod.ts';
import { damage } from '../systems/damage.ts';
import { death } from '../systems/death.ts';
import { penalty } from '../systems/penalty.ts';
import { DropRolls, reward } from '../systems/reward.ts';
import { round } from '../systems/round.ts';
import { targeting } from '../systems/targeting.ts';
import { turnOrder } from '../systems/turn-order.ts';

/** The core rules, installed as any mod is. */
export const core = defineMod({
  name: 'core',
  version: '2',
  components: [Position, Stats, Element, Health, Tally, Fortune, Loot, Rules, Battle, Turn, Board, Hit, Reward, Queue],
  systems: [turnOrder, targeting, damage, death, round, penalty, reward],
  events: CORE_EVENTS,
  streams: [DropRolls],
  tables: [elementsTable, itemsTable, dropsTable],
});
