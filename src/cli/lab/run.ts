import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../content/problems.ts';
import type { Answer, Provenance, SimAnswer } from '../../lab/answers.ts';
import { ask } from '../../lab/ask.ts';
import type { Experiment } from '../../lab/experiment.ts';
import type { Lab } from '../../lab/lab.ts';
import { strengthOfParty } from '../../lab/party.ts';
import { type Part, type PlannedQuestion, runPlan } from '../../lab/planned.ts';
import { provenanceOf } from '../../lab/provenance.ts';
import type { Question } from '../../lab/questions.ts';
import type { Controls } from '../../lab/runner.ts';
import { writeShard } from '../../lab/shards/shards.ts';
import { stageLabel } from '../../lab/stage-ids.ts';
import { formatRate } from '../../lab/tables/table.ts';
import { packageVersion, withFile } from '../../node/files.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import { createProgressLine, FAULT, printError, printLines } from '../terminal.ts';
import { writeReplay } from '../write-replay.ts';
import {
  type ExperimentOptions,
  experimentNow,
  keepExperiment,
  prepareExperiment,
  printChange,
} from './experiments.ts';
import type { Interrupt } from './interrupt.ts';
import { listenForInterrupt } from './interrupt.ts';
import type { LabSources } from './load-lab.ts';
import { loadLab } from './load-lab.ts';
import { checkReportPath, type OutputOptions, printAnswer, writeReport } from './output.ts';
import type { PoolRunner } from './pool.ts';
import { createPoolRunner } from './pool.ts';
import { checkWritable, writeTuned } from './write-tuned.ts';

export interface RunOptions extends LabSources, OutputOptions, ExperimentOptions {
  readonly write?: boolean;
  readonly workers?: number;
  readonly shard?: Part;
  readonly replays?: string;
}

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;
const MILLISECONDS_TO_KNOW_PACE = 3000;

function provenanceNow(lab: Lab, seed: number): Provenance {
  // Without the shard, so that a merged report has the command that gives all of it.
  const words = process.argv
    .slice(2)
    .filter((word, at, all) => !word.startsWith('--shard') && all[at - 1] !== '--shard');
  return provenanceOf(lab, words, seed, packageVersion());
}

function writeReplays(lab: Lab, { results, seed, set }: SimAnswer, folder: string): void {
  for (const { subject, examples } of results) {
    const strength = subject.kind === 'stage' && strengthOfParty(subject.party);
    const parts = strength ? [stageLabel(subject.stage), `g${strength.grade}`, `l${strength.level}`] : [];
    for (const [example, { run }] of Object.entries(examples)) {
      const { engine, battles } = lab.battlesOf({ subject, set, seed, run });
      battles.forEach((battle, wave) => {
        const name = [...parts, example, ...(subject.kind === 'stage' ? [`wave${wave + 1}`] : [])].join('-');
        writeReplay(join(folder, `${encodeURIComponent(name)}.replay.json`), makeReplay(engine, battle));
      });
    }
  }
}

/** Nothing for a short wait, or before the pace is known. */
function timeLeftText(done: number, milliseconds: number): string {
  const seconds = (milliseconds * (1 - done)) / done / 1000;
  if (milliseconds < MILLISECONDS_TO_KNOW_PACE || !Number.isFinite(seconds) || seconds < 5) return '';
  return `, about ${seconds < 90 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`} left`;
}

function progressText(answer: Answer, done: number, milliseconds: number): string {
  const latest = answer.kind === 'sim' ? answer.results.at(-1) : undefined;
  const odds = latest ? `, winning ${formatRate(latest.rates.victory, 'en')}` : '';
  return `${Math.min(99, Math.floor(done * 100))}% done${odds}${timeLeftText(done, milliseconds)}`;
}

/** Asks a question, shows progress, and prints the answer, or what is known of it after Ctrl-C. */
export async function runQuestion(question: Question, options: RunOptions): Promise<void> {
  const { shard, replays } = options;
  if (shard && (!options.json || question.runs === undefined))
    throw InputError.at('--shard', 'it needs --runs and --json');
  if (replays !== undefined) withFile(replays, () => mkdirSync(replays, { recursive: true }));
  if (options.report !== undefined) checkReportPath(options.report);
  const kept = await prepareExperiment(options);
  const lab = await loadLab(options);
  if (question.kind === 'tune' && options.write) await checkWritable(lab, question, options);
  const interrupt = listenForInterrupt();
  try {
    await answerAndPrint(createPoolRunner(lab, options, interrupt), question, { ...options, kept }, interrupt);
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    printError('Interrupted before anything was known.');
    process.exitCode = INTERRUPTED;
  }
}

async function answerAndPrint(
  runner: PoolRunner,
  question: Question,
  options: RunOptions & { readonly kept?: Experiment },
  stop: Interrupt,
): Promise<void> {
  const { shard, replays, kept, keep, diff } = options;
  const progress = createProgressLine();
  const startedAt = performance.now();
  const controls: Controls<Answer> = {
    signal: stop.signal,
    onProgress: process.stderr.isTTY
      ? (answer, done) => progress.show(() => progressText(answer, done, performance.now() - startedAt))
      : undefined,
  };

  async function settled<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } finally {
      progress.clear();
      if (!stop.signal.aborted) stop.stopListening();
      await runner.close();
    }
  }

  function reportIfPartial(partial: boolean): void {
    if (!partial) return;
    printError('Interrupted: the results are partial.');
    process.exitCode = INTERRUPTED;
  }

  if (shard) {
    const done = await settled(runPlan(runner, question as PlannedQuestion, controls, shard));
    printLines([JSON.stringify(writeShard(done, shard, provenanceNow(runner.lab, done.outline.seed)))]);
    reportIfPartial(done.partial);
    return;
  }
  const answer = await settled(ask(runner, question, controls));
  const provenance = provenanceNow(runner.lab, answer.seed);
  if (kept && !answer.partial) {
    printChange(kept, experimentNow(question, answer, provenance, String(diff)), options);
    await writeReport(answer, provenance, options.report);
  } else await printAnswer(answer, provenance, options);
  if (keep !== undefined && !answer.partial) keepExperiment(keep, experimentNow(question, answer, provenance, keep));
  if (answer.kind === 'tune' && options.write && !answer.partial) await writeTuned(runner.lab, answer, options);
  if (answer.kind === 'sim' && replays !== undefined) writeReplays(runner.lab, answer, replays);
  if (answer.kind === 'verify' && answer.missed > 0) process.exitCode = FAULT;
  reportIfPartial(answer.partial);
}
