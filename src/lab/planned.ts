import type { MatrixAnswer, SimAnswer, SweepAnswer } from './answers.ts';
import type { Lab } from './lab.ts';
import { type MatrixOutline, matrixAnswer, planMatrix } from './questions/matrix.ts';
import { planSim, type SimOutline, simAnswer } from './questions/sim.ts';
import { planSweep, type SweepOutline, sweepAnswer } from './questions/sweep.ts';
import type { MatrixQuestion, SimQuestion, SweepQuestion } from './questions.ts';
import type { Controls, Runner } from './runner.ts';
import { createSession } from './spread.ts';
import { jobsOf, type Plan, type Total } from './totals.ts';

/** The questions whose work is fixed before it starts. */
export type PlannedQuestion = SimQuestion | SweepQuestion | MatrixQuestion;
export type PlannedAnswer = SimAnswer | SweepAnswer | MatrixAnswer;
export type Outline = SimOutline | SweepOutline | MatrixOutline;

/** The `index`th of `count` even parts of the runs, from 1. */
export interface Part {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Part = { index: 1, count: 1 };

function planOf(lab: Lab, question: PlannedQuestion): Plan<Outline> {
  if (question.kind === 'sim') return planSim(lab, question);
  return question.kind === 'sweep' ? planSweep(lab, question) : planMatrix(lab, question);
}

export function plannedAnswer(outline: Outline, totals: readonly Total[], partial: boolean): PlannedAnswer {
  if (outline.kind === 'sim') return simAnswer(outline, totals, partial);
  return outline.kind === 'sweep' ? sweepAnswer(outline, totals, partial) : matrixAnswer(outline, totals, partial);
}

export function rangeOf(runs: number, { index, count }: Part): [from: number, to: number] {
  return [Math.floor((runs * (index - 1)) / count), Math.floor((runs * index) / count)];
}

export async function runPlan(
  runner: Runner,
  question: PlannedQuestion,
  controls: Controls<PlannedAnswer>,
  part: Part,
): Promise<{ outline: Outline; totals: Total[]; partial: boolean }> {
  const { outline, works } = planOf(runner.lab, question);
  const totals = works.map((): Total => undefined);
  const session = createSession(runner, controls, () => plannedAnswer(outline, totals, true));
  const isDone = await session.spread(jobsOf(works, totals, outline.seed, ...rangeOf(outline.runs, part)));
  return { outline, totals, partial: !isDone };
}
