import { batch, computed, signal } from '@preact/signals';
import { version } from '../../../package.json';
import { messageOf } from '../../content/problems.ts';
import type { Answer, Provenance, Question, Watch } from '../../lab/index.ts';
import { createLab, type Lab } from '../../lab/index.ts';
import { provenanceOf } from '../../lab/provenance.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { say } from '../language.ts';
import { argumentsOf } from './command.ts';
import { EditedTables } from './edited-tables.ts';
import { BLANK_FORM, type Form, questionOf, scopeOf, toolFormOf } from './form.ts';
import { LabWorkers } from './workers.ts';

/** A question that was asked, with the tables of that moment, so that its battles can be watched after they change. */
export interface Inquiry {
  readonly question: Question;
  readonly words: readonly string[];
  readonly lab: Lab;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly answer?: Answer;
  readonly done: number;
  readonly seconds?: number;
  readonly error?: string;
}

/** A battle for the inspector. */
export interface Specimen {
  readonly name: string;
  readonly battle: BattleFile;
  /** The engine of the edited tables by default. */
  readonly engine?: Engine;
  readonly replay?: Replay;
}

const MOST_HELPERS = 16;
const NOTHING_CHANGED = {
  en: 'There is nothing to compare. Drop an edited table, or add a change under “After the edit”.',
  ko: '비교할 내용이 없습니다. 수정한 표를 끌어다 놓거나 “수정 후”에 변경 사항을 추가하세요.',
};

/** The lab's state. It outlives the page, so that nothing is lost by going elsewhere and coming back. */
export class Bench {
  readonly tables: EditedTables;
  readonly form = signal(BLANK_FORM);
  readonly tab = signal<'questions' | 'profiler' | 'inspector'>('questions');
  /** The last of each kind. */
  readonly inquiries = signal<Partial<Record<Question['kind'], Inquiry>>>({});
  readonly watched = signal<{ readonly lab: Lab; readonly watch: Watch } | undefined>(undefined);
  readonly specimen = signal<Specimen | undefined>(undefined);
  readonly lab = computed(() => createLab(this.tables.checked.value.engine));
  /** The link that the form's battle or save came from. */
  takenIn?: string;
  private readonly comparison = computed(() => createLab(this.tables.bundled, this.tables.checked.value.engine));
  private started?: { readonly engine: Engine; readonly workers: LabWorkers };
  private stop?: AbortController;

  constructor(engine: Engine) {
    this.tables = new EditedTables(engine);
  }

  get hasTables(): boolean {
    return this.tables.readings.value.size > 0;
  }

  change(changes: Partial<Form>): void {
    const subject = (): string => JSON.stringify(scopeOf(toolFormOf(this.form.value)));
    const before = subject();
    this.form.value = { ...this.form.value, ...changes };
    // The inspector follows the form again.
    if (subject() !== before) this.specimen.value = undefined;
  }

  labFor(kind: Question['kind']): Lab {
    return kind === 'compare' ? this.comparison.value : this.lab.value;
  }

  cancel(): void {
    this.stop?.abort();
  }

  /** Cancels the question before it. */
  async ask(): Promise<void> {
    if (this.tables.checked.value.problems.length > 0) return;
    this.cancel();
    const stop = new AbortController();
    this.stop = stop;
    const question = questionOf(this.form.value);
    const { kind } = question;
    const words = argumentsOf(question, this.hasTables);
    const store = (inquiry: Inquiry): void => {
      this.inquiries.value = { ...this.inquiries.value, [kind]: inquiry };
    };
    const update = (changes: Partial<Inquiry>): void => {
      const inquiry = this.inquiries.value[kind];
      if (inquiry?.question === question) store({ ...inquiry, ...changes });
    };
    batch(() => {
      this.tab.value = 'questions';
      store({ question, words, lab: this.labFor(kind), status: 'running', done: 0 });
    });
    const start = performance.now();
    try {
      if (question.kind === 'compare' && !this.hasTables && Object.keys(question.newSet ?? {}).length === 0) {
        throw new Error(say(NOTHING_CHANGED));
      }
      const answer = await this.workers().ask(question, {
        signal: stop.signal,
        onProgress: (soFar, done) => update({ answer: soFar, done }),
      });
      update({ answer, status: answer.partial ? 'cancelled' : 'done', seconds: (performance.now() - start) / 1000 });
    } catch (error) {
      update(stop.signal.aborted ? { status: 'cancelled' } : { status: 'failed', error: messageOf(error) });
    }
  }

  private workers(): LabWorkers {
    const { engine } = this.tables.checked.value;
    if (this.started?.engine !== engine) {
      this.started?.workers.close();
      const helpers = Math.min(MOST_HELPERS, navigator.hardwareConcurrency || 1);
      this.started = { engine, workers: new LabWorkers(helpers, this.tables.files.value) };
    }
    return this.started.workers;
  }
}

export function provenanceFor({ lab, words }: Inquiry, { seed }: Answer): Provenance {
  return provenanceOf(lab, words, seed, version);
}
