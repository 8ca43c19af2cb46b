import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Part } from '../../lab/planned.ts';
import type { Axis, Level, Settings } from '../../lab/questions.ts';
import { MOST_SHARDS } from '../../lab/shards/schema.ts';
import { MOST_RUNS } from '../../sim/trials/trials.ts';
import { seedNumber, wholeNumber, withEngineOptions } from '../options.ts';

const ABOUT_SEED = 'the seed that all runs come from (by default the file’s, or 0)';

function splitPair(text: string, example: string): [key: string, value: string] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError(`Expected key=value, such as ${example}.`);
  return [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
}

export function setting(text: string, earlier: Settings = {}): Settings {
  const [key, value] = splitPair(text, 'elementPercent=40');
  return { ...earlier, [key]: value };
}

export function axis(text: string, earlier: readonly Axis[] = []): Axis[] {
  const [key, values] = splitPair(text, 'elementPercent=0..60:10');
  return [...earlier, { key, values }];
}

export const repeated = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function percent(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)%?$/.test(text)) throw new InvalidArgumentError('Expected a percent, such as 0.5 or 60.');
  return Number.parseFloat(text);
}

function part(text: string): Part {
  const [index, count] = text
    .match(/^(\d+)\/(\d+)$/)
    ?.slice(1)
    .map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Expected I/N, such as 2/8, with I from 1 to N and N at most ${MOST_SHARDS}.`);
}

const entriesOf = (text: string): string[] => text.trim().split(/[\s,]+/);

const grades = (text: string): number[] => entriesOf(text).map(wholeNumber(1, 1000));

const levels = (text: string): Level[] =>
  entriesOf(text).map((level) => (level === 'max' ? level : wholeNumber(1, 1000)(level)));

export function withOutputOptions(command: Command): Command {
  return command
    .addOption(new Option('--json', 'print the answer as JSON').conflicts(['csv', 'table']))
    .option('--csv', 'print the main table as CSV')
    .option('--table <id>', 'print only this table, such as units of sim or ledger of campaign')
    .option('--report <out>', 'also write a page with charts to this HTML file');
}

export function withRunOptions(command: Command, runs: string, seed = ABOUT_SEED): Command {
  command
    .option('--runs <n>', runs, wholeNumber(1, MOST_RUNS))
    .option('--seed <n>', seed, seedNumber)
    .option('--set <key=value>', 'change a rule, a table cell or a unit’s field (repeatable)', setting)
    .option('--workers <n>', 'threads to fight on (by default one for a short job, else all cores)', wholeNumber(1, 64))
    .option('--keep <file>', 'keep the question and its answer in this experiment file, for ninefold rerun')
    .addOption(
      new Option('--diff <file>', 'print only how the answer differs from this experiment’s').conflicts([
        'csv',
        'table',
      ]),
    );
  return withOutputOptions(withEngineOptions(command));
}

const STAGES =
  'a stage (1-5), a wave (1-5/2), a region (forest), a floor (F14), an activity (raid) or one of its stages (dungeons:vault-3), several with commas, or all';

export function withSubjectOptions(command: Command): Command {
  return command
    .argument('[file]', 'a battle file, or - for standard input')
    .option('--stage <id>', `in place of a file: ${STAGES}`)
    .option('--save <file>', 'fight with the party of this backup or party code: a file, or the code itself')
    .option('--rested', 'heal the save’s party first')
    .option('--grade <n>', 'the party’s grade, or several with commas (default: 1)', grades)
    .option('--level <n>', 'the party’s level or max, or several with commas (default: 1)', levels);
}

export const shardOption = (): Option =>
  new Option('--shard <i/n>', 'do one of n parts of the runs, for ninefold merge; needs --runs and --json')
    .argParser(part)
    .conflicts(['margin', 'csv', 'table', 'report', 'replays', 'keep', 'diff']);
