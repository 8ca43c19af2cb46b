import { Battle } from '../../combat/components.ts';
import type { Pause } from '../../combat/flow/flow.ts';
import { SOLO_LANE, SystemFailure } from '../../combat/simulator.ts';
import { InputError, type Problem, quote } from '../../content/problems.ts';
import { createLaneCopier, type LaneImage, type Values } from '../../ecs/loading/lane-image.ts';
import type { Columns, ComponentDefinition } from '../../ecs/storage/component.ts';
import { type Command, commandList, MOST_COMMANDS, Orders } from '../../mods/commands.ts';
import { recordsOf, SystemError } from '../batch/runner.ts';
import type { RecordedBattle } from '../engine.ts';
import type { BattleFile } from '../input/battle-file.ts';
import { readerFor } from '../input/field-reader.ts';
import type { Setup } from '../input/read-battle.ts';
import type { Internals } from '../internals.ts';
import { decodeEvents, type Recording } from '../results/recording.ts';

/** A battle between two turns, with every component and random stream. It never changes. */
export interface Snapshot {
  readonly turn: number;
}

/** One entity's components, by name. */
export interface EntityState {
  /** The unit's id and slot. The battle's own entity has neither. */
  readonly id?: string;
  readonly slot?: number;
  readonly components: Readonly<Record<string, Values>>;
}

/** A battle that is fought turn by turn. Any number can be in progress, beside anything else that the engine does. */
export interface LiveBattle {
  /** How many turns have been taken. */
  readonly turn: number;
  readonly isOver: boolean;
  /** Fights this many turns, or to the end if that comes first. */
  step(turns?: number): void;
  /** A command, by its id in the commands table. It is carried out just before the next turn. */
  give(name: string, value?: number): void;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** The battle with the commands given so far. `engine.run` fights it the same way. */
  file(): BattleFile;
  /** What has happened so far. */
  recording(): Recording;
  /** Nothing until it is over. */
  result(): RecordedBattle['result'] | undefined;
  /** A component of the battle, or of the unit in a slot. Nothing if that entity lacks it. */
  read<C extends Columns>(component: ComponentDefinition<C>, slot?: number): Values<C> | undefined;
  /** The battle's entity, and then each unit's. */
  inspect(): EntityState[];
}

/** The log grows at its end, so snapshots share what came before. */
interface LogLink {
  readonly numbers: readonly number[];
  readonly earlier?: LogLink;
}

interface State extends Snapshot {
  readonly opening: BattleFile;
  readonly setup: Setup;
  /** Without the commands, which go after them. */
  readonly constants: Float64Array;
  readonly commands: readonly Command[];
  readonly lane: LaneImage;
  readonly pause: Pause;
  readonly log: LogLink;
}

export interface LiveBattles {
  start(battle: BattleFile): LiveBattle;
  resume(snapshot: Snapshot): LiveBattle;
}

function numbersIn(log: LogLink): number[] {
  const parts: (readonly number[])[] = [];
  for (let link: LogLink | undefined = log; link; link = link.earlier) parts.push(link.numbers);
  return parts.reverse().flat();
}

type LaneReader = (battle: number, setup: Setup, numbers: readonly number[]) => RecordedBattle;

export function createLiveBattles({ simulator, read, pack }: Internals, recordLane: LaneReader): LiveBattles {
  const { lanes, log, content, storage } = simulator.parts;
  const copier = createLaneCopier(simulator.parts);
  const { turnsTaken, commands: listOf } = storage.storeOf(Orders);
  const { seed } = storage.storeOf(Battle);
  const readCommands = readerFor(commandList, content.names);
  const ours = new WeakSet<Snapshot>();

  function keep(state: State): State {
    ours.add(Object.freeze(state));
    return state;
  }

  /** Fights on from what `enter` puts in the lane, and returns the state after `turn` turns. */
  function advance(base: Omit<State, 'lane' | 'turn'>, enter: () => void, turn: number): State {
    const constants = [...base.constants];
    const list = commandList.encode([...base.commands], { constants, indexOf: content.indexOf }) as number;
    try {
      const pause = simulator.steer({
        constants: Float64Array.from(constants),
        from: base.pause,
        enter() {
          enter();
          listOf[SOLO_LANE] = list;
        },
        shouldPause: () => turnsTaken[SOLO_LANE] >= turn,
      });
      const link = { numbers: log.take(SOLO_LANE), earlier: base.log };
      return keep({ ...base, turn: turnsTaken[SOLO_LANE], lane: copier.copy(SOLO_LANE), pause, log: link });
    } catch (error) {
      if (!(error instanceof SystemFailure)) throw error;
      const { mod, definition } = error.system;
      throw new SystemError(mod.name, definition.name, 0, base.setup.combatId, seed[SOLO_LANE] >>> 0, error.cause);
    }
  }

  function begin(opening: BattleFile): State {
    const setup = read(opening);
    // The commands mod counts the turns, so it is on even while there are none.
    const batch = pack([read({ ...opening, commands: [] })]);
    const commands = (setup.fields.commands as Command[] | undefined) ?? [];
    const base = {
      opening,
      setup,
      constants: batch.constants,
      commands,
      pause: 'start',
      log: { numbers: [] },
    } as const;
    return advance(base, () => lanes.load(SOLO_LANE, recordsOf(simulator, batch), batch.starts[0]), 0);
  }

  function own(snapshot: Snapshot): State {
    if (!ours.has(snapshot)) throw InputError.at('snapshot', 'expected a snapshot that this engine took');
    return snapshot as State;
  }

  function withCommand(state: State, name: string, value: number): State {
    const problems: Problem[] = [];
    const [command] = readCommands([{ turn: state.turn, name, value }], '', 'give', problems) ?? [];
    if (!command) throw new InputError(problems);
    if (state.commands.length === MOST_COMMANDS)
      throw InputError.at('give', `a battle takes at most ${MOST_COMMANDS} commands`);
    return state.pause === 'end' ? state : keep({ ...state, commands: [...state.commands, command] });
  }

  const fileOf = ({ opening, commands }: State): BattleFile =>
    commands.length > 0 ? { ...opening, commands } : opening;

  function resultOf(state: State): RecordedBattle['result'] | undefined {
    if (state.pause !== 'end') return undefined;
    // Steering from the end fights nothing: it only puts the battle back in its lane.
    advance(state, () => copier.paste(SOLO_LANE, state.lane), state.turn);
    return recordLane(SOLO_LANE, read(fileOf(state)), numbersIn(state.log)).result;
  }

  function inspect({ lane, setup, log: links }: State): EntityState[] {
    const componentsOf = (scope: string, slot?: number): EntityState['components'] =>
      Object.fromEntries(
        storage.components.flatMap(({ definition }) => {
          const values = definition.scope === scope && copier.read(lane, definition, slot);
          return values ? [[definition.name, values]] : [];
        }),
      );
    const { idInSlot } = decodeEvents(simulator, setup, numbersIn(links));
    const units = [...idInSlot].map(([slot, id]) => ({ id, slot, components: componentsOf('unit', slot) }));
    return [{ components: componentsOf('battle') }, ...units];
  }

  function liveBattle(first: State): LiveBattle {
    let state = first;
    return {
      get turn() {
        return state.turn;
      },
      get isOver() {
        return state.pause === 'end';
      },
      step(turns = 1) {
        if (!(turns >= 0)) throw InputError.at('step', `expected a number of turns from 0, got ${quote(turns)}`);
        const { lane, pause, turn } = state;
        if (pause !== 'end') state = advance(state, () => copier.paste(SOLO_LANE, lane), turn + turns);
      },
      give(name, value = 0) {
        state = withCommand(state, name, value);
      },
      snapshot: () => state,
      restore(snapshot) {
        state = own(snapshot);
      },
      file: () => fileOf(state),
      recording() {
        const { combatants, events } = decodeEvents(simulator, state.setup, numbersIn(state.log));
        return { combatants, events };
      },
      result: () => resultOf(state),
      read: (component, slot) => copier.read(state.lane, component, slot),
      inspect: () => inspect(state),
    };
  }

  return { start: (battle) => liveBattle(begin(battle)), resume: (snapshot) => liveBattle(own(snapshot)) };
}
