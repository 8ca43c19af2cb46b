import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import type { Lab } from '../../lab/lab.ts';
import type { Runner } from '../../lab/runner.ts';
import { performTask } from '../../lab/tasks.ts';
import { packagePath } from '../../node/files.ts';
import type { Interrupt } from './interrupt.ts';
import type { LabSources } from './load-lab.ts';

export interface PoolRunner extends Runner {
  close(): Promise<void>;
}

/** A worker has to load, build its engine and warm up, so a shorter job is sooner done without. */
const MILLISECONDS_BEFORE_THREADS_PAY = 3000;
/** Until the code is warm, the pace says little about the work left. */
const MILLISECONDS_TO_WARM_UP = 400;
const MOST_THREADS_BY_DEFAULT = 16;
/** One to work on, and one waiting, so that a worker is never idle. */
const TASKS_PER_THREAD = 2;
/** After Ctrl-C, the tasks under way get this long to finish. */
const MILLISECONDS_OF_GRACE = 700;

/** With no number of workers, it works on this thread, and moves to others if the job proves long. */
export function createPoolRunner(
  lab: Lab,
  options: LabSources & { readonly workers?: number },
  interrupt: Interrupt,
): PoolRunner {
  const { data, mod, newData, newMod, workers } = options;
  const sources = { data, mod, newData, newMod };
  const guarded: Interrupt['breaking'] = mod || newMod ? interrupt.breaking : (work) => work();
  const threads = workers ?? Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT);
  const startedAt = performance.now();
  let pool: Promise<Piscina> | undefined;
  let isPooled = threads > 1 && workers !== undefined;

  async function startPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const started = new Piscina({
      filename: pathToFileURL(packagePath('dist/lib/lab-worker.js')).href,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: TASKS_PER_THREAD,
      workerData: sources,
    });
    // A worker that dies with a task fails that task. One that dies idle is replaced, and nothing is lost.
    return started.on('error', () => {});
  }

  const close = async (): Promise<void> => (await pool)?.destroy();
  interrupt.signal.addEventListener('abort', () => setTimeout(close, MILLISECONDS_OF_GRACE).unref());

  return {
    lab: { ...lab, prepare: (scenario) => guarded(() => lab.prepare(scenario)) },
    clock: () => performance.now(),
    get slots() {
      return isPooled ? threads * TASKS_PER_THREAD : 1;
    },
    async run(task) {
      if (!isPooled) {
        // The pause lets Ctrl-C be heard.
        await setImmediate();
        return guarded(() => performTask(lab, task));
      }
      pool ??= startPool();
      return (await pool).run(task);
    },
    expect(milliseconds) {
      const spent = performance.now() - startedAt;
      if (pool || threads === 1 || spent < MILLISECONDS_TO_WARM_UP) return;
      if (spent + milliseconds < MILLISECONDS_BEFORE_THREADS_PAY) return;
      pool = startPool();
      // If the workers cannot start, the next task says so.
      const moveOver = (): void => {
        isPooled = true;
      };
      pool.then((started) => started.run(null)).then(moveOver, moveOver);
    },
    close,
  };
}
