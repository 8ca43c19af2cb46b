import { Battle } from '../../combat/components.ts';
import type { Pause } from '../../combat/flow/flow.ts';
import { SOLO_LANE, SystemFailure } from '../../combat/simulator.ts';
import type { LaneCopier, LaneImage } from '../../ecs/loading/lane-image.ts';
import { createLaneCopier } from '../../ecs/loading/lane-image.ts';
import type { Command } from '../../mods/commands/list.ts';
import { commandList, Orders } from '../../mods/commands/list.ts';
import type { Asking } from '../../mods/commands/questions.ts';
import type { PackedBattles } from '../batch/batch.ts';
import { slotOfId } from '../batch/batch.ts';
import { recordsOf, SystemError } from '../batch/runner.ts';
import type { BattleFile } from '../input/battle-file.ts';
import type { Setup } from '../input/read-battle.ts';
import { refusalAmong } from '../input/refused-command.ts';
import type { Internals } from '../internals.ts';

/** The log grows at its end, so snapshots share what came before. */
interface LogLink {
  readonly numbers: readonly number[];
  readonly earlier?: LogLink;
}

/** The battle at the moment of a question. It is only ever looked at: the fight goes on from the pause before it. */
interface Waiting {
  readonly asking: Asking;
  readonly lane: LaneImage;
  readonly log: LogLink;
  /** The turn of a command that is given now. */
  readonly turnsBegun: number;
  /** The turn that the interrupted step was to stop at. */
  readonly goal: number;
}

/** A live battle at a pause. It never changes. */
export interface LiveState {
  readonly opening: BattleFile;
  readonly setup: Setup;
  /** The battle without its commands. */
  readonly packed: PackedBattles;
  readonly commands: readonly Command[];
  /** The questions that it stops for. */
  readonly asks: readonly string[];
  readonly turn: number;
  readonly pause: Pause;
  /** None before the start. */
  readonly lane: LaneImage | undefined;
  readonly log: LogLink;
  readonly waiting: Waiting | undefined;
}

/** Takes live battles from one state to the next, by way of one lane. */
export interface Stepper {
  readonly copier: LaneCopier;
  begin(opening: BattleFile, asks: readonly string[]): LiveState;
  /** Fights until `goal` turns have been taken, the battle is over, or it asks a question. */
  fightTo(state: LiveState, goal: number): LiveState;
  /** Puts a battle that is over back in its lane, to be read. */
  showEnd(state: LiveState): void;
}

/** Every event so far, as numbers. */
export function numbersOf(state: LiveState): number[] {
  const parts: (readonly number[])[] = [];
  for (let link: LogLink | undefined = (state.waiting ?? state).log; link; link = link.earlier)
    parts.push(link.numbers);
  return parts.reverse().flat();
}

export function createStepper({ simulator, read, pack }: Internals): Stepper {
  const { content } = simulator.ruleset;
  const { log, storage } = simulator.parts.ecs;
  const copier = createLaneCopier(simulator.parts.ecs, simulator.plans);
  const { turnsTaken, commands: listOf } = storage.storeOf(Orders);
  const { seed } = storage.storeOf(Battle);

  function steer(state: LiveState, turn: number, onInterrupt?: (note: unknown) => void): Pause {
    const { setup, packed, lane } = state;
    const constants = [...packed.constants];
    const context = {
      constants,
      indexOf: content.indexOf,
      declared: content.declared,
      slotOf: (id: string) => slotOfId(setup.units, id),
    };
    const list = commandList.encode([...state.commands], context) as number;
    try {
      return simulator.steer({
        constants: new Float64Array(constants),
        from: state.pause,
        enter() {
          if (lane) {
            copier.paste(SOLO_LANE, lane);
          } else {
            copier.clear(SOLO_LANE);
            simulator.load(SOLO_LANE, recordsOf(simulator, packed), packed.starts[0]);
          }
          listOf[SOLO_LANE] = list;
        },
        shouldPause: () => turnsTaken[SOLO_LANE] >= turn,
        onInterrupt,
      });
    } catch (error) {
      if (!(error instanceof SystemFailure)) throw error;
      const { mod, definition } = error.system;
      throw (
        refusalAmong(state.commands, error.cause) ??
        new SystemError(mod.name, definition.name, 0, setup.combatId, seed[SOLO_LANE] >>> 0, error.cause)
      );
    }
  }

  /** Fights to the pause after `turn` turns. If a question comes first, what was fought after it is thrown away. */
  function advance(state: LiveState, turn: number, goal: number): LiveState {
    let waiting: Waiting | undefined;
    const pause = steer(state, turn, (note) => {
      const asking = note as Asking;
      if (waiting || !state.asks.includes(asking?.name)) return;
      waiting = {
        asking: { ...asking, about: { ...asking.about } },
        lane: copier.copy(SOLO_LANE),
        log: { numbers: log.peek(SOLO_LANE), earlier: state.log },
        turnsBegun: turnsTaken[SOLO_LANE],
        goal,
      };
    });
    if (waiting) return { ...state, waiting };
    const link = { numbers: log.take(SOLO_LANE), earlier: state.log };
    return { ...state, turn: turnsTaken[SOLO_LANE], lane: copier.copy(SOLO_LANE), pause, log: link };
  }

  function fightTo(from: LiveState, goal: number): LiveState {
    let state = from.lane ? from : advance(from, 0, goal);
    while (!state.waiting && state.pause !== 'end' && state.turn < goal) {
      // With questions it goes turn by turn, so that an answer has only one turn to fight again.
      state = advance(state, state.asks.length > 0 ? state.turn + 1 : goal, goal);
    }
    return state;
  }

  function begin(opening: BattleFile, asks: readonly string[]): LiveState {
    const setup = read(opening);
    // The commands mod counts the turns, so it is on even while there are none.
    const packed = pack([read({ ...opening, commands: [] })]);
    const commands = (setup.fields.commands as Command[] | undefined) ?? [];
    const unfought = { turn: 0, pause: 'start', lane: undefined, log: { numbers: [] }, waiting: undefined } as const;
    return fightTo({ opening, setup, packed, commands, asks, ...unfought }, 0);
  }

  return { copier, begin, fightTo, showEnd: (state) => void steer(state, state.turn) };
}
