import { zeroUnless } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { defineBattleComponent, forMods, planes, state } from '../ecs/storage/component.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { ATTACK, DIRECT, Health, Hit, Rules, STRIKE, Turn } from './components.ts';

/** How many hits may wait in one battle. A power of two, so that the ring wraps with a mask. */
const QUEUE_LENGTH = 32;

const LARGEST_AMOUNT = 2 ** 31 - 1;

/** In place of a direct hit's amount: whatever it takes. */
export const FINISHING = -1;

export const Queue = defineBattleComponent('Queue', {
  head: forMods(state()),
  size: forMods(state()),
  /** Hits accepted since the turn or round began. */
  accepted: forMods(state()),
  /** The step of the battle to go on with once the queue is empty. */
  resume: forMods(state()),
  /** Slots of the units for which a finishing hit is waiting. */
  doomed: forMods(state()),
  source: planes(QUEUE_LENGTH),
  target: planes(QUEUE_LENGTH),
  kind: planes(QUEUE_LENGTH),
  depth: planes(QUEUE_LENGTH),
  cause: planes(QUEUE_LENGTH),
  /** A strike's power, or a direct hit's damage. */
  amount: planes(QUEUE_LENGTH),
});

/** Hits that wait their turn, first in, first out. */
export interface HitQueue {
  /** False when a cap turned the hit away. */
  add(battle: number, kind: number, source: number, target: number, amount: number, cause: number): boolean;
  /** Makes the turn's own attack the battle's current hit. */
  openAttack(battle: number): void;
  /** Makes the next hit that can still land the current one. False when there is none. */
  openNext(battle: number): boolean;
  /** Before a fallen unit's slot is reused: no waiting hit is from or for its new occupant. */
  forget(unit: number): void;
}

export function createHitQueue(storage: Storage): HitQueue {
  const { stride, battleOf, slotOf } = storage;
  const { head, size, accepted, doomed, ...queued } = storage.storeOf(Queue);
  const { source, target, kind, depth, cause, power, missed, critical, damage, absorbed, finishing } =
    storage.storeOf(Hit);
  const { maxTriggerDepth, maxHitsPerTurn } = storage.storeOf(Rules);
  const { hp, alive } = storage.storeOf(Health);
  const { actor } = storage.storeOf(Turn);

  const entryAt = (battle: number, position: number): number => (position & (QUEUE_LENGTH - 1)) * stride + battle;

  function open(battle: number, hitKind: number, from: number, to: number, amount: number): void {
    source[battle] = from;
    target[battle] = to;
    kind[battle] = hitKind;
    power[battle] = amount + zeroUnless(hitKind === DIRECT, 100 - amount);
    damage[battle] = zeroUnless(hitKind === DIRECT, amount);
    finishing[battle] = +(amount === FINISHING);
    if (amount === FINISHING) damage[battle] = hp[to];
    missed[battle] = 0;
    critical[battle] = 0;
    absorbed[battle] = 0;
  }

  /** Clears the unit's mark, and says whether it still had one. */
  function takeDoom(battle: number, unit: number): boolean {
    const before = doomed[battle];
    doomed[battle] &= ~(1 << slotOf[unit]);
    return doomed[battle] !== before;
  }

  return {
    forget(unit) {
      const battle = battleOf[unit];
      takeDoom(battle, unit);
      for (let position = head[battle]; position < head[battle] + size[battle]; position++) {
        const entry = entryAt(battle, position);
        const isItsStrike = queued.source[entry] === unit && queued.kind[entry] === STRIKE;
        if (isItsStrike || queued.target[entry] === unit) queued.amount[entry] = 0;
        if (queued.source[entry] === unit) queued.source[entry] = NONE;
      }
    },

    add(battle, hitKind, from, to, amount, label) {
      const isCapped = depth[battle] >= maxTriggerDepth[battle] || accepted[battle] >= maxHitsPerTurn[battle];
      if (isCapped || size[battle] === QUEUE_LENGTH) return false;
      accepted[battle]++;
      // The first places of the ring stay in the cache.
      head[battle] = zeroUnless(size[battle] > 0, head[battle]);
      const entry = entryAt(battle, head[battle] + size[battle]++);
      queued.source[entry] = from;
      queued.target[entry] = to;
      queued.kind[entry] = hitKind;
      queued.depth[entry] = depth[battle] + 1;
      queued.cause[entry] = label;
      queued.amount[entry] = Math.min(amount, LARGEST_AMOUNT);
      if (amount === FINISHING) doomed[battle] |= 1 << slotOf[to];
      return true;
    },

    openAttack(battle) {
      open(battle, ATTACK, actor[battle], NONE, 100);
      cause[battle] = 0;
    },

    openNext(battle) {
      while (size[battle] > 0) {
        size[battle]--;
        const entry = entryAt(battle, head[battle]++);
        const from = queued.source[entry];
        const to = queued.target[entry];
        const targetFell = to !== NONE && alive[to] === 0;
        const strikerFell = zeroUnless(queued.kind[entry] === STRIKE, alive[from] ^ 1) === 1;
        const isSpared = queued.amount[entry] === FINISHING && !takeDoom(battle, to);
        if (targetFell || strikerFell || isSpared || queued.amount[entry] === 0) continue;
        open(battle, queued.kind[entry], from, to, queued.amount[entry]);
        depth[battle] = queued.depth[entry];
        cause[battle] = queued.cause[entry];
        return true;
      }
      return false;
    },
  };
}
