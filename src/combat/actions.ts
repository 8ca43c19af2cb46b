import { quote } from '../content/problems.ts';
import { hasBit } from '../ecs/bits.ts';
import type { BattleEntity, UnitEntity } from '../ecs/entity.ts';
import { NONE } from '../ecs/entity.ts';
import type { PlacedSystem } from '../ecs/schedule/system-order.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { Battle, DIRECT, Healing, Health, OUTCOMES, type Outcome, STRIKE } from './components.ts';
import { Died, Healed } from './events.ts';
import { FINISHING, Queue } from './hit-queue.ts';
import type { Parts } from './parts.ts';

/** What systems can do to a battle. A `cause` is a number from `world.label`; it names the mod by default. */
export interface BattleActions {
  /** Queues a fixed amount of damage. `source` may be NONE. False when nothing was queued. */
  dealDamage(source: UnitEntity, target: UnitEntity, amount: number, cause?: number): boolean;
  /**
   * Queues a direct hit that takes all of the target's shield and HP. Until it lands the target is doomed, and cannot be
   * healed. One that loses its last HP to an earlier hit, and is revived, is spared.
   */
  finishOff(source: UnitEntity, target: UnitEntity, cause?: number): boolean;
  isDoomed(unit: UnitEntity): boolean;
  /** Queues an extra attack that deals `power` percent. With NONE as the target, targeting picks one. */
  strike(source: UnitEntity, target: UnitEntity, power?: number, cause?: number): boolean;
  /** Restores HP at once, up to the maximum, runs the systems at `heal`, and returns how much. The dead stay dead. */
  heal(unit: UnitEntity, amount: number, cause?: number): number;
  /** For a mode or a mod that has changed where a unit stands: runs the systems at `move`. */
  announceMove(unit: UnitEntity): void;
  /** Decides the battle. Hits already queued still land. */
  endBattle(battle: BattleEntity, outcome: Outcome): void;
  /** At `lethal`: takes the hit's target off the field. */
  kill(unit: UnitEntity): void;
}

function wholeAmount(action: string, amount: number): number {
  if (!Number.isFinite(amount)) throw new RangeError(`${action}: expected a finite amount, got ${amount}`);
  return Math.floor(amount);
}

function checkCause(action: string, cause: number): void {
  if (typeof cause !== 'number')
    throw new RangeError(`${action}: a cause comes from world.label(), got ${quote(cause)}`);
}

export function checkUnit({ stride, entities }: Storage, action: string, unit: number): void {
  if (!(unit > stride && unit < entities)) throw new RangeError(`${action}: ${unit} is not a unit`);
}

export function createActions(parts: Parts): BattleActions {
  const { ecs, roster, queue, referee } = parts;
  const { catalog, storage, log, schedule } = ecs;
  const { battleOf, slotOf } = storage;
  const { remove } = roster;
  const { judge } = referee;
  const { hp, maxHp, alive } = storage.storeOf(Health);
  const { outcome: outcomeOf } = storage.storeOf(Battle);
  const emitHealed = log.emitter(Healed);
  const emitDied = log.emitter(Died);
  const modLabels = catalog.mods.map((mod) => log.label(mod.name));
  const running = (): PlacedSystem | undefined => schedule.systems[schedule.current]?.placed;
  const runningMod = (): number => modLabels[running()?.mod.index ?? 0];

  const { doomed } = storage.storeOf(Queue);
  const isDoomed = (unit: number): boolean => hasBit(doomed[battleOf[unit]], slotOf[unit]);

  const { amount: healing } = storage.storeOf(Healing);

  /** One of the systems may heal another unit before the next has been told. */
  function announceHealing(unit: number, amount: number): void {
    const outer = healing[battleOf[unit]];
    healing[battleOf[unit]] = amount;
    schedule.runNow(schedule.at.heal, unit);
    healing[battleOf[unit]] = outer;
  }

  function enqueue(
    action: string,
    kind: number,
    source: number,
    target: number,
    amount: number,
    cause: number,
  ): boolean {
    const battle = battleOf[target === NONE ? source : target];
    if (source !== NONE && battleOf[source] !== battle) {
      throw new RangeError(`${action}: units ${source} and ${target} are not in the same battle`);
    }
    checkCause(action, cause);
    if (parts.isPastHits) throw new RangeError(`${action}: no hit can be queued at ${running()?.moment}`);
    return queue.add(battle, kind, source, target, amount, cause);
  }

  return {
    dealDamage(source, target, amount, cause = runningMod()) {
      if (target === NONE) return false;
      checkUnit(storage, 'dealDamage', target);
      const damage = wholeAmount('dealDamage', amount);
      return damage > 0 && alive[target] === 1 && enqueue('dealDamage', DIRECT, source, target, damage, cause);
    },

    finishOff(source, target, cause = runningMod()) {
      if (target === NONE) return false;
      checkUnit(storage, 'finishOff', target);
      return alive[target] === 1 && enqueue('finishOff', DIRECT, source, target, FINISHING, cause);
    },

    isDoomed,

    strike(source, target, power = 100, cause = runningMod()) {
      if (source === NONE) return false;
      checkUnit(storage, 'strike', source);
      const percent = wholeAmount('strike', power);
      const canLand = alive[source] === 1 && (target === NONE || alive[target] === 1) && target !== source;
      return percent > 0 && canLand && enqueue('strike', STRIKE, source, target, percent, cause);
    },

    heal(unit, amount, cause = runningMod()) {
      if (unit === NONE) return 0;
      checkUnit(storage, 'heal', unit);
      checkCause('heal', cause);
      const restored = Math.min(wholeAmount('heal', amount), maxHp[unit] - hp[unit]);
      if (restored <= 0 || alive[unit] === 0) return 0;
      if (isDoomed(unit) && hp[unit] > 0) return 0;
      doomed[battleOf[unit]] &= ~(1 << slotOf[unit]);
      hp[unit] += restored;
      if (log.keepsAll) emitHealed(battleOf[unit], { unit, amount: restored, hp: hp[unit], cause });
      if (schedule.isUsed(schedule.at.heal)) announceHealing(unit, restored);
      return restored;
    },

    announceMove(unit) {
      checkUnit(storage, 'announceMove', unit);
      schedule.runNow(schedule.at.move, unit);
    },

    endBattle(battle, outcome) {
      if (!OUTCOMES.includes(outcome)) {
        throw new RangeError(`endBattle: expected ${OUTCOMES.map(quote).join(' or ')} as text, got ${quote(outcome)}`);
      }
      outcomeOf[battleOf[battle]] = OUTCOMES.indexOf(outcome) + 1;
    },

    kill(unit) {
      if (alive[unit] === 0) return;
      hp[unit] = 0;
      remove(unit);
      judge(battleOf[unit]);
      if (log.keepsAll) emitDied(battleOf[unit], { unit });
    },
  };
}
