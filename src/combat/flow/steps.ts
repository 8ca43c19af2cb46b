import { int32, zeroUnless } from '../../ecs/bits.ts';
import type { EcsParts } from '../../ecs/parts.ts';
import { compiledApart } from '../../ecs/schedule/apart.ts';
import type { Moment } from '../../ecs/schedule/moments.ts';
import { type EntityList, keepIf } from '../../ecs/storage/entity-list.ts';
import { Battle, Hit, Roster, UNDECIDED } from '../components.ts';
import { Queue } from '../hit-queue.ts';

/** The steps of a battle at which a lane can wait. */
export const ROUND_START = 0;
export const BEFORE_TURN = 1;
export const TURN = 2;
export const OWN_ATTACK = 3;
export const TURN_END = 4;
export const TURN_OVER = 5;
export const SETTLE = 6;
export const ROUND_END = 7;
export const LIMIT = 8;
const STEPS = 9;
/** Where the battles with queued hits come among the lists of the steps. */
const RESOLVING = STEPS;

/** Which battles wait at which step. Every battle in play is in exactly one list between ticks. */
export interface Steps {
  readonly waitingAt: readonly EntityList[];
  /** Battles with hits to resolve before they go on. */
  readonly resolving: EntityList;
  /** Queued hits come before the step, and a decided battle skips to its end. */
  send(battle: number, step: number): void;
  sendAll(battles: EntityList, step: number): void;
  /** After a hit: sends each battle on to the step that it was going to. */
  sendOn(start: number, end: number): void;
}

/** A system broke the contract of its moment. It is found out only after it has returned. */
export class MomentError extends Error {
  constructor(
    readonly moment: Moment,
    message: string,
  ) {
    super(message);
  }
}

export function createSteps({ storage, lists, lanes }: EcsParts): Steps {
  const { ids, push, drain } = lists;
  const { outcome } = storage.storeOf(Battle);
  const { verdict } = storage.storeOf(Roster);
  const { depth } = storage.storeOf(Hit);
  const { size: queued, resume } = storage.storeOf(Queue);
  const allLists = Array.from({ length: STEPS + 1 }, () => lists.create(storage.lanes));
  const waitingAt = allLists.slice(0, STEPS);
  const resolving = allLists[RESOLVING];
  const diverted = lists.create(storage.lanes).start;

  /** The list is worked out with no branch, because whether a hit has set off others is hard to foresee. */
  const send = (battle: number, step: number): void => {
    const ifNoHits = step + zeroUnless((verdict[battle] | outcome[battle]) !== UNDECIDED, SETTLE - step);
    depth[battle] = 0;
    resume[battle] = step;
    push(allLists[ifNoHits + zeroUnless(queued[battle] > 0, RESOLVING - ifNoHits)], battle);
  };

  const sendAll = compiledApart(function sendAll(battles: EntityList, step: number): void {
    if (lanes.isModded()) {
      const { start, end } = battles;
      let straightEnd = start;
      let divertedEnd = diverted;
      for (let index = start; index < end; index++) {
        const battle = ids[index];
        const isStraight = (queued[battle] | verdict[battle] | outcome[battle]) === 0;
        straightEnd = keepIf(ids, straightEnd, battle, isStraight);
        divertedEnd = keepIf(ids, divertedEnd, battle, !isStraight);
      }
      for (let index = diverted; index < divertedEnd; index++) send(ids[index], step);
      battles.end = straightEnd;
    }
    drain(battles, waitingAt[step]);
  });

  const sendOn = compiledApart(function sendOn(start: number, end: number): void {
    let turnsEnd = int32(waitingAt[TURN_END].end);
    let resolvingEnd = int32(resolving.end);
    let divertedEnd = diverted;
    for (let index = int32(start); index < end; index++) {
      const battle = ids[index];
      const hits = queued[battle];
      const isUnusual = (verdict[battle] | outcome[battle] | (resume[battle] ^ TURN_END)) !== 0;
      depth[battle] = 0;
      resolvingEnd = keepIf(ids, resolvingEnd, battle, hits !== 0);
      turnsEnd = keepIf(ids, turnsEnd, battle, (hits | +isUnusual) === 0);
      divertedEnd = keepIf(ids, divertedEnd, battle, zeroUnless(hits === 0, +isUnusual) !== 0);
    }
    waitingAt[TURN_END].end = turnsEnd;
    resolving.end = resolvingEnd;
    for (let index = diverted; index < divertedEnd; index++) send(ids[index], resume[ids[index]]);
  });

  return { waitingAt, resolving, send, sendAll, sendOn };
}
