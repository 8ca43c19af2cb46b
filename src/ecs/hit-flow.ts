import { Health, Hit, Turn } from './components.ts';
import { clear, type EntityList } from './entity-list.ts';
import { NONE } from './grid.ts';
import { Queue } from './hit-queue.ts';
import type { Machinery } from './machinery.ts';
import { MomentError, OWN_ATTACK, type Steps, TURN_END, TURN_OVER } from './steps.ts';

/** Returns the part of a tick that takes one hit in each battle from `target` to `afterHit`. */
export function createHitFlow({ storage, lists, lanes, schedule, queue }: Machinery, steps: Steps): () => void {
  const { ids, push, drain } = lists;
  const { at, run } = schedule;
  const { waitingAt, resolving, send } = steps;
  const { battleOf, stride } = storage;
  const { actor, skipped } = storage.storeOf(Turn);
  const { target } = storage.storeOf(Hit);
  const { hp, alive } = storage.storeOf(Health);
  const { resume } = storage.storeOf(Queue);
  const attacking = waitingAt[OWN_ATTACK];
  const [reacting, aiming, hits, lethal] = Array.from({ length: 4 }, () => lists.create(storage.lanes));

  function openQueuedHits(): void {
    drain(resolving, reacting);
    const { start, end } = reacting;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      if (queue.openNext(battle)) push(target[battle] === NONE ? aiming : hits, battle);
      else send(battle, resume[battle]);
    }
  }

  function openAttacks(): void {
    const { start, end } = attacking;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      if (skipped[battle] === 1 || alive[actor[battle]] === 0) {
        send(battle, TURN_END);
      } else {
        resume[battle] = TURN_END;
        queue.openAttack(battle);
        push(aiming, battle);
      }
    }
    clear(attacking);
  }

  function aimHits(): void {
    const { start, end } = aiming;
    run(at.target, start, end);
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      const unit = target[battle];
      if (unit > stride && battleOf[unit] === battle && alive[unit] === 1) push(hits, battle);
      else if (unit === NONE || (unit > stride && battleOf[unit] === battle)) send(battle, resume[battle]);
      else throw new MomentError('target', `Hit.target is ${unit}, which is not a unit of this battle`);
    }
  }

  function announceDeaths(start: number, end: number): void {
    let deadEnd = start;
    for (let index = start; index < end; index++) {
      const unit = target[ids[index]];
      if (alive[unit] === 0) ids[deadEnd++] = unit;
    }
    run(at.death, start, deadEnd);
  }

  function landHits({ start, end }: EntityList): void {
    run(at.damage, start, end);
    let lethalEnd = lethal.start;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      ids[lethalEnd] = battle;
      lethalEnd += +(hp[target[battle]] <= 0);
    }
    run(at.lethal, lethal.start, lethalEnd);
    if (schedule.isUsed(at.death)) announceDeaths(lethal.start, lethalEnd);
    run(at.afterHit, start, end);
  }

  return () => {
    if (!lanes.isModded()) {
      // Nothing is queued, lost or missed, so every battle's hit is its turn's attack.
      run(at.target, attacking.start, attacking.end);
      landHits(attacking);
      drain(attacking, waitingAt[TURN_OVER]);
      return;
    }
    clear(reacting);
    clear(aiming);
    clear(hits);
    openQueuedHits();
    openAttacks();
    aimHits();
    landHits(hits);
    const { start, end } = hits;
    for (let index = start; index < end; index++) send(ids[index], resume[ids[index]]);
  };
}
