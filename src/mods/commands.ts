import {
  Battle,
  decimal,
  defineBattleComponent,
  defineMod,
  defineSystem,
  defineTable,
  field,
  listOf,
  optional,
  type RecordOf,
  record,
  reference,
  type StoredType,
  type SystemDefinition,
  state,
  type World,
  whole,
  word,
} from '../core-api.ts';

export const MOST_COMMANDS = 10_000;

const commandShape = {
  /** How many turns have been taken when it is given. */
  turn: whole(0, 1e6),
  name: reference('commands', 'command'),
  value: optional(decimal(-(2 ** 53), 2 ** 53), 0),
};
export type Command = RecordOf<typeof commandShape>;

const NUMBERS_A_COMMAND = Object.keys(commandShape).length;

/** Stored among the constants as a count, and then each command's turn, row and value, by turn. */
export const commandList: StoredType<Command[]> = {
  ...listOf(record(commandShape), MOST_COMMANDS),
  encode(commands, { constants, indexOf }) {
    const start = constants.push(commands.length) - 1;
    for (const { turn, name, value } of commands.toSorted((a, b) => a.turn - b.turn)) {
      constants.push(turn, indexOf('commands', name), value);
    }
    return start;
  },
};

export const Orders = defineBattleComponent('Orders', {
  commands: field(commandList, { about: 'What was ordered between turns' }),
  turnsTaken: state(),
  /** The stretch of the list that is due before this turn. */
  dueStart: state(),
  dueEnd: state(),
});

const findDue = defineSystem({
  name: 'commands',
  at: 'beforeTurn',
  each(world) {
    const { commands, turnsTaken, dueStart, dueEnd } = world.use(Orders);
    return (battle) => {
      const numbers = world.constants();
      const list = commands[battle];
      const turnOf = (index: number): number => numbers[list + 1 + index * NUMBERS_A_COMMAND];
      dueStart[battle] = dueEnd[battle];
      while (dueEnd[battle] < numbers[list] && turnOf(dueEnd[battle]) <= turnsTaken[battle]) dueEnd[battle]++;
      turnsTaken[battle]++;
    };
  },
});

/**
 * The system that carries out a command, just before the next turn. Its mod needs `requires: ['commands']`, and a row
 * `{ id: name }` in the `commands` table.
 */
export function commandSystem(
  name: string,
  create: (world: World) => (battle: number, value: number) => void,
): SystemDefinition {
  return {
    name,
    after: findDue.name,
    each(world) {
      const { commands, dueStart, dueEnd } = world.use(Orders);
      const row = world.content.indexOf('commands', name);
      if (row < 0) throw new Error(`add { id: "${name}" } to the mod's rows for the commands table`);
      const obey = create(world);
      return (battle) => {
        for (let index = dueStart[battle]; index < dueEnd[battle]; index++) {
          const at = commands[battle] + 1 + index * NUMBERS_A_COMMAND;
          const numbers = world.constants();
          if (numbers[at + 1] === row) obey(battle, numbers[at + 2]);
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

/** Input between turns. It is part of the battle's file, so a steered battle is still a pure function of that. */
export const commands = defineMod({
  name: 'commands',
  version: '1',
  components: [Orders],
  systems: [findDue, reseed],
  tables: [defineTable({ name: 'commands', columns: { id: word() } })],
  rows: { commands: [{ id: reseed.name }] },
});
