import type { CommandDefinition, SystemDefinition, World } from '../../core-api.ts';
import { Battle, defineMod, defineSystem, defineTable, word } from '../../core-api.ts';
import { COMMAND_KIND, NUMBERS_A_COMMAND, Orders, ROW_AT, TURN_AT, VALUE_AT } from './list.ts';
import type { Payload, PayloadShape } from './payload.ts';
import { checkPayloadShape, createPayloadReader } from './payload.ts';

const findDue = defineSystem({
  name: 'commands',
  at: 'beforeTurn',
  each(world) {
    const { commands, turnsTaken, dueStart, dueEnd } = world.use(Orders);
    return (battle) => {
      const numbers = world.constants();
      const list = commands[battle];
      let end = dueEnd[battle];
      dueStart[battle] = end;
      while (end < numbers[list] && numbers[list + 1 + end * NUMBERS_A_COMMAND + TURN_AT] <= turnsTaken[battle]) end++;
      dueEnd[battle] = end;
      turnsTaken[battle]++;
    };
  },
});

/** A command with a payload, which is checked as fields are. List it in the mod's `commands`. */
export function defineCommand<Shape extends PayloadShape>(
  name: string,
  payload: Shape,
): CommandDefinition<(battle: number, start: number) => Payload<Shape>> {
  checkPayloadShape(name, payload);
  const command: ReturnType<typeof defineCommand<Shape>> = {
    kind: 'command',
    name,
    payload,
    create: (world) => createPayloadReader(world, command),
  };
  return command;
}

/**
 * The system that carries out a command, just before the next turn. Its mod needs `requires: ['commands']`. A command that
 * is given by name alone has one number as its value, and needs a row `{ id: name }` in the `commands` table.
 */
export function commandSystem<Value = number>(
  command: string | CommandDefinition<(battle: number, start: number) => Value>,
  create: (world: World) => (battle: number, value: Value) => void,
): SystemDefinition {
  const name = typeof command === 'string' ? command : command.name;
  return {
    name,
    after: findDue.name,
    each(world) {
      const { commands, dueStart, dueEnd } = world.use(Orders);
      const readValue = typeof command === 'string' ? (_: number, value: number) => value as Value : world.use(command);
      const row = world.derive((content) => content.indexOf('commands', name));
      if (row.current < 0) throw new Error(`add { id: "${name}" } to the mod's rows for the commands table`);
      if (typeof command === 'string' && world.derive((content) => content.declared(COMMAND_KIND, name)).current) {
        throw new Error(`"${name}" has a payload: give commandSystem its definition in place of its name`);
      }
      const obey = create(world);
      return (battle) => {
        for (let index = dueStart[battle]; index < dueEnd[battle]; index++) {
          const at = commands[battle] + 1 + index * NUMBERS_A_COMMAND;
          const numbers = world.constants();
          if (numbers[at + ROW_AT] === row.current) obey(battle, readValue(battle, numbers[at + VALUE_AT]));
        }
      };
    },
  };
}

/** From here on the battle has other luck. */
const reseed = commandSystem('reseed', (world) => {
  const { seed } = world.use(Battle);
  return (battle, value) => {
    seed[battle] = value;
  };
});

/** A player's input. It is part of the battle's file, so a steered battle is still a pure function of that. */
export const commands = defineMod({
  name: 'commands',
  version: '1',
  components: [Orders],
  systems: [findDue, reseed],
  tables: [defineTable({ name: 'commands', columns: { id: word() } })],
  rows: { commands: [{ id: reseed.name }] },
});
