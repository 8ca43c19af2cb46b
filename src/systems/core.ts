import { dropsTable, elementsTable, itemsTable } from '../content/core-tables.ts';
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
} from '../ecs/components.ts';
import { CORE_EVENTS } from '../ecs/core-events.ts';
import { Queue } from '../ecs/hit-queue.ts';
import { defineMod } from '../ecs/mod.ts';
import { damage } from './damage.ts';
import { death } from './death.ts';
import { penalty } from './penalty.ts';
import { DropRolls, reward } from './reward.ts';
import { round } from './round.ts';
import { targeting } from './targeting.ts';
import { turnOrder } from './turn-order.ts';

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
