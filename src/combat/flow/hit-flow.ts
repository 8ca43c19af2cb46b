import { int32 } from '../../ecs/bits.ts';
import { NONE } from '../../ecs/entity.ts';
import { compiledApart } from '../../ecs/schedule/apart.ts';
import { clear } from '../../ecs/storage/entity-list.ts';
import { Health, Hit, Turn } from '../components.ts';
import { Queue } from '../hit-queue.ts';
import type { Parts } from '../parts.ts';
import { MomentError, OWN_ATTACK, type Steps, TURN_END, TURN_OVER } from './steps.ts';

/** Returns the part of a tick that takes one hit in each battle from `target` to `afterHit`. */
export function createHitFlow({ ecs, queue }: Parts, steps: Steps): () => void {
  const { storage, lists, lanes, schedule } = ecs;
  const { ids, push, drain } = lists;
  const { at, run } = schedule;
  const { openAttack, openNext } = queue;
  const { waitingAt, resolving, send, sendOn } = steps;
  const { battleOf, stride } = storage;
  const { actor, skipped } = storage.storeOf(Turn);
  const { target } = storage.storeOf(Hit);
  const { alive } = storage.storeOf(Health);
  const { resume } = storage.storeOf(Queue);
  const attacking = waitingAt[OWN_ATTACK];
  const [reacting, aiming, hits, dead] = Array.from({ length: 4 }, () => lists.create(storage.lanes));

  const openQueuedHits = compiledApart(function openQueuedHits(): void {
    drain(resolving, reacting);
    const { start, end } = reacting;
    for (let index = int32(start); index < end; index++) {
      const battle = ids[index];
      if (openNext(battle)) push(target[battle] === NONE ? aiming : hits, battle);
      else send(battle, resume[battle]);
    }
  });

  const openAttacks = compiledApart(function openAttacks(): void {
    const { start, end } = attacking;
    let aimingEnd = aiming.end;
    for (let index = int32(start); index < end; index++) {
      const battle = ids[index];
      if (skipped[battle] !== 0 || alive[actor[battle]] === 0) {
        send(battle, TURN_END);
        continue;
      }
      resume[battle] = TURN_END;
      openAttack(battle);
      ids[aimingEnd++] = battle;
    }
    aiming.end = aimingEnd;
    clear(attacking);
  });

  const aimHits = compiledApart(function aimHits(): void {
    const { start, end } = aiming;
    run(at.target, start, end);
    let hitsEnd = hits.end;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      const unit = target[battle];
      const isInBattle = unit > stride && battleOf[unit] === battle;
      if (isInBattle && alive[unit] === 1) ids[hitsEnd++] = battle;
      else if (isInBattle || unit === NONE) send(battle, resume[battle]);
      else throw new MomentError('target', `Hit.target is ${unit}, which is not a unit of this battle`);
    }
    hits.end = hitsEnd;
  });

  function announceDeaths(start: number, end: number): void {
    let deadEnd = dead.start;
    for (let index = start; index < end; index++) {
      const unit = target[ids[index]];
      ids[deadEnd] = unit;
      deadEnd += alive[unit] ^ 1;
    }
    run(at.death, dead.start, deadEnd);
  }

  return () => {
    if (!lanes.isModded()) {
      // Nothing is queued, lost or missed, so every battle's hit is its turn's attack.
      run(at.target, attacking.start, attacking.end);
      run(at.damage, attacking.start, attacking.end);
      drain(attacking, waitingAt[TURN_OVER]);
      return;
    }
    clear(reacting);
    clear(aiming);
    clear(hits);
    openQueuedHits();
    openAttacks();
    aimHits();
    const { start, end } = hits;
    run(at.damage, start, end);
    if (schedule.isUsed(at.death)) announceDeaths(start, end);
    run(at.afterHit, start, end);
    sendOn(start, end);
  };
}
