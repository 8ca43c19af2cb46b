import type { CommandDefinition, EventFields, World } from '../../core-api.ts';
import { defineBattleComponent, state } from '../../core-api.ts';
import { NTH_AT, NUMBERS_A_COMMAND, Orders, ROW_AT, TURN_AT, VALUE_AT } from './list.ts';
import type { Payload, PayloadShape } from './payload.ts';
import { checkPayloadShape, createPayloadCheck, createPayloadReader } from './payload.ts';

/** What a live battle is told when a question has no answer in its commands. */
export interface Asking {
  readonly name: string;
  readonly turn: number;
  readonly nth: number;
  readonly kinds: EventFields;
  readonly about: Readonly<Record<string, number>>;
}

export interface QuestionOptions<About extends EventFields, Answer extends PayloadShape> {
  /** What the player is told, as the fields of an event. */
  readonly about: About;
  /** What the player answers, as the payload of a command. */
  readonly answer: Answer;
  /** Answers whenever no command does: in batches, in the lab, and in live battles that do not ask. */
  policy(world: World): (battle: number, about: Payload<About>) => Payload<Answer>;
}

const ABOUT_KINDS = ['unit', 'label', 'flag', 'number'];

/** Returns the answer at once, at any moment of a battle. */
export type Ask<About, Answer> = (battle: number, about: Payload<About>) => Payload<Answer>;

/**
 * A question that a system may ask, even in the middle of a hit. The answer is a command. A live battle that lacks it
 * shows the battle as it stood at the asking, and once answered fights that turn again from its start.
 */
export function defineQuestion<const About extends EventFields, Answer extends PayloadShape>(
  name: string,
  { about: kinds, answer, policy }: QuestionOptions<About, Answer>,
): CommandDefinition<Ask<About, Answer>> {
  checkPayloadShape(name, answer);
  if (typeof policy !== 'function') throw new TypeError(`question "${name}": it needs a "policy" function`);
  for (const [key, kind] of Object.entries(kinds)) {
    if (!ABOUT_KINDS.includes(kind))
      throw new TypeError(`question "${name}", about "${key}": expected one of ${ABOUT_KINDS.join(', ')}`);
  }
  const counter = defineBattleComponent(`question ${name}`, { askedIn: state(-1), askings: state() });

  function create(world: World): Ask<About, Answer> {
    const { commands, turnsTaken, dueStart } = world.use(Orders);
    const { askedIn, askings } = world.use(counter);
    const row = world.derive((content) => content.indexOf('commands', name));
    const readPayload = createPayloadReader<Answer>(world, question);
    const decide = policy(world);
    if (typeof decide !== 'function')
      throw new TypeError(`question "${name}": "policy" takes the world and must return a function`);
    const checkAbout = createPayloadCheck(world, `question "${name}" was asked`, kinds);
    const checkAnswer = createPayloadCheck(world, `the policy of question "${name}" answered`, answer);

    /** Where the answer's command is among the constants, or 0. */
    function find(battle: number, turn: number, nth: number): number {
      const numbers = world.constants();
      const list = commands[battle];
      for (let index = dueStart[battle]; index < numbers[list]; index++) {
        const at = list + 1 + index * NUMBERS_A_COMMAND;
        if (numbers[at + TURN_AT] > turn) break;
        if (numbers[at + TURN_AT] === turn && numbers[at + ROW_AT] === row.current && numbers[at + NTH_AT] === nth)
          return at;
      }
      return 0;
    }

    return (battle, about) => {
      if (!(battle < askings.length))
        throw new RangeError(`question "${name}": ${battle} is not a battle; for a unit, pass world.battleOf(unit)`);
      checkAbout(battle, about);
      const turn = Math.max(0, turnsTaken[battle] - 1);
      const nth = askedIn[battle] === turn ? askings[battle] + 1 : 1;
      askedIn[battle] = turn;
      askings[battle] = nth;
      const at = find(battle, turn, nth);
      if (at === 0 && world.isLogging()) world.interrupt({ name, turn, nth, kinds, about } satisfies Asking);
      const start = at === 0 ? 0 : world.constants()[at + VALUE_AT];
      return start === 0 ? checkAnswer(battle, decide(battle, about)) : readPayload(battle, start);
    };
  }

  const question: CommandDefinition<Ask<About, Answer>> = { kind: 'command', name, payload: answer, counter, create };
  return question;
}
