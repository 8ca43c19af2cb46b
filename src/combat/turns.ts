import { quote } from '../content/problems.ts';
import { hasBit } from '../ecs/bits.ts';
import type { BattleEntity, UnitEntity } from '../ecs/entity.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { checkUnit } from './actions.ts';
import { Hit, Presence, Turn } from './components.ts';

/**
 * A round is made of passes. In each, every unit with a turn left takes one; `Turn.waiting` has those yet to. Most rounds
 * have one pass.
 */
export interface TurnActions {
  /** Whether the unit has yet to act in this pass. */
  isWaiting(unit: UnitEntity): boolean;
  /** How many turns it has yet to start in this round. */
  turnsLeft(unit: UnitEntity): number;
  /** From `roundStart` on: 0 takes its turns away, and more than 1 adds turns in later passes. False past the limit. */
  setTurns(unit: UnitEntity, turns: number): boolean;
  /** One more turn: in this pass if it is not waiting already, or else in a later one. Between rounds, in the next. False past the limit. */
  giveTurn(unit: UnitEntity): boolean;
  /** At `turn`: gives the turn to the waiting unit in a slot. */
  startTurn(battle: BattleEntity, slot: number): void;
  /** At `turnStart`: the unit makes no attack in this turn. */
  skipAttack(unit: UnitEntity): void;
}

/** Mods can add this many turns to one round, so that every round ends. */
const MOST_TURNS_GRANTED = 256;

export function createTurnActions(storage: Storage): TurnActions {
  const { battleOf, slotOf, unitInSlot } = storage;
  const { actor, line, waiting, later, skipped, granted, isIrregular } = storage.storeOf(Turn);
  const { laterTurns } = storage.storeOf(Presence);
  const { source } = storage.storeOf(Hit);
  const isWaiting = (unit: number): boolean => hasBit(waiting[battleOf[unit]], slotOf[unit]);
  const turnsLeft = (unit: number): number =>
    +isWaiting(unit) + (hasBit(later[battleOf[unit]], slotOf[unit]) ? laterTurns[unit] : 0);

  function setTurns(unit: number, turns: number, startsInThisPass: boolean): boolean {
    const battle = battleOf[unit];
    const bit = 1 << slotOf[unit];
    const added = Math.max(0, turns - turnsLeft(unit));
    if ((line[battle] & bit) === 0 || granted[battle] + added > MOST_TURNS_GRANTED) return false;
    const now = +(startsInThisPass && turns > 0);
    granted[battle] += added;
    isIrregular[battle] |= +(turns !== turnsLeft(unit));
    laterTurns[unit] = turns - now;
    waiting[battle] = now ? waiting[battle] | bit : waiting[battle] & ~bit;
    later[battle] = turns > now ? later[battle] | bit : later[battle] & ~bit;
    return true;
  }

  return {
    isWaiting,
    turnsLeft,

    setTurns(unit, turns) {
      checkUnit(storage, 'setTurns', unit);
      if (!Number.isInteger(turns) || turns < 0)
        throw new RangeError(`setTurns: expected a whole number from 0, got ${quote(turns)}`);
      return setTurns(unit, turns, isWaiting(unit));
    },

    giveTurn(unit) {
      checkUnit(storage, 'giveTurn', unit);
      return setTurns(unit, turnsLeft(unit) + 1, true);
    },

    startTurn(battle, slot) {
      const slots = waiting[battle];
      if ((slots & (1 << slot)) === 0) throw new RangeError('startTurn: no unit in that slot is waiting for a turn');
      const unit = unitInSlot(battle, slot);
      waiting[battle] = slots ^ (1 << slot);
      actor[battle] = unit;
      source[battle] = unit;
    },

    skipAttack(unit) {
      if (actor[battleOf[unit]] !== unit)
        throw new RangeError('skipAttack: call it at turnStart, on the unit whose turn it is');
      skipped[battleOf[unit]] = 1;
    },
  };
}
