import { InputError, quote, within } from '../content/problems.ts';
import type { Game } from '../game/game.ts';
import { MOST_RUNS } from '../sim/trials/trials.ts';
import type { Subject } from './answers.ts';
import type { Lab } from './lab.ts';
import { readParty, type Strength, strengthOf } from './party.ts';
import { checkElementsTake } from './party-changes.ts';
import type { Scope } from './questions.ts';
import { stageLabel, stageSubject, stagesOf } from './stage-ids.ts';

export function checkWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw InputError.at(name, `expected a whole number from ${least} to ${most}, got ${quote(value)}`);
}

export function checkNumber(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw InputError.at(name, `expected a number from ${least} to ${most}, got ${quote(value)}`);
}

export const seedOf = ({ seed, battle }: Scope): number =>
  checkWhole('seed', seed ?? battle?.file?.seed ?? 0, 0, 2 ** 32 - 1);

export const runsOf = ({ runs }: Scope, usual: number): number => checkWhole('runs', runs ?? usual, 1, MOST_RUNS);

export function strengthsOf(game: Game, { grades = [1], levels = [1] }: Scope): Strength[] {
  const all = grades.flatMap((grade) => levels.map((level) => strengthOf(game, grade, level)));
  if (all.length === 0) throw InputError.at('', 'expected at least one grade and one level');
  return [...new Map(all.map((strength) => [`${strength.grade} ${strength.level}`, strength])).values()];
}

/** The battle file, or each stage for each grade and level. */
export function subjectsOf(lab: Lab, scope: Scope & { readonly isAfter?: boolean }, isRoster = false): Subject[] {
  const { battle, stage, party, grades, levels, set = {} } = scope;
  if (battle) {
    if ([stage, party, grades, levels].some((part) => part !== undefined)) {
      throw InputError.at(battle.name, 'a battle file has its own units, so it takes no stage, party, grade or level');
    }
    return [{ kind: 'battle', ...battle }];
  }
  if (stage === undefined) throw InputError.at('', 'expected a battle file or a stage');
  const game = lab.gameWith(set, scope.isAfter);
  return strengthsOf(game, scope).flatMap((strength) => {
    const recruits = within('party', () => readParty(game, party, strength, isRoster));
    checkElementsTake(game, recruits, Object.keys(set));
    return stagesOf(game, stage).map((id) => stageSubject(game, id, recruits));
  });
}

export function labelOf(subject: Subject): string {
  if (subject.kind === 'battle') return subject.name;
  const [{ grade, level }] = subject.party;
  return `${subject.kind === 'stage' ? `${stageLabel(subject.stage)} ` : ''}★${grade} L${level}`;
}
