import type { Save } from '../../game/state/save.ts';
import type { Axis, Level, Question, Scope, Settings } from '../../lab/index.ts';
import { readBattle } from '../game-files.ts';

export type Pair = readonly [key: string, value: string];

/** All that has been typed. What is left empty takes the command's default. */
export interface Form {
  readonly kind: Exclude<Question['kind'], 'expedition' | 'campaign'>;
  /** `parties` is for a matrix alone, and means stages to the other questions. */
  readonly source: 'stage' | 'battle' | 'parties';
  /** The path of a bundled battle, or nothing for `ownBattle`. */
  readonly path: string;
  readonly ownBattle?: Scope['battle'];
  readonly stage: string;
  readonly save?: Save;
  readonly rested: boolean;
  readonly party: string;
  readonly parties: string;
  readonly grades: string;
  readonly levels: string;
  readonly runs: string;
  readonly seed: string;
  readonly margin: string;
  readonly target: string;
  readonly tolerance: string;
  readonly roster: boolean;
  readonly worth: boolean;
  readonly vary: readonly Pair[];
  readonly tuned: Pair;
  readonly set: readonly Pair[];
  readonly newSet: readonly Pair[];
}

export const BLANK_FORM: Form = {
  ...{ kind: 'sim', source: 'stage', path: 'examples/full-depth.json', stage: 'all' },
  ...{ party: '', parties: '', grades: '', levels: '', runs: '', seed: '', margin: '', target: '60', tolerance: '' },
  ...{ rested: false, roster: false, worth: false, set: [], newSet: [] },
  vary: [['elementPercent', '0..60:10']],
  tuned: ['stages.*.strength', '10..200'],
};

export function sourceOf({ kind, source }: Form): Form['source'] {
  return kind === 'verify' || kind === 'advise' || (source === 'parties' && kind !== 'matrix') ? 'stage' : source;
}

const textIn = (text: string): string | undefined => text.trim() || undefined;
const numberIn = (text: string): number | undefined => (text.trim() === '' ? undefined : Number(text));
const listIn = (text: string): string[] | undefined =>
  textIn(text)
    ?.split(/[\s,]+/)
    .filter(Boolean);
const axisOf = ([key, values]: Pair): Axis => ({ key: key.trim(), values: values.trim() });
const filled = (pairs: readonly Pair[]): Axis[] => pairs.map(axisOf).filter(({ key, values }) => key || values);
const settingsOf = (pairs: readonly Pair[]): Settings =>
  Object.fromEntries(filled(pairs).map(({ key, values }) => [key, values]));

export function scopeOf(form: Form): Scope {
  const source = sourceOf(form);
  const common = { set: settingsOf(form.set), seed: numberIn(form.seed), runs: numberIn(form.runs) };
  if (source === 'battle') {
    return { ...common, battle: form.path ? { name: form.path, file: readBattle(form.path) } : form.ownBattle };
  }
  return {
    ...common,
    stage: source === 'stage' ? form.stage : undefined,
    ...(form.save && { save: form.save, rested: form.rested || undefined }),
    party: textIn(form.party),
    grades: listIn(form.grades)?.map(Number),
    levels: listIn(form.levels)?.map((level): Level => (level === 'max' ? level : Number(level))),
  };
}

export function questionOf(form: Form): Question {
  const { kind } = form;
  const scope = scopeOf(form);
  switch (kind) {
    case 'sim': {
      const margin = numberIn(form.margin);
      return { kind, ...scope, margin, runs: margin === undefined ? scope.runs : undefined };
    }
    case 'solve':
      return { kind, ...scope, roster: form.roster };
    case 'sweep':
      return { kind, ...scope, vary: filled(form.vary), worth: form.worth || undefined };
    case 'tune':
      return { kind, ...scope, vary: axisOf(form.tuned), target: numberIn(form.target) ?? Number.NaN };
    case 'matrix': {
      const { party: _party, ...rest } = scope;
      const parties = textIn(form.parties)?.split(/\s*\n\s*/);
      return { kind, ...rest, parties, tolerance: numberIn(form.tolerance) };
    }
    case 'compare':
      return { kind, ...scope, newSet: settingsOf(form.newSet) };
    case 'advise':
      return { kind, stage: scope.stage, save: scope.save, set: scope.set, seed: scope.seed, runs: scope.runs };
    case 'verify':
      return { kind, stage: scope.stage, set: scope.set, seed: scope.seed, runs: scope.runs };
  }
}

/** The profiler and the inspector take the subject as `sim` does, whichever question is chosen. */
export const toolFormOf = (form: Form): Form => ({ ...form, kind: 'sim' });
