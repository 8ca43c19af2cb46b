import { InputError } from '../content/problems.ts';
import type { Answer } from './answers.ts';
import { planSim, simAnswer, simToMargin } from './questions/sim.ts';
import type { Question } from './questions.ts';
import type { Controls, Runner } from './runner.ts';
import { createSession } from './spread.ts';
import { jobsOf, type Total } from './totals.ts';

export type AnswerTo<Q extends Question> = Extract<Answer, { kind: Q['kind'] }>;

async function answerOf(runner: Runner, question: Question, controls: Controls<Answer>): Promise<Answer> {
  if (question.kind !== 'sim') throw InputError.at('kind', `unknown question "${question.kind}"`);
  if (question.margin !== undefined) return simToMargin(runner, question, controls);
  const { outline, works } = planSim(runner.lab, question);
  const totals: Total[] = [];
  const session = createSession(runner, controls, () => simAnswer(outline, totals, true));
  const isDone = await session.spread(jobsOf(works, totals, outline.seed, 0, outline.runs));
  return simAnswer(outline, totals, !isDone);
}

/** Rejects with an InputError for a bad question, and with a LabError when a worker dies or a mod throws. */
export function ask<Q extends Question>(
  runner: Runner,
  question: Q,
  controls: Controls<AnswerTo<Q>> = {},
): Promise<AnswerTo<Q>> {
  return answerOf(runner, question, controls as Controls<Answer>) as Promise<AnswerTo<Q>>;
}
