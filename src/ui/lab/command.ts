import type { Axis, Question, Scope, Settings } from '../../lab/index.ts';
import { MOD_PATHS, played } from '../load-engine.ts';

/** The folder that the command takes the dropped tables to be in. */
export const TABLES_FOLDER = 'my-tables';

/** The file that the command takes the save to be in. */
export const SAVE_FILE = 'ninefold-save.txt';

type Flag = readonly [name: string, value: string | number | boolean | undefined];

const settings = (name: string, set: Settings = {}): Flag[] =>
  Object.entries(set).map(([key, value]) => [name, `${key}=${value}`]);

const vary = ({ key, values }: Axis): Flag => ['vary', `${key}=${values}`];

function ownFlags(question: Question): Flag[] {
  switch (question.kind) {
    case 'sim':
      return [['margin', question.margin]];
    case 'solve':
      return [['roster', question.roster]];
    case 'sweep':
      return [...question.vary.map(vary), ['worth', question.worth]];
    case 'tune':
      return [vary(question.vary), ['target', question.target]];
    case 'matrix':
      return [...(question.parties ?? []).map((party): Flag => ['party', party]), ['tolerance', question.tolerance]];
    case 'compare':
      return settings('new-set', question.newSet);
    default:
      return [];
  }
}

/** The arguments with which the command asks the same question. */
export function argumentsOf(question: Question, hasTables: boolean): string[] {
  const { battle, stage, save, rested, party, grades, levels, runs, seed, set }: Scope = question;
  const flags: Flag[] = [
    ['stage', stage],
    ['save', save && SAVE_FILE],
    ['rested', rested],
    ['party', party],
    ['grade', grades?.join(',')],
    ['level', levels?.join(',')],
    ...ownFlags(question),
    ['runs', runs],
    ['seed', seed],
    ...settings('set', set),
    ['data', hasTables && question.kind !== 'compare' ? TABLES_FOLDER : played?.dataFolder],
    ['new-data', hasTables && question.kind === 'compare' && TABLES_FOLDER],
    ...MOD_PATHS.map((path): Flag => ['mod', path]),
  ];
  const words = flags.flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [`--${name}`] : [`--${name}`, String(value)];
  });
  return [question.kind, ...(battle ? [battle.name] : []), ...words];
}
