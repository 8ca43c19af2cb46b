import { InputError, messageOf, printable } from '../content/problems.ts';
import { seedOfRun } from '../ecs/math.ts';
import type { Lab } from './lab.ts';
import { labelOf } from './scope.ts';
import { performTask, type Reply, type Task } from './tasks.ts';

/** Where a question's tasks are done. Nothing about it can change an answer. */
export interface Runner {
  /** For planning, on the thread that asks. */
  readonly lab: Lab;
  /** How many tasks it takes at once. It may change at any time. */
  readonly slots: number;
  /** In milliseconds. Tasks are sized by it, so that progress and cancelling stay prompt. */
  clock(): number;
  /** Gives what `performTask` gives, and rejects if its worker died. */
  run(task: Task): Promise<Reply>;
  /** Hears about how many milliseconds of work are in sight. */
  expect?(milliseconds: number): void;
}

export interface Controls<Answer> {
  /** Gets the answer so far, and the share of the work done, a few times a second. */
  onProgress?(answer: Answer, done: number): void;
  /** Once it is aborted, the question resolves with what is known, marked as partial. */
  readonly signal?: { readonly aborted: boolean };
}

/** A worker died, or a mod threw. The message has the range of runs. */
export class LabError extends Error {
  override readonly name = 'LabError';

  constructor(task: Task, cause: unknown) {
    const { seed, from, runs } = task;
    const last = from + runs - 1;
    const subject =
      'scenario' in task ? labelOf(task.scenario.subject) : task.kind === 'random' ? 'random parties' : task.kind;
    const range = `runs ${from} to ${last} of seed ${seed} (battle seeds ${seedOfRun(seed, from)} … ${seedOfRun(seed, last)})`;
    super(printable(`${subject}: failed in ${range}: ${messageOf(cause)}`), { cause });
  }
}

export async function resultOf(runner: Runner, task: Task): Promise<unknown> {
  const reply = await runner.run(task).catch((error: unknown) => {
    throw new LabError(task, error);
  });
  if ('problems' in reply) throw new InputError(reply.problems);
  if ('fault' in reply) throw new LabError(task, reply.fault);
  return reply.result;
}

/** Works on the calling thread. `pause` comes before each task, to let the host hear a request to cancel. */
export function createLocalRunner(lab: Lab, clock: () => number, pause?: () => Promise<unknown>): Runner {
  return {
    lab,
    slots: 1,
    clock,
    async run(task) {
      await pause?.();
      return performTask(lab, task);
    },
  };
}
