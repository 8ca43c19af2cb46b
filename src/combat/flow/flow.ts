import { lowestBit, withoutLowestBit } from '../../ecs/bits.ts';
import { NONE } from '../../ecs/entity.ts';
import type { ScheduledSystem } from '../../ecs/schedule/schedule.ts';
import { clear, type EntityList } from '../../ecs/storage/entity-list.ts';
import { Battle, Board, Health, Reward, Turn, UNDECIDED } from '../components.ts';
import { RoundStarted, TurnStarted } from '../events.ts';
import { Queue } from '../hit-queue.ts';
import type { Parts } from '../parts.ts';
import { createHitFlow } from './hit-flow.ts';
import {
  CHOOSE_ACTOR,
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

/** Moves every battle through its moments. It decides nothing: the systems do. */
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
  const { storage, lists, lanes, schedule, log, board } = parts;
  const { ids, push, drain } = lists;
  const { at, run, isUsed } = schedule;
  const { unitInSlot } = board.queries;
  const { round, overtime, outcome } = storage.storeOf(Battle);
  const { actor, line, waiting, skipped, isPostponed } = storage.storeOf(Turn);
  const { verdict, fighters } = storage.storeOf(Board);
  const { alive } = storage.storeOf(Health);
  const { gold, exp } = storage.storeOf(Reward);
  const { accepted } = storage.storeOf(Queue);
  const emitRoundStarted = log.emitter(RoundStarted);
  const emitTurnStarted = log.emitter(TurnStarted);

  const steps = createSteps(parts);
  const { waitingAt, sendAll } = steps;
  const resolveHits = createHitFlow(parts, steps);
  const starting = lists.create(storage.lanes);
  const ended = lists.create(storage.lanes);
  const units = lists.create(storage.entities);

  function runOnActors(systems: readonly ScheduledSystem[], { start, end }: EntityList): void {
    if (!isUsed(systems)) return;
    let livingEnd = units.start;
    for (let index = start; index < end; index++) {
      const unit = actor[ids[index]];
      ids[livingEnd] = unit;
      livingEnd += alive[unit];
    }
    run(systems, units.start, livingEnd);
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

  function startRounds(battles: EntityList): void {
    const { start, end } = battles;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      waiting[battle] = line[battle];
      accepted[battle] = 0;
    }
    for (let index = start; log.keepsAll && index < end; index++) {
      emitRoundStarted(ids[index], { overtime: overtime[ids[index]] });
    }
    run(at.roundStart, start, end);
    sendAll(battles, TURN);
  }

  function prepareTurns(battles: EntityList): void {
    const { start, end } = battles;
    clear(units);
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      actor[battle] = NONE;
      skipped[battle] = 0;
      accepted[battle] = 0;
      if (isPostponed[battle] === 0) push(units, battle);
      isPostponed[battle] = 0;
    }
    run(at.beforeTurn, units.start, units.end);
    sendAll(battles, CHOOSE_ACTOR);
  }

  function chooseActorsWithMods(battles: EntityList): void {
    const { start } = battles;
    let end = start;
    for (let index = start; index < battles.end; index++) {
      const battle = ids[index];
      isPostponed[battle] = +(waiting[battle] === 0);
      if (isPostponed[battle] === 0) ids[end++] = battle;
      else push(waitingAt[SETTLE], battle);
    }
    battles.end = end;
    run(at.turn, start, end);
    for (let index = start; index < end; index++) {
      if (actor[ids[index]] === NONE) throw new MomentError('turn', 'no turn was started: call world.startTurn');
    }
  }

  function startTurns(): void {
    const battles = waitingAt[lanes.isModded() ? CHOOSE_ACTOR : TURN];
    if (lanes.isModded()) {
      prepareTurns(waitingAt[TURN]);
      chooseActorsWithMods(battles);
    } else run(at.turn, battles.start, battles.end);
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

  /** Nobody waits once the round's last turn is done or a side has fallen. The rest take their next turn. */
  function passTurnsOn(battles: EntityList): void {
    const { start, end } = battles;
    let goingOnEnd = start;
    let settlingEnd = waitingAt[SETTLE].end;
    for (let index = start; index < end; index++) {
      // Written to both lists and counted in one, because the end of a round is hard to predict.
      const battle = ids[index];
      const isOver = +(waiting[battle] === 0);
      ids[goingOnEnd] = battle;
      ids[settlingEnd] = battle;
      goingOnEnd += isOver ^ 1;
      settlingEnd += isOver;
    }
    waitingAt[SETTLE].end = settlingEnd;
    battles.end = goingOnEnd;
    drain(battles, waitingAt[TURN]);
  }

  function settle(battles: EntityList): void {
    const { start, end } = battles;
    run(at.settle, start, end);
    let goingOnEnd = start;
    let endedEnd = ended.end;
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
  }

  function applyLimits(battles: EntityList): void {
    const { start, end } = battles;
    run(at.limit, start, end);
    let goingOnEnd = start;
    for (let index = start; index < end; index++) {
      const battle = ids[index];
      if (outcome[battle] !== UNDECIDED) push(ended, battle);
      else if (++round[battle] <= LAST_POSSIBLE_ROUND) ids[goingOnEnd++] = battle;
      else throw new MomentError('limit', `the battle was still undecided after round ${LAST_POSSIBLE_ROUND}`);
    }
    battles.end = goingOnEnd;
    drain(battles, waitingAt[ROUND_START]);
  }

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
    pausedAt: { start: starting, round: waitingAt[ROUND_START], turn: waitingAt[TURN], end: ended },
    startBattles,
    tick() {
      startBattles();
      startRounds(waitingAt[ROUND_START]);
      startTurns();
      parts.isInHit = true;
      resolveHits();
      parts.isInHit = false;
      endTurns(waitingAt[TURN_END]);
      passTurnsOn(waitingAt[TURN_OVER]);
      settle(waitingAt[SETTLE]);
      endRounds(waitingAt[ROUND_END]);
      applyLimits(waitingAt[LIMIT]);
      run(at.battleEnd, ended.start, ended.end);
      if (lanes.isModded()) checkRewards(ended);
    },
    reset() {
      parts.isInHit = false;
      [...waitingAt, steps.resolving, starting, ended].forEach(clear);
    },
  };
}
