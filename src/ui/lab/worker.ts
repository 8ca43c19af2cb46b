import { expose, type Remote, releaseProxy, wrap } from 'comlink';
import type { TableFiles } from '../../content/drafts.ts';
import type { Save } from '../../game/state/save.ts';
import { type Advice, adviseAfterDefeat } from '../../lab/advice/after-defeat.ts';
import type { Answer, Lab, Question, Reply, Runner, Scope, Task } from '../../lab/index.ts';
import { ask, createLab, createLocalRunner, performTask } from '../../lab/index.ts';
import { seedOf, subjectsOf } from '../../lab/scope.ts';
import type { Profile } from '../../sim/batch/profile.ts';
import type { Engine } from '../../sim/engine.ts';
import { loadEngine } from '../load-engine.ts';

export type Listener = (answer: Answer, done: number) => void;

/** What a worker offers. One of them leads: it is asked the questions, and hands their tasks to the others. */
export interface LabWorker {
  open(tables: TableFiles | undefined, helpers: readonly MessagePort[]): Promise<void>;
  ask(id: number, question: Question, listener: Listener): Promise<Answer>;
  cancel(id: number): void;
  perform(task: Task, isComparison: boolean): Promise<Reply>;
  advise(save: Save): Promise<Advice>;
  /** Fights each of the scope's battles in turn, with the profiler on. */
  profile(scope: Scope, runs: number, serial: number): Profile;
}

const clock = (): number => performance.now();
const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
const stops = new Map<number, AbortController>();

let engine: Engine;
let lab: Lab;
let comparison: Promise<Lab> | undefined;
let helpers: { readonly remote: Remote<LabWorker>; tasks: number }[] = [];

/** A comparison sets the edited tables against the bundled ones. */
function labFor(isComparison: boolean): Lab | Promise<Lab> {
  if (!isComparison) return lab;
  comparison ??= loadEngine({}).then((bundled) => createLab(bundled, engine));
  return comparison;
}

async function runnerFor(isComparison: boolean): Promise<Runner> {
  const planning = await labFor(isComparison);
  if (helpers.length === 0) return createLocalRunner(planning, clock, pause);
  return {
    lab: planning,
    slots: helpers.length,
    clock,
    async run(task) {
      const idlest = helpers.reduce((best, helper) => (helper.tasks < best.tasks ? helper : best));
      idlest.tasks++;
      return idlest.remote.perform(task, isComparison).finally(() => idlest.tasks--);
    },
  };
}

const worker: LabWorker = {
  async open(tables, ports) {
    helpers = ports.map((port) => ({ remote: wrap<LabWorker>(port), tasks: 0 }));
    engine = await loadEngine({ content: tables });
    lab = createLab(engine);
  },
  async ask(id, question, listener) {
    const stop = new AbortController();
    stops.set(id, stop);
    try {
      const runner = await runnerFor(question.kind === 'compare');
      return await ask(runner, question, { signal: stop.signal, onProgress: listener });
    } finally {
      stops.delete(id);
      (listener as Remote<Listener>)[releaseProxy]();
    }
  },
  cancel: (id) => stops.get(id)?.abort(),
  perform: async (task, isComparison) => performTask(await labFor(isComparison), task),
  advise: async (save) => adviseAfterDefeat(await runnerFor(false), save),

  profile(scope, runs, serial) {
    const { set = {} } = scope;
    const edited = lab.engineWith(set);
    const batch = edited.pack(subjectsOf(lab, scope).flatMap((subject) => lab.wavesOf({ subject, set })));
    return edited.profile(batch, { runs: Math.max(runs, batch.size), seed: (seedOf(scope) + serial) >>> 0 });
  },
};

expose(worker);
