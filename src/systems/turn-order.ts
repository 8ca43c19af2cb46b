import { Presence, Turn } from '../combat/components.ts';
import { TurnPlanned } from '../combat/events.ts';
import { slotInLine } from '../combat/sides.ts';
import { quote } from '../content/problems.ts';
import { hasBit, int32, lowestBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { randomBits } from '../ecs/math.ts';
import type { SystemDefinition } from '../ecs/mods/mod.ts';
import { defineSystem } from '../ecs/mods/mod.ts';
import type { World } from '../ecs/mods/world.ts';

/**
 * Who acts next: one of the units whose slots are in `waiting`. `previous` acted last in this round, or is NONE. It must
 * change nothing and roll nothing, because it is also asked about the turns to come, which the page's turn bar shows.
 */
export type TurnPolicy = (battle: number, waiting: number, previous: number) => number;

/** Each side's line: the living as given, which is by cell, and then those who arrive dead. It decides the units' slots. */
export function lineUp(units: readonly { readonly side: number; readonly arrivesDead: boolean; slot: number }[]): void {
  const lengths = [0, 0];
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    if (!unit.arrivesDead) unit.slot = slotInLine(unit.side, lengths[unit.side]++);
  }
  if (lengths[0] + lengths[1] === units.length) return;
  for (const unit of units) if (unit.arrivesDead) unit.slot = slotInLine(unit.side, lengths[unit.side]++);
}

/** Returns a function that starts the turn that the policy picks, and logs the turns to come when they have changed. */
function createTurnGiver(world: World, policy: TurnPolicy): (battle: number) => void {
  const { waiting, later, previous, announced } = world.use(Turn);
  const { laterTurns } = world.use(Presence);
  const emitPlanned = world.use(TurnPlanned);
  const { battleOf, slotOf, unitsIn, startTurn, isLogging, rollsMade } = world;
  if (typeof policy !== 'function')
    throw new TypeError('a turn order takes the world and must return its policy, a function');
  const hashOf = (units: readonly number[]): number => units.reduce((hash, unit) => randomBits(hash, slotOf(unit)), 0);

  function pick(battle: number, slots: number, last: number): number {
    const rolls = rollsMade(battle);
    const unit = policy(battle, slots, last);
    if (rollsMade(battle) !== rolls)
      throw new RangeError('a turn order must not roll: roll into a column at roundStart');
    if (unit !== battle && battleOf(unit) === battle && hasBit(slots, slotOf(unit))) return unit;
    throw new RangeError(`a turn order must return a unit that is waiting, got ${quote(unit)}`);
  }

  function turnsToCome(battle: number): number[] {
    const units: number[] = [];
    const returning = unitsIn(battle, later[battle]);
    for (let pass = 1, slots = waiting[battle]; slots !== 0; pass++) {
      while (slots !== 0) {
        const unit = pick(battle, slots, units.at(-1) ?? previous[battle]);
        units.push(unit);
        slots &= ~(1 << slotOf(unit));
      }
      for (const unit of returning) if (laterTurns[unit] >= pass) slots |= 1 << slotOf(unit);
    }
    return units;
  }

  function announce(battle: number): void {
    const units = turnsToCome(battle);
    if (previous[battle] === NONE || hashOf(units) !== announced[battle]) {
      for (const [ahead, unit] of units.entries()) emitPlanned(battle, { unit, ahead });
    }
    announced[battle] = hashOf(units.slice(1));
  }

  return (battle) => {
    if (isLogging()) announce(battle);
    previous[battle] = pick(battle, waiting[battle], previous[battle]);
    startTurn(battle, slotOf(previous[battle]));
  };
}

/** The system of a turn order. It takes over from the core's in every battle in which its mod is active. */
export function turnOrderSystem(name: string, create: (world: World) => TurnPolicy): SystemDefinition {
  return { name, replaces: 'turn-order', shares: true, each: (world) => createTurnGiver(world, create(world)) };
}

/** The two lines alternate, heroes first. So do the slots, so the lowest one still waiting is next. */
export const turnOrder = defineSystem({
  name: 'turn-order',
  at: 'turn',
  run(world) {
    const { waiting, isIrregular } = world.use(Turn);
    const { handed, startTurn, firstIn, isLogging } = world;
    const giveAnnouncedTurn = createTurnGiver(world, firstIn);
    return (start, end) => {
      const mayAnnounce = isLogging();
      for (let index = int32(start); index < end; index++) {
        const battle = handed[index];
        if (mayAnnounce && isIrregular[battle] === 1) giveAnnouncedTurn(battle);
        else startTurn(battle, lowestBit(waiting[battle]));
      }
    };
  },
});
