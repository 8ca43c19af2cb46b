import { quote } from '../content/problems.ts';
import { NONE } from '../ecs/entity.ts';
import type { Moment } from '../ecs/schedule/moments.ts';
import type { PlacedSystem } from '../ecs/schedule/system-order.ts';
import { isCell } from '../modes/grid/cells.ts';
import { Battle, DIRECT, Health, Hit, OUTCOMES, type Outcome, STRIKE, Turn } from './components.ts';
import { Died, Healed, Moved } from './events.ts';
import { FINISHING, Queue } from './hit-queue.ts';
import type { Parts } from './parts.ts';

/** What systems can do to a battle. A `cause` is a number from `world.label`; it names the mod by default. */
export interface BattleActions {
  /** Queues a fixed amount of damage. `source` may be NONE. False when nothing was queued. */
  dealDamage(source: number, target: number, amount: number, cause?: number): boolean;
  /**
   * Queues a direct hit that takes all of the target's shield and HP. Until it lands the target is doomed, and cannot be
   * healed. One that loses its last HP to an earlier hit, and is revived, is spared.
   */
  finishOff(source: number, target: number, cause?: number): boolean;
  isDoomed(unit: number): boolean;
  /** Queues an extra attack that deals `power` percent. With NONE as the target, targeting picks one. */
  strike(source: number, target: number, power?: number, cause?: number): boolean;
  /** Restores HP at once, up to the maximum, and returns how much. The dead stay dead. */
  heal(unit: number, amount: number, cause?: number): number;
  /** Moves a living unit to a free cell of its side. Its place in the line stays. False if it cannot go there. */
  move(unit: number, cell: number): boolean;
  /** At `turnStart`: the unit makes no attack in this turn. */
  skipAttack(unit: number): void;
  /** Decides the battle. Hits already queued still land. */
  endBattle(battle: number, outcome: Outcome): void;
  /** Whether the unit has yet to act in this round. */
  isWaiting(unit: number): boolean;
  /** At `turn`: gives the turn to the waiting unit in a slot. */
  startTurn(battle: number, slot: number): void;
  /** At `lethal`: takes the hit's target off the board. */
  kill(unit: number): void;
}

/** At these moments the battle is between steps that no hit can come between. */
const TOO_LATE_FOR_HITS: readonly (Moment | undefined)[] = ['settle', 'limit', 'battleEnd'];

function wholeAmount(action: string, amount: number): number {
  if (!Number.isFinite(amount)) throw new RangeError(`${action}: expected a finite amount, got ${amount}`);
  return Math.floor(amount);
}

function checkCause(action: string, cause: number): void {
  if (typeof cause !== 'number')
    throw new RangeError(`${action}: a cause comes from world.label(), got ${quote(cause)}`);
}

export function createActions({ catalog, storage, board, queue, log, schedule }: Parts): BattleActions {
  const { battleOf, slotOf, stride, entities } = storage;
  const { hp, maxHp, alive } = storage.storeOf(Health);
  const { actor, waiting, skipped } = storage.storeOf(Turn);
  const { source: hitSource } = storage.storeOf(Hit);
  const { outcome: outcomeOf } = storage.storeOf(Battle);
  const emitHealed = log.emitter(Healed);
  const emitMoved = log.emitter(Moved);
  const emitDied = log.emitter(Died);
  const modLabels = catalog.mods.map((mod) => log.label(mod.name));
  const running = (): PlacedSystem | undefined => schedule.systems[schedule.current]?.placed;
  const runningMod = (): number => modLabels[running()?.mod.index ?? 0];
  const { unitInSlot } = board.queries;

  const { doomed } = storage.storeOf(Queue);
  const isDoomed = (unit: number): boolean => ((doomed[battleOf[unit]] >> slotOf[unit]) & 1) === 1;

  function checkUnit(action: string, unit: number): void {
    if (!(unit > stride && unit < entities)) throw new RangeError(`${action}: ${unit} is not a unit`);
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
    const moment = running()?.moment;
    if (TOO_LATE_FOR_HITS.includes(moment)) throw new RangeError(`${action}: no hit can be queued at ${moment}`);
    return queue.add(battle, kind, source, target, amount, cause);
  }

  return {
    dealDamage(source, target, amount, cause = runningMod()) {
      if (target === NONE) return false;
      checkUnit('dealDamage', target);
      const damage = wholeAmount('dealDamage', amount);
      return damage > 0 && alive[target] === 1 && enqueue('dealDamage', DIRECT, source, target, damage, cause);
    },

    finishOff(source, target, cause = runningMod()) {
      if (target === NONE) return false;
      checkUnit('finishOff', target);
      return alive[target] === 1 && enqueue('finishOff', DIRECT, source, target, FINISHING, cause);
    },

    isDoomed,

    strike(source, target, power = 100, cause = runningMod()) {
      if (source === NONE) return false;
      checkUnit('strike', source);
      const percent = wholeAmount('strike', power);
      const canLand = alive[source] === 1 && (target === NONE || alive[target] === 1) && target !== source;
      return percent > 0 && canLand && enqueue('strike', STRIKE, source, target, percent, cause);
    },

    heal(unit, amount, cause = runningMod()) {
      if (unit === NONE) return 0;
      checkUnit('heal', unit);
      checkCause('heal', cause);
      const restored = Math.min(wholeAmount('heal', amount), maxHp[unit] - hp[unit]);
      if (restored <= 0 || alive[unit] === 0) return 0;
      if (isDoomed(unit) && hp[unit] > 0) return 0;
      doomed[battleOf[unit]] &= ~(1 << slotOf[unit]);
      hp[unit] += restored;
      if (log.keepsAll) emitHealed(battleOf[unit], { unit, amount: restored, hp: hp[unit], cause });
      return restored;
    },

    move(unit, cell) {
      checkUnit('move', unit);
      const { unitAt, sideOf } = board.queries;
      if (!isCell(cell) || alive[unit] !== 1 || unitAt(battleOf[unit], sideOf(unit), cell) !== NONE) return false;
      board.move(unit, cell);
      emitMoved(battleOf[unit], { unit, cell });
      schedule.runNow(schedule.at.move, unit);
      return true;
    },

    skipAttack(unit) {
      if (actor[battleOf[unit]] !== unit)
        throw new RangeError('skipAttack: call it at turnStart, on the unit whose turn it is');
      skipped[battleOf[unit]] = 1;
    },

    endBattle(battle, outcome) {
      if (!OUTCOMES.includes(outcome)) {
        throw new RangeError(`endBattle: expected ${OUTCOMES.map(quote).join(' or ')} as text, got ${quote(outcome)}`);
      }
      outcomeOf[battleOf[battle]] = OUTCOMES.indexOf(outcome) + 1;
    },

    isWaiting: (unit) => ((waiting[battleOf[unit]] >> slotOf[unit]) & 1) === 1,

    startTurn(battle, slot) {
      const slots = waiting[battle];
      if ((slots & (1 << slot)) === 0) throw new RangeError('startTurn: no unit in that slot is waiting for a turn');
      const unit = unitInSlot(battle, slot);
      waiting[battle] = slots ^ (1 << slot);
      actor[battle] = unit;
      hitSource[battle] = unit;
    },

    kill(unit) {
      if (alive[unit] === 0) return;
      hp[unit] = 0;
      board.remove(unit);
      if (log.keepsAll) emitDied(battleOf[unit], { unit });
    },
  };
}
