import { SOLO_LANE } from '../../combat/simulator.ts';
import { InputError, type Problem, quote, refuseUnknownKeys, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { isObject } from '../../content/values.ts';
import type { BattleEvent } from '../../ecs/events/events.ts';
import type { LaneImage, Values } from '../../ecs/loading/lane-image.ts';
import type { CommandDefinition } from '../../ecs/mods/mod.ts';
import type { Columns, ComponentDefinition } from '../../ecs/storage/component.ts';
import { COMMAND_KIND, checkUnitsOf, commandList, MOST_COMMANDS, unitKeysOf } from '../../mods/commands/list.ts';
import type { RecordedBattle } from '../engine.ts';
import { objectionToCommand } from '../input/active-mods.ts';
import type { BattleFile } from '../input/battle-file.ts';
import { readerFor } from '../input/field-reader.ts';
import type { Setup } from '../input/read-battle.ts';
import type { Internals } from '../internals.ts';
import { decodeEvents, type Recording } from '../results/recording.ts';
import type { LiveState } from './stepper.ts';
import { createStepper, numbersOf } from './stepper.ts';

/** A battle between two turns, or waiting for an answer, with every component and random stream. It never changes. */
export interface Snapshot {
  readonly turn: number;
}

export interface LiveOptions {
  /** The questions that the battle stops for: their names, or true for all. Their policies answer the rest. */
  readonly ask?: boolean | readonly string[];
}

/** A question that a live battle is waiting on. */
export interface OpenQuestion {
  readonly name: string;
  /** Together, these tell it from every other asking in the battle. */
  readonly turn: number;
  readonly nth: number;
  /** What the system said about it, read as the fields of an event are. */
  readonly about: Readonly<Record<string, BattleEvent[string]>>;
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
  /** What it is waiting on. `read` and `recording` then show the battle at the moment of asking. */
  readonly question: OpenQuestion | undefined;
  /** Answers the question, and goes on with the `step` that it stopped. With no payload, its policy answers. */
  answer(payload?: Row): void;
  /** Fights this many turns, or until a question or the end if that comes first. */
  step(turns?: number): void;
  /** A command, by its id in the commands table. It is carried out just before the next turn. */
  give(name: string, value?: number | Row): void;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** The battle with the commands given so far. `engine.run` fights it the same way. */
  file(): BattleFile;
  /** What has happened so far. */
  recording(): Recording;
  /** Nothing until it is over. */
  result(): RecordedBattle['result'] | undefined;
  /** A component of the battle, or of a unit by its slot or, more slowly, its id. Nothing if that entity lacks it. */
  read<C extends Columns>(component: ComponentDefinition<C>, slot?: number | string): Values<C> | undefined;
  /** A unit's bit in a mask of slots, such as one that a question tells of. */
  slotOf(id: string): number | undefined;
  /** The battle's entity, and then each unit's. */
  inspect(): EntityState[];
}

export interface LiveBattles {
  start(battle: BattleFile, options?: LiveOptions): LiveBattle;
  resume(snapshot: Snapshot): LiveBattle;
}

type LaneReader = (battle: number, setup: Setup, numbers: readonly number[]) => RecordedBattle;

export function createLiveBattles(internals: Internals, recordLane: LaneReader): LiveBattles {
  const { simulator, read } = internals;
  const { content } = simulator.ruleset;
  const { storage } = simulator.parts.ecs;
  const { begin, fightTo, showEnd, copier } = createStepper(internals);
  const readCommands = readerFor(commandList, content.names);
  const ours = new WeakSet<Snapshot>();
  const decode = (state: LiveState): ReturnType<typeof decodeEvents> =>
    decodeEvents(simulator, state.setup, numbersOf(state));
  const laneOf = (state: LiveState): LaneImage => (state.waiting ?? state).lane as LaneImage;

  function own(snapshot: Snapshot): LiveState {
    if (!ours.has(snapshot)) throw InputError.at('snapshot', 'expected a snapshot that this engine took');
    return snapshot as LiveState;
  }

  /** A summon has no id in a file, so it is named there by the order of its arrival. */
  function withSummonsNumbered(state: LiveState, command: Row): Row {
    const definition = content.declared(COMMAND_KIND, content.names.find('commands', String(command.name)) ?? '');
    const keys = unitKeysOf(definition as CommandDefinition | undefined).filter((key) => key in command);
    const summons = keys.length === 0 ? [] : decode(state).combatants.filter(({ kind }) => kind !== 'listed');
    const numbered = keys.map((key) => [key, summons.findIndex(({ id }) => id === command[key]) + 1 || command[key]]);
    return { ...command, ...Object.fromEntries(numbered) };
  }

  function withCommand(state: LiveState, place: 'give' | 'answer', given: Row): LiveState {
    const problems: Problem[] = [];
    const [command] = readCommands([withSummonsNumbered(state, given)], '', place, problems) ?? [];
    if (command)
      checkUnitsOf(
        command,
        state.setup.units,
        (key, cause) => problems.push({ place: `${place}[0].${key}`, cause }),
        content,
      );
    const objection = command && objectionToCommand(simulator.ruleset.catalog, state.setup.mods, command.name);
    if (objection) problems.push({ place, cause: objection });
    // The command was read as a list of one.
    if (problems.length > 0)
      throw new InputError(problems.map((each) => ({ ...each, place: each.place.replace('[0]', '') })));
    if (state.commands.length === MOST_COMMANDS)
      throw InputError.at(place, `a battle takes at most ${MOST_COMMANDS} commands`);
    return state.pause === 'end' ? state : { ...state, commands: [...state.commands, command] };
  }

  function questionOf(state: LiveState): OpenQuestion | undefined {
    if (!state.waiting) return undefined;
    const { name, turn, nth, kinds, about } = state.waiting.asking;
    const { readField } = decode(state);
    const entries = Object.entries(kinds).map(([key, kind]) => [key, readField(kind, about[key])]);
    return { name, turn, nth, about: Object.fromEntries(entries) };
  }

  const fileOf = ({ opening, commands }: LiveState): BattleFile =>
    commands.length > 0 ? { ...opening, commands } : opening;

  function resultOf(state: LiveState): RecordedBattle['result'] | undefined {
    if (state.pause !== 'end') return undefined;
    showEnd(state);
    return recordLane(SOLO_LANE, read(fileOf(state)), numbersOf(state)).result;
  }

  const slotOf = (state: LiveState, id: string): number | undefined =>
    [...decode(state).idInSlot].find(([, each]) => each === id)?.[0];

  function inspect(state: LiveState): EntityState[] {
    const componentsOf = (scope: string, slot?: number): EntityState['components'] =>
      Object.fromEntries(
        storage.components.flatMap(({ definition }) => {
          const values = definition.scope === scope && copier.read(laneOf(state), definition, slot);
          return values ? [[definition.name, values]] : [];
        }),
      );
    const units = [...decode(state).idInSlot].map(([slot, id]) => ({
      id,
      slot,
      components: componentsOf('unit', slot),
    }));
    return [{ components: componentsOf('battle') }, ...units];
  }

  function liveBattle(first: LiveState): LiveBattle {
    let state = first;
    return {
      get turn() {
        return state.turn;
      },
      get isOver() {
        return state.pause === 'end';
      },
      get question() {
        return questionOf(state);
      },
      step(turns = 1) {
        if (!(turns >= 0)) throw InputError.at('step', `expected a number of turns from 0, got ${quote(turns)}`);
        if (state.waiting) throw InputError.at('step', `answer the question ${quote(state.waiting.asking.name)} first`);
        state = fightTo(state, state.turn + turns);
      },
      give(name, value) {
        const definition = content.declared(COMMAND_KIND, name) as CommandDefinition | undefined;
        if (definition?.counter)
          throw InputError.at('give', `${quote(name)} is a question: wait until it is asked, and answer it`);
        const turn = state.waiting?.turnsBegun ?? state.turn;
        state = withCommand(state, 'give', {
          turn,
          name,
          ...(isObject(value) ? { ...value, turn, name } : value === undefined ? {} : { value }),
        });
      },
      answer(payload) {
        if (!state.waiting) throw InputError.at('answer', 'no question is waiting');
        const {
          asking: { turn, name, nth },
          goal,
        } = state.waiting;
        const heading = { turn, name, ...(nth > 1 && { nth }) };
        const answered = withCommand(state, 'answer', { ...heading, ...(payload ?? { auto: true }), ...heading });
        state = fightTo({ ...answered, waiting: undefined }, goal);
      },
      snapshot() {
        ours.add(Object.freeze(state));
        return state;
      },
      restore(snapshot) {
        state = own(snapshot);
      },
      file: () => fileOf(state),
      recording() {
        const { combatants, events } = decode(state);
        return { combatants, events };
      },
      result: () => resultOf(state),
      read(component, slot) {
        if (component?.kind !== 'component')
          throw InputError.at('read', `expected a component, got ${quote(component)}`);
        return copier.read(laneOf(state), component, typeof slot === 'string' ? slotOf(state, slot) : slot);
      },
      slotOf: (id) => state.setup.units.find((unit) => unit.id === id)?.slot ?? slotOf(state, id),
      inspect: () => inspect(state),
    };
  }

  function questionsIn(options: LiveOptions): readonly string[] {
    refuseUnknownKeys(options, ['ask'], 'start');
    const { ask = false } = options;
    const known = simulator.ruleset.catalog.mods
      .flatMap(({ definition }) => definition.commands ?? [])
      .filter(({ counter }) => counter)
      .map(({ name }) => name);
    if (typeof ask === 'boolean') return ask ? known : [];
    if (!Array.isArray(ask)) throw InputError.at('ask', `expected true or a list of questions, got ${quote(ask)}`);
    const stray = ask.find((name) => !known.includes(name));
    if (stray !== undefined) throw InputError.at('ask', unknownName('question', String(stray), known));
    return ask;
  }

  return {
    // `battles.map(engine.start)` passes a number as the options.
    start: (battle, options) => liveBattle(begin(battle, isObject(options) ? questionsIn(options) : [])),
    resume: (snapshot) => liveBattle(own(snapshot)),
  };
}
