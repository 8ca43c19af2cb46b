import { int32, lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import { NONE } from '../../ecs/entity.ts';
import { compiledApart } from '../../ecs/schedule/apart.ts';
import type { ScheduledSystem } from '../../ecs/schedule/schedule.ts';
import { clear, type EntityList } from '../../ecs/storage/entity-list.ts';
import { Battle, Health, Reward, Roster, Turn, UNDECIDED } from '../components.ts';
import { RoundStarted, TurnStarted } from '../events.ts';
import { Queue } from '../hit-queue.ts';
import type { Parts } from '../parts.ts';
import { createHitFlow } from './hit-flow.ts';
import {
  BEFORE_TURN,
  createSteps,
  LIMIT,
  MomentError,
  OWN_ATTACK,
  ROUND_END,
  ROUND_START,
  SETTLE,
  TURN,
  TURN_END,
  TURN_OVER,
} from './steps.ts';

/** No rule allows more, so a battle that gets further has a broken `limit` system. */
const LAST_POSSIBLE_ROUND = 1000;

/** Where a battle can be taken out of the flow and put back: no hit is queued there, and no turn is under way. */
export type Pause = 'start' | 'round' | 'turn' | 'end';

/** Moves every battle through its moments. The systems and the referee decide what happens at each. */
export interface Flow {
  /** Battles that have just been loaded. */
  readonly starting: EntityList;
  /** Battles that ended in the last tick, for the caller to take away. */
  readonly ended: EntityList;
  readonly pausedAt: Readonly<Record<Pause, EntityList>>;
  /** The first part of a tick alone, which stops short of the first round. */
  startBattles(): void;
  /** Resolves at most one hit in each battle, with every moment before and after it. */
  tick(): void;
  /** Forgets every battle. */
  reset(): void;
}

export function createFlow(parts: Parts): Flow {
  const { storage, lists, lanes, schedule, log } = parts.ecs;
  const { judge, isRoundOver, openRound, openPass, countRound } = parts.referee;
  const { isJudgedByMode, isAnyJudgedByMode } = parts.spaces;
  const { ids, push, drain } = lists;
  const { at, run, isUsed } = schedule;
  const { unitInSlot } = storage;
  const { round, overtime, outcome } = storage.storeOf(Battle);
  const { actor, skipped, isPostponed } = storage.storeOf(Turn);
  const { verdict, fighters } = storage.storeOf(Roster);
  const { alive } = storage.storeOf(Health);
  const { gold, exp } = storage.storeOf(Reward);
  const { accepted } = storage.storeOf(Queue);
  const emitRoundStarted = log.emitter(RoundStarted);
  const emitTurnStarted = log.emitter(TurnStarted);

  const steps = createSteps(parts.ecs);
  const { waitingAt, sendAll } = steps;
  const resolveHits = createHitFlow(parts, steps);
  const starting = lists.create(storage.lanes);
  const ended = lists.create(storage.lanes);
  const units = lists.create(storage.entities);

  const runOnActors = compiledApart(function runOnActors(
    systems: readonly ScheduledSystem[],
    { start, end }: EntityList,
  ): void {
    if (!isUsed(systems)) return;
    let livingEnd = units.start;
    for (let index = start; index < end; index++) {
      const unit = actor[ids[index]];
      ids[livingEnd] = unit;
      livingEnd += alive[unit];
    }
    run(systems, units.start, livingEnd);
  });

  function runPastHits(systems: readonly ScheduledSystem[], start: number, end: number): void {
    parts.isPastHits = true;
    run(systems, start, end);
    parts.isPastHits = false;
  }

  function startBattles(): void {
    const { start, end } = starting;
    if (isUsed(at.enter)) {
      clear(units);
      for (let index = start; index < end; index++) {
        const battle = ids[index];
        for (let rest = fighters[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
          push(units, unitInSlot(battle, lowestBit(rest)));
        }
      }
      run(at.enter, units.start, units.end);
    }
    run(at.battleStart, start, end);
    sendAll(starting, ROUND_START);
  }

  const startRounds = compiledApart(function startRounds(battles: EntityList): void {
    const { start, end } = battles;
    for (let index = int32(start); index < end; index++) {
      const battle = ids[index];
      openRound(battle);
      accepted[battle] = 0;
    }
    for (let index = start; log.keepsAll && index < end; index++) {
      emitRoundStarted(ids[index], { overtime: overtime[ids[index]] });
    }
    run(at.roundStart, start, end);
    sendAll(battles, BEFORE_TURN);
  });

  /** `beforeTurn` comes once for each turn, even if its hits end the round and the turn has to wait for the next. */
  function prepareTurns(battles: EntityList): void {
    const { start, end } = battles;
    clear(units);
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      actor[battle] = NONE;
      accepted[battle] = 0;
      if (isPostponed[battle] === 1 || isRoundOver(battle)) continue;
      isPostponed[battle] = 1;
      openPass(battle);
      push(units, battle);
    }
    run(at.beforeTurn, units.start, units.end);
    sendAll(battles, TURN);
  }

  const chooseActors = compiledApart(function chooseActors(battles: EntityList): void {
    const { start, end: offeredEnd } = battles;
    const startsAfresh = !isUsed(at.beforeTurn);
    let end = start;
    for (let index = start; index < offeredEnd; index++) {
      const battle = ids[index];
      if (isRoundOver(battle)) {
        push(waitingAt[SETTLE], battle);
        continue;
      }
      openPass(battle);
      actor[battle] = NONE;
      skipped[battle] = 0;
      isPostponed[battle] = 0;
      if (startsAfresh) accepted[battle] = 0;
      ids[end++] = battle;
    }
    battles.end = end;
    run(at.turn, start, end);
    for (let index = start; index < end; index++) {
      if (actor[ids[index]] === NONE) throw new MomentError('turn', 'no turn was started: call world.startTurn');
    }
  });

  function startTurns(battles: EntityList): void {
    if (isUsed(at.beforeTurn)) prepareTurns(waitingAt[BEFORE_TURN]);
    else drain(waitingAt[BEFORE_TURN], battles);
    if (lanes.isModded()) chooseActors(battles);
    else run(at.turn, battles.start, battles.end);
    const { start, end } = battles;
    for (let index = start; log.keepsAll && index < end; index++) {
      emitTurnStarted(ids[index], { unit: actor[ids[index]] });
    }
    runOnActors(at.turnStart, battles);
    sendAll(battles, OWN_ATTACK);
  }

  function endTurns(battles: EntityList): void {
    runOnActors(at.turnEnd, battles);
    sendAll(battles, TURN_OVER);
  }

  /** A battle whose round is over goes on to be settled. The rest take their next turn. */
  const passTurnsOn = compiledApart(function passTurnsOn(battles: EntityList): void {
    const { start, end } = battles;
    if (isAnyJudgedByMode()) {
      for (let index = start; index < end; index++) if (isJudgedByMode(ids[index])) judge(ids[index]);
    }
    let goingOnEnd = int32(start);
    let settlingEnd = int32(waitingAt[SETTLE].end);
    for (let index = start; index < end; index++) {
      // Written to both lists and counted in one, because the end of a round is hard to predict.
      const battle = ids[index];
      const isOver = +isRoundOver(battle);
      ids[goingOnEnd] = battle;
      ids[settlingEnd] = battle;
      goingOnEnd += isOver ^ 1;
      settlingEnd += isOver;
    }
    waitingAt[SETTLE].end = settlingEnd;
    battles.end = goingOnEnd;
    drain(battles, waitingAt[BEFORE_TURN]);
  });

  const settle = compiledApart(function settle(battles: EntityList): void {
    const { start, end } = battles;
    runPastHits(at.settle, start, end);
    let goingOnEnd = int32(start);
    let endedEnd = int32(ended.end);
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      const isDecided = +(outcome[battle] !== UNDECIDED);
      if (+(verdict[battle] !== UNDECIDED) > isDecided) {
        throw new MomentError('settle', 'a side has fallen, but Battle.outcome was not set');
      }
      ids[goingOnEnd] = battle;
      ids[endedEnd] = battle;
      goingOnEnd += isDecided ^ 1;
      endedEnd += isDecided;
    }
    ended.end = endedEnd;
    battles.end = goingOnEnd;
    drain(battles, waitingAt[ROUND_END]);
  });

  const applyLimits = compiledApart(function applyLimits(battles: EntityList): void {
    const { start, end } = battles;
    runPastHits(at.limit, start, end);
    let goingOnEnd = int32(start);
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      if (outcome[battle] !== UNDECIDED) {
        push(ended, battle);
        continue;
      }
      if (round[battle] >= LAST_POSSIBLE_ROUND) {
        throw new MomentError('limit', `the battle was still undecided after round ${LAST_POSSIBLE_ROUND}`);
      }
      countRound(battle);
      ids[goingOnEnd++] = battle;
    }
    battles.end = goingOnEnd;
    drain(battles, waitingAt[ROUND_START]);
  });

  function checkRewards({ start, end }: EntityList): void {
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      gold[battle] = Math.floor(gold[battle]);
      if (Number.isFinite(gold[battle]) && gold[battle] >= 0 && exp[battle] >= 0) continue;
      throw new MomentError(
        'battleEnd',
        `Reward.gold is ${gold[battle]} and Reward.exp ${exp[battle]}; expected 0 or more`,
      );
    }
  }

  function endRounds(battles: EntityList): void {
    run(at.roundEnd, battles.start, battles.end);
    sendAll(battles, LIMIT);
  }

  return {
    starting,
    ended,
    pausedAt: { start: starting, round: waitingAt[ROUND_START], turn: waitingAt[BEFORE_TURN], end: ended },
    startBattles,
    tick() {
      startBattles();
      startRounds(waitingAt[ROUND_START]);
      startTurns(waitingAt[TURN]);
      parts.isInHit = true;
      resolveHits();
      parts.isInHit = false;
      endTurns(waitingAt[TURN_END]);
      passTurnsOn(waitingAt[TURN_OVER]);
      settle(waitingAt[SETTLE]);
      endRounds(waitingAt[ROUND_END]);
      applyLimits(waitingAt[LIMIT]);
      runPastHits(at.battleEnd, ended.start, ended.end);
      if (lanes.isModded()) checkRewards(ended);
    },
    reset() {
      parts.isInHit = false;
      parts.isPastHits = false;
      [...waitingAt, steps.resolving, starting, ended].forEach(clear);
    },
  };
}
