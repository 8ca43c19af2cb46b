import type { BattleEntity, UnitEntity } from '../ecs/entity.ts';
import { NONE } from '../ecs/entity.ts';
import type { Moment } from '../ecs/schedule/moments.ts';
import { checkUnit } from './actions.ts';
import { Health, Hit } from './components.ts';
import { Queue } from './hit-queue.ts';
import type { Parts } from './parts.ts';

/** For a turn in which what happens next depends on how each hit went, such as a ride through several foes. */
export interface ImmediateHits {
  /** Lands the hits that are waiting, and all that they set off, before it returns. */
  landQueued(battle: BattleEntity): void;
  /** The same, and then an attack of `power` percent on that very target. It sets off skills as a turn's own does. */
  attackNow(source: UnitEntity, target: UnitEntity, power?: number): void;
}

/** At any other moment a hit may be under way, or none may follow. */
const QUIET_MOMENTS: readonly (Moment | undefined)[] = ['roundStart', 'beforeTurn', 'turnStart', 'turnEnd', 'roundEnd'];

export function createImmediateHits(parts: Parts): ImmediateHits {
  const { storage, schedule } = parts.ecs;
  const { openNext, openAttack } = parts.queue;
  const { at, runNow } = schedule;
  const { battleOf } = storage;
  const hit = storage.storeOf(Hit);
  const { alive } = storage.storeOf(Health);
  const { accepted } = storage.storeOf(Queue);

  function landOpenHit(battle: number): void {
    if (hit.target[battle] === NONE) runNow(at.target, battle);
    const target = hit.target[battle];
    if (target === NONE || alive[target] !== 1) return;
    runNow(at.damage, battle);
    if (alive[hit.target[battle]] === 0) runNow(at.death, hit.target[battle]);
    runNow(at.afterHit, battle);
  }

  function land(battle: number, isOneOpen: boolean): void {
    parts.isInHit = true;
    if (isOneOpen) landOpenHit(battle);
    while (openNext(battle)) landOpenHit(battle);
    parts.isInHit = false;
    // The limits on reactions count afresh for whatever the caller does next.
    hit.depth[battle] = 0;
    accepted[battle] = 0;
  }

  function landQueued(battle: number, action: string): void {
    if (!QUIET_MOMENTS.includes(schedule.systems[schedule.current]?.placed.moment))
      throw new RangeError(`${action}: call it at ${QUIET_MOMENTS.join(', ')}`);
    land(battle, false);
  }

  return {
    landQueued: (battle) => landQueued(battleOf[battle], 'landQueued'),

    attackNow(source, target, power = 100) {
      for (const unit of [source, target]) checkUnit(storage, 'attackNow', unit);
      const battle = battleOf[source];
      if (battleOf[target] !== battle || source === target || !Number.isFinite(power))
        throw new RangeError('attackNow: expected two units of one battle, and a finite power');
      landQueued(battle, 'attackNow');
      if (alive[source] === 0 || alive[target] === 0 || power < 1) return;
      openAttack(battle);
      hit.source[battle] = source;
      hit.target[battle] = target;
      hit.power[battle] = power;
      land(battle, true);
    },
  };
}
