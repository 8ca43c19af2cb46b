import { existsSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { hashOf } from '../../content/hash.ts';
import { InputError, quote, within } from '../../content/problems.ts';
import type { Answer, Provenance } from '../../lab/answers.ts';
import {
  changeBetween,
  type Experiment,
  type ExperimentChange,
  experimentOf,
  isExperiment,
  readExperiment,
} from '../../lab/experiment.ts';
import { commandLineOf } from '../../lab/provenance.ts';
import type { Question, Scope } from '../../lab/questions.ts';
import { withFile } from '../../node/files.ts';
import { readJsonFile } from '../input.ts';
import { examples } from '../options.ts';
import { FAULT, formatTable, printError, printJson, printLines } from '../terminal.ts';
import { withListsJoined } from '../windows-shells.ts';

export interface ExperimentOptions {
  readonly keep?: string;
  readonly diff?: string;
  readonly json?: boolean;
}

const LARGEST_EXPERIMENT_BYTES = 16 * 2 ** 20;
/** These say what becomes of an answer, and are no part of its question. */
const OUTPUT_FLAGS = ['--json', '--csv', '--write'];
const OUTPUT_OPTIONS = ['--keep', '--diff', '--report', '--replays', '--table', '--workers', '--shard'];

function questionIn(words: readonly string[]): string[] {
  const isOutput = (word: string): boolean => [...OUTPUT_FLAGS, ...OUTPUT_OPTIONS].includes(word.split('=')[0]);
  return words.filter((word, at) => !isOutput(word) && !OUTPUT_OPTIONS.includes(words[at - 1]));
}

const readJson = (file: string): Promise<unknown> => readJsonFile(file, 'an experiment', LARGEST_EXPERIMENT_BYTES);

async function openExperiment(file: string): Promise<Experiment> {
  const json = await readJson(file);
  return within(file, () => readExperiment(json));
}

/** Refuses before the work what would stop its answer from being kept or diffed. Returns the experiment to diff against. */
export async function prepareExperiment({ keep, diff }: ExperimentOptions): Promise<Experiment | undefined> {
  if (keep !== undefined) {
    if (process.argv.some((word) => word === '-' || word === '--save=-')) {
      throw InputError.at('--keep', 'standard input cannot be read again; put it in a file');
    }
    if (!existsSync(dirname(resolve(keep)))) throw InputError.at(`--keep: ${keep}`, 'no such folder');
    if (existsSync(keep) && !isExperiment(await readJson(keep).catch(() => undefined))) {
      throw InputError.at(`--keep: ${keep}`, 'it exists and is no experiment, so it is left alone');
    }
  }
  return diff === undefined ? undefined : openExperiment(diff);
}

export function experimentNow(question: Question, answer: Answer, provenance: Provenance, file: string): Experiment {
  const { battle, save, party } = question as Scope;
  const folder = relative(dirname(resolve(file)), process.cwd()).replaceAll(sep, '/') || '.';
  const words = questionIn(withListsJoined(process.argv.slice(2)));
  return experimentOf(answer, provenance, words, folder, hashOf([battle?.file, save, party]));
}

export function keepExperiment(file: string, experiment: Experiment): void {
  withFile(file, () => writeFileSync(file, `${JSON.stringify(experiment, null, 2)}\n`));
}

function linesOf({ isSame, causes, tables }: ExperimentChange): string[] {
  const signOf = (isNew: boolean): string => (isNew ? '+' : '-');
  const shown = tables.flatMap(({ id, header, rows, notes }) => {
    const body = rows.map(({ isNew, cells }) => [signOf(isNew), ...cells]);
    const table = body.length > 0 ? formatTable([['', ...header], ...body], 'l'.repeat(header.length + 1)) : [];
    return [id, ...table, ...notes.map(({ isNew, text }) => `${signOf(isNew)}  ${text}`), ''];
  });
  const verdict =
    tables.length > 0 ? 'The answer has changed.' : 'The answer has changed, by less than the tables show.';
  return [
    ...shown,
    isSame ? 'The answer is the same.' : verdict,
    ...(causes.length > 0 ? [`Changed since it was kept: ${causes.join(', ')}.`] : []),
  ];
}

/** As `diff` does, it exits with 1 if there is a difference, unless the new answer is being kept. */
export function printChange(kept: Experiment, now: Experiment, { json, keep }: ExperimentOptions): void {
  const change = changeBetween(kept, now);
  if (json) printJson(change);
  else printLines(linesOf(change));
  if (!change.isSame && keep === undefined) process.exitCode = FAULT;
}

interface RerunOptions {
  readonly update?: boolean;
  readonly json?: boolean;
  readonly workers?: string;
  readonly report?: string;
}

async function rerun(program: Command, file: string, { update, json, workers, report }: RerunOptions): Promise<void> {
  const { command, folder } = await openExperiment(file);
  const asked = program.commands.find((each) => each.name() === command[0]);
  if (!asked?.options.some(({ long }) => long === '--keep')) {
    throw InputError.at(`${file}: command`, `${quote(command[0])} is no question of the lab`);
  }
  const words = questionIn(command);
  const path = resolve(file);
  const outputs = [
    ...['--diff', path],
    ...(update ? ['--keep', path] : []),
    ...(json ? ['--json'] : []),
    ...(workers === undefined ? [] : ['--workers', workers]),
    ...(report === undefined ? [] : ['--report', resolve(report)]),
  ];
  withFile(`${file}: folder ${folder}`, () => process.chdir(resolve(dirname(path), folder)));
  printError(commandLineOf(words));
  process.argv = [...process.argv.slice(0, 2), words[0], ...outputs, ...words.slice(1)];
  await program.parseAsync(process.argv);
}

export function addRerun(program: Command): void {
  const usage = examples('ninefold sim --stage 1-5 --level 3 --keep boss.json', 'ninefold rerun boss.json');
  program
    .command('rerun')
    .description('ask a question that was kept with --keep again, and show what has changed')
    .argument('<file>', 'the experiment')
    .option('--update', 'keep the new answer in the file')
    .option('--json', 'print the changes as JSON')
    .option('--report <out>', 'also write a page with the new answer to this HTML file')
    .option('--workers <n>', 'threads to fight on')
    .addHelpText(
      'after',
      `${usage}\n\nExit status: 0 the same answer, or updated; 1 another answer; 2 bad input or usage.`,
    )
    .action((file: string, options: RerunOptions) => rerun(program, file, options));
}
