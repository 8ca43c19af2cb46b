import * as z from 'zod/mini';
import type { CommandDefinition, Complain, StoredType, Tables, ValueType } from '../../core-api.ts';
import {
  decimal,
  defineBattleComponent,
  field,
  flag,
  listOf,
  optional,
  record,
  reference,
  state,
  unknownName,
  whole,
} from '../../core-api.ts';

export const MOST_COMMANDS = 10_000;

/** The name under which the content knows the commands that have a payload. */
export const COMMAND_KIND = 'command with a payload';

/** An entry of a battle file's `commands`. One that has a payload has that payload's keys in place of `value`. */
export interface Command {
  /** How many turns have been taken when it is given. */
  readonly turn: number;
  readonly name: string;
  readonly value?: number;
  /** For an answer: which asking of that question in the turn it answers. The first by default. */
  readonly nth?: number;
  /** For an answer: the question's policy gives it. */
  readonly auto?: boolean;
  readonly [key: string]: unknown;
}

const heading = { turn: whole(0, 1e6), name: reference('commands', 'command') };
const plainShape = { ...heading, value: optional(decimal(-(2 ** 53), 2 ** 53), 0) };
const answerShape = { ...heading, nth: optional(whole(1, 1e6)), auto: optional(flag()) };

/** Keys that no payload may have. */
export const KEYS_OF_EVERY_COMMAND = Object.keys(answerShape);

const UNIT_EXPECTED = { error: 'expected the id of a listed unit, or n for the nth summon to arrive' };

const UNIT: StoredType<string | number> = {
  schema: () => z.union([z.string(), z.int().check(z.gte(1, UNIT_EXPECTED))], UNIT_EXPECTED),
  fromCell: (cell) => cell,
  encode: (unit, { slotOf }) => (typeof unit === 'number' ? -unit : (slotOf?.(unit) as number)),
};

/** A payload's value that names a unit. A system gets the unit, or NONE for a summon that is not there. */
export function unitId(): StoredType<string | number> {
  return UNIT;
}

/** The keys of a command's payload that name units. */
export function unitKeysOf(definition: CommandDefinition | undefined): string[] {
  return Object.keys(definition?.payload ?? {}).filter((key) => definition?.payload[key] === UNIT);
}

function schemaOfCommands(names: Parameters<ValueType['schema']>[0]): z.ZodMiniType<Command> {
  const plain = record(plainShape).schema(names);
  const typed = new Map<unknown, { readonly given: z.ZodMiniType; readonly auto: z.ZodMiniType }>();
  for (const id of names.idsOf('commands')) {
    const definition = names.declared?.(COMMAND_KIND, id) as CommandDefinition | undefined;
    if (!definition) continue;
    const shape = definition.counter ? answerShape : heading;
    typed.set(id, {
      given: record({ ...shape, ...definition.payload }).schema(names),
      auto: record(shape).schema(names),
    });
  }
  if (typed.size === 0) return plain;

  return z.pipe(
    z.looseObject({}, { error: 'expected an object with turn and name' }),
    z.transform((input, context) => {
      const schemas = typeof input.name === 'string' ? typed.get(names.find('commands', input.name)) : undefined;
      const { data, error } = (schemas?.[input.auto === true ? 'auto' : 'given'] ?? plain).safeParse(input);
      for (const { path, message } of error?.issues ?? [])
        context.issues.push({ code: 'custom', path, message, input });
      return data as Command;
    }),
  );
}

/** Where each number is within a stored command. */
export const TURN_AT = 0;
export const ROW_AT = 1;
export const NTH_AT = 2;
/** A plain command's value, or where a payload starts among the constants; for an answer left to the policy, 0. */
export const VALUE_AT = 3;
export const NUMBERS_A_COMMAND = 4;

/** Stored among the constants as a count and then the commands, by turn. Their payloads come before the count. */
export const commandList: StoredType<Command[]> = {
  ...listOf({ schema: schemaOfCommands, fromCell: (cell) => cell }, MOST_COMMANDS),
  encode(commands, context) {
    const { constants, indexOf, declared } = context;
    const entries = commands
      .toSorted((a, b) => a.turn - b.turn)
      .map((command) => {
        const { turn, name, nth = 1, value = 0, auto } = command;
        const definition = declared?.(COMMAND_KIND, name) as CommandDefinition | undefined;
        if (!definition) return [turn, indexOf('commands', name), 1, value];
        if (auto) return [turn, indexOf('commands', name), nth, 0];
        const payload = Object.entries(definition.payload).map(
          ([key, type]) => type.encode(command[key], context) as number,
        );
        return [turn, indexOf('commands', name), nth, constants.push(...payload) - payload.length];
      });
    const start = constants.push(commands.length) - 1;
    for (const entry of entries) constants.push(...entry);
    return start;
  },
};

/** Checks that a command names only units of its battle. `complain` takes the key. */
export function checkUnitsOf(
  command: Command,
  units: readonly { readonly id: string }[],
  complain: Complain,
  tables: Tables,
): void {
  for (const key of unitKeysOf(tables.declared(COMMAND_KIND, command.name) as CommandDefinition | undefined)) {
    const id = command[key];
    if (typeof id !== 'string' || units.some((unit) => unit.id === id)) continue;
    complain(
      key,
      unknownName(
        'unit',
        id,
        units.map((unit) => unit.id),
      ),
    );
  }
}

export const Orders = defineBattleComponent(
  'Orders',
  {
    commands: field(commandList, { about: 'What was ordered between turns, and the answers to questions' }),
    turnsTaken: state(),
    /** The stretch of the list that is due before this turn. */
    dueStart: state(),
    dueEnd: state(),
  },
  {
    checkWithUnits(fields, units, complain, tables) {
      const answered = new Map<string, number>();
      for (const [index, command] of (fields.commands as readonly Command[]).entries()) {
        const place = `commands[${index}]`;
        checkUnitsOf(command, units, (key, cause) => complain(`${place}.${key}`, cause), tables);
        if (!(tables.declared(COMMAND_KIND, command.name) as CommandDefinition | undefined)?.counter) continue;
        const asking = JSON.stringify([command.turn, command.name, command.nth ?? 1]);
        if (answered.has(asking))
          complain(
            place,
            `commands[${answered.get(asking)}] already answers this; "nth" tells the askings of one turn apart`,
          );
        answered.set(asking, index);
      }
    },
  },
);
