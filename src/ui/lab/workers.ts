import { createEndpoint, proxy, type Remote, transfer, wrap } from 'comlink';
import type { TableFiles } from '../../content/drafts.ts';
import type { Save } from '../../game/state/save.ts';
import type { Advice } from '../../lab/advice/after-defeat.ts';
import type { Answer } from '../../lab/answers.ts';
import type { AnswerTo } from '../../lab/index.ts';
import type { Question, Scope } from '../../lab/questions.ts';
import type { Profile } from '../../sim/batch/profile.ts';
import { say } from '../language.ts';
import type { LabWorker } from './worker.ts';

interface Controls<A> {
  readonly signal: AbortSignal;
  onProgress?(answer: A, done: number): void;
}

/** How long a cancelled question may take to stop. A mod that never returns would otherwise hold its worker for good. */
const GRACE_MILLISECONDS = 5000;
const DIED = { en: 'A worker stopped, or could not be loaded.', ko: '워커가 멈췄거나 워커를 불러오지 못했습니다.' };

/** Workers on one set of tables. The lead plans and adds up, so none of a question's work is done on the page's thread. */
export class LabWorkers {
  private workers: Worker[] = [];
  private lead?: Promise<Remote<LabWorker>>;
  private readonly waiting = new Set<(error: Error) => void>();
  private serial = 0;

  /** With no helpers, the lead fights the battles too. Workers start when they are first needed. */
  constructor(
    private readonly helpers = 0,
    private readonly tables?: TableFiles,
  ) {}

  /** Once cancelled, it resolves with what is known, or rejects if nothing had started. */
  ask<Q extends Question>(question: Q, { signal, onProgress }: Controls<AnswerTo<Q>>): Promise<AnswerTo<Q>> {
    return this.withLead(async (lead) => {
      signal.throwIfAborted();
      const id = this.serial++;
      let isOpen = true;
      let grace: ReturnType<typeof setTimeout> | undefined;
      const cancel = (): void => {
        void lead.cancel(id);
        grace = setTimeout(() => this.lead === started && this.close(), GRACE_MILLISECONDS);
      };
      const started = this.lead;
      // Progress travels on a channel of its own, and so may arrive after the answer.
      const listener = (answer: Answer, done: number): void => {
        if (isOpen) onProgress?.(answer as AnswerTo<Q>, done);
      };
      signal.addEventListener('abort', cancel);
      try {
        return (await lead.ask(id, question, proxy(listener))) as AnswerTo<Q>;
      } finally {
        isOpen = false;
        signal.removeEventListener('abort', cancel);
        clearTimeout(grace);
      }
    });
  }

  advise(save: Save): Promise<Advice> {
    return this.withLead((lead) => lead.advise(save));
  }

  profile(scope: Scope, runs: number): Promise<Profile> {
    return this.withLead((lead) => lead.profile(scope, runs, this.serial++));
  }

  /** Ends the workers, and fails whatever waits for them. The next question starts new ones. */
  close(detail = ''): void {
    for (const worker of this.workers) worker.terminate();
    this.workers = [];
    this.lead = undefined;
    for (const reject of this.waiting) reject(new Error(`${say(DIED)} ${detail}`.trim()));
    this.waiting.clear();
  }

  private withLead<T>(work: (lead: Remote<LabWorker>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.lead ??= this.start();
      this.lead
        .then(work)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  private async start(): Promise<Remote<LabWorker>> {
    const [lead, ...helpers] = Array.from({ length: 1 + this.helpers }, () => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('error', ({ message }) => this.close(message));
      this.workers.push(worker);
      return wrap<LabWorker>(worker);
    });
    const ports = await Promise.all(helpers.map((helper) => helper[createEndpoint]()));
    await Promise.all([
      lead.open(this.tables, transfer(ports, ports)),
      ...helpers.map((helper) => helper.open(this.tables, [])),
    ]);
    return lead;
  }
}
