import { InputError } from '../../content/problems.ts';
import type { TuneAnswer } from '../../lab/answers.ts';
import { valuesOf } from '../../lab/axis.ts';
import type { Lab } from '../../lab/lab.ts';
import type { TuneQuestion } from '../../lab/questions.ts';
import { subjectsOf } from '../../lab/scope.ts';
import type { EngineSources } from '../options.ts';
import { FAULT, printError } from '../terminal.ts';
import { prepareRewrite } from './write-cell.ts';

/** Refuses before the search whatever would stop the value from being written after it. */
export async function checkWritable(lab: Lab, question: TuneQuestion, sources: EngineSources): Promise<void> {
  const { length } = subjectsOf(lab, question);
  if (length > 1)
    throw InputError.at(
      '--write',
      `it writes one value, and this question would find ${length}; tune one stage and one party`,
    );
  const { count, at } = valuesOf(question.vary);
  await prepareRewrite(lab, sources, question.vary.key, at(count - 1));
}

export async function writeTuned(lab: Lab, { key, set, results }: TuneAnswer, sources: EngineSources): Promise<void> {
  const [{ status, nearest }] = results;
  if (status !== 'found') {
    printError('Nothing was written, as no value gives the target.');
    process.exitCode = FAULT;
    return;
  }
  const { path, place, write } = await prepareRewrite(lab, sources, key, String(nearest.value));
  write();
  printError(`Wrote ${nearest.value} to ${path}, ${place}.`);
  const others = Object.keys(set).filter((other) => other !== key);
  if (others.length > 0) printError(`warning: it was tuned with ${others.join(', ')} set, which was not written`);
}
