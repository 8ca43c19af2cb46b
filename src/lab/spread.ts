import { sumOf } from '../ecs/math.ts';
import { type Controls, type Runner, resultOf } from './runner.ts';
import { isSlingshot } from './slingshot.ts';
import type { Task } from './tasks.ts';

/** Work that can be cut anywhere: runs of one scenario, or formations that each get the same runs. */
export interface Job {
  readonly size: number;
  /** The runs in each of its items. */
  readonly cost?: number;
  taskOf(start: number, count: number): Task;
  take(result: unknown, start: number, count: number): void;
}

/** One question's use of a runner. */
export interface Session {
  /** Does the jobs in order, which moves progress on by `share` of the whole. False if it was cancelled first. */
  spread(jobs: readonly Job[], share?: number): Promise<boolean>;
}

const TASK_MILLISECONDS = 120;
const PROGRESS_MILLISECONDS = 150;
const FEWEST_RUNS_A_TASK = 256;
const MOST_RUNS_A_TASK = 2 ** 18;
/** Random parties are each held in memory until their task is done. */
const MOST_RANDOM_RUNS_A_TASK = 1024;
const FASTEST_GROWTH = 8;
/** A Slingshot battle counts as this many runs, so that even the smallest task of them is short. */
const COST_OF_SLINGSHOT = 64;

function costOf({ cost = 1, taskOf }: Job): number {
  const task = taskOf(0, 1);
  return 'scenario' in task && isSlingshot(task.scenario.subject) ? cost * COST_OF_SLINGSHOT : cost;
}

export function createSession<Answer>(runner: Runner, controls: Controls<Answer>, soFar: () => Answer): Session {
  const { onProgress, signal } = controls;
  let grain = FEWEST_RUNS_A_TASK;
  let done = 0;
  let reportedAt = runner.clock();

  function report(): void {
    if (!onProgress || runner.clock() - reportedAt < PROGRESS_MILLISECONDS) return;
    onProgress(soFar(), Math.min(1, done));
    reportedAt = runner.clock();
  }

  async function spread(jobs: readonly Job[], share = 1): Promise<boolean> {
    const total = sumOf(jobs.map((job) => job.size * costOf(job)));
    const running = new Set<Promise<void>>();
    const failures: unknown[] = [];
    let left = total;

    async function perform(job: Job, task: Task, start: number, count: number): Promise<void> {
      const runs = count * costOf(job);
      const startedAt = runner.clock();
      job.take(await resultOf(runner, task), start, count);
      const took = Math.max(runner.clock() - startedAt, 0.01);
      left -= runs;
      done += (share * runs) / total;
      // The short end of a job says little about the pace, unless it was slow.
      if (2 * runs >= grain || took > TASK_MILLISECONDS) {
        const fitting = runs * Math.min(FASTEST_GROWTH, TASK_MILLISECONDS / took);
        grain = Math.max(FEWEST_RUNS_A_TASK, Math.min(MOST_RUNS_A_TASK, fitting));
      }
      runner.expect?.((took * left) / runs);
      report();
    }

    const isStopped = (): boolean => signal?.aborted === true || failures.length > 0;
    for (const job of jobs) {
      for (let start = 0; start < job.size && !isStopped(); ) {
        let count = Math.min(job.size - start, Math.ceil(grain / costOf(job)));
        if (job.taskOf(start, 1).kind === 'random') count = Math.min(count, MOST_RANDOM_RUNS_A_TASK);
        const work: Promise<void> = perform(job, job.taskOf(start, count), start, count)
          // A runner may break off its tasks once it is cancelled.
          .catch((error) => void (signal?.aborted || failures.push(error)))
          .finally(() => running.delete(work));
        running.add(work);
        start += count;
        while (running.size >= runner.slots) await Promise.race(running);
      }
    }
    while (running.size > 0 && failures.length === 0) await Promise.race(running);
    if (failures.length > 0) throw failures[0];
    return left === 0;
  }

  return { spread };
}
