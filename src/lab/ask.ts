import { InputError, unknownName } from '../content/problems.ts';
import type { Answer } from './answers.ts';
import { askCampaign } from './economy/question.ts';
import { refuseCosmetics } from './no-effect.ts';
import { plannedAnswer, runPlan, WHOLE } from './planned.ts';
import { advise } from './questions/advise.ts';
import { compare } from './questions/compare.ts';
import { playExpeditions } from './questions/expedition.ts';
import { simToMargin } from './questions/sim.ts';
import { solve } from './questions/solve.ts';
import { tune } from './questions/tune.ts';
import { verify } from './questions/verify.ts';
import type { Question } from './questions.ts';
import type { Controls, Runner } from './runner.ts';

export type AnswerTo<Q extends Question> = Extract<Answer, { kind: Q['kind'] }>;

const KINDS = ['sim', 'solve', 'sweep', 'tune', 'matrix', 'compare', 'advise', 'verify', 'expedition', 'campaign'];

async function answerOf(runner: Runner, question: Question, controls: Controls<Answer>): Promise<Answer> {
  if (!KINDS.includes(question.kind))
    throw InputError.at('kind', unknownName('question', String(question.kind), KINDS));
  refuseCosmetics(runner.lab.engineWith({}), question.set ?? {});
  if (question.kind === 'advise') return advise(runner, question, controls);
  if (question.kind === 'solve') return solve(runner, question, controls);
  if (question.kind === 'tune') return tune(runner, question, controls);
  if (question.kind === 'compare') return compare(runner, question, controls);
  if (question.kind === 'verify') return verify(runner, question, controls);
  if (question.kind === 'expedition') return playExpeditions(runner, question, controls);
  if (question.kind === 'campaign') return askCampaign(runner, question, controls);
  if (question.kind === 'sim' && question.margin !== undefined) return simToMargin(runner, question, controls);
  const { outline, totals, partial } = await runPlan(runner, question, controls, WHOLE);
  return plannedAnswer(outline, totals, partial);
}

/** Rejects with an InputError for a bad question, and with a LabError when a worker dies or a mod throws. */
export function ask<Q extends Question>(
  runner: Runner,
  question: Q,
  controls: Controls<AnswerTo<Q>> = {},
): Promise<AnswerTo<Q>> {
  return answerOf(runner, question, controls as Controls<Answer>) as Promise<AnswerTo<Q>>;
}
