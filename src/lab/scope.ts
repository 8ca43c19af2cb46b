import { InputError, within } from '../content/problems.ts';
import type { Game } from '../game/game.ts';
import type { Recruit } from '../game/heroes/recruits.ts';
import type { Save } from '../game/state/save.ts';
import { MOST_RUNS } from '../sim/trials/trials.ts';
import { checkWhole } from './checks.ts';
import type { Lab } from './lab.ts';
import { readParty, strengthOfParty, writeParty } from './party.ts';
import { openSave, playerWith, rested, saveOf } from './player.ts';
import type { Scope, Settings } from './questions.ts';
import type { Player, Scenario, Subject } from './scenarios.ts';
import { stageAtHand, stageLabel, stageSubject, stagesOf } from './stage-ids.ts';

export const seedOf = ({ seed, battle }: Scope): number =>
  checkWhole('seed', seed ?? battle?.file?.seed ?? 0, 0, 2 ** 32 - 1);

export const runsOf = ({ runs }: Scope, usual: number): number => checkWhole('runs', runs ?? usual, 1, MOST_RUNS);

export function playerOf(game: Game, { save, rested: isRested }: Scope): Player | undefined {
  if (!save && isRested) throw InputError.at('rested', 'only the party of a save has wounds to heal');
  return save && playerWith(openSave(game, isRested ? rested(game, save) : save));
}

/** The party at each grade and level, once each. */
function partiesOf(game: Game, scope: Scope, isRoster: boolean, save: Save | undefined): Recruit[][] {
  const { party, grades = [undefined], levels = [undefined] } = scope;
  for (const key of ['grade', 'level'] as const) {
    const entries = party?.split(/[\s,;|]+/).filter(Boolean);
    if (scope[`${key}s`] && entries?.length && entries.every((entry) => entry.includes(`+${key}=`)))
      throw InputError.at(key, `it has no effect, as every hero of the party has a ${key} of its own`);
  }
  const all = grades.flatMap((grade) =>
    levels.map((level) => within('party', () => readParty(game, party, { grade, level }, isRoster, save))),
  );
  if (all.length === 0) throw InputError.at('', 'expected at least one grade and one level');
  return [...new Map(all.map((each) => [writeParty(each, true), each])).values()];
}

/** The battle file, or each stage for each grade and level. */
export function subjectsOf(lab: Lab, scope: Scope & { readonly isAfter?: boolean }, isRoster = false): Subject[] {
  const { battle, stage, party, grades, levels, save, set = {} } = scope;
  if (battle) {
    if ([stage, party, grades, levels, save, scope.rested].some((part) => part !== undefined)) {
      const cause = 'a battle file has its own units, so it takes no stage, party, grade or level, and no save';
      throw InputError.at(battle.name, cause);
    }
    return [{ kind: 'battle', ...battle }];
  }
  if (stage === undefined && !save) throw InputError.at('', 'expected a battle file or a stage');
  const game = lab.gameWith(set, scope.isAfter);
  const player = playerOf(game, scope);
  const opened = saveOf(game, player);
  const ids = stagesOf(game, stage ?? stageAtHand(game, opened), opened);
  const subjects = partiesOf(game, scope, isRoster, player?.save).flatMap((recruits) =>
    ids.map((id) => stageSubject(game, id, recruits, player)),
  );
  if ((party ?? grades ?? levels) && subjects.every(({ fight }) => fight?.heroes)) {
    throw InputError.at(ids[0], 'it has heroes of its own, so it takes no party, grade or level');
  }
  return subjects;
}

/** For `checkSettingsMatter`: what the question would fight under other settings. */
export function scenariosOf(lab: Lab, scope: Scope, isAfter = false): (set: Settings) => Scenario[] {
  return (set) => subjectsOf(lab, { ...scope, set, isAfter }).map((subject) => ({ subject, set, isAfter }));
}

export function labelOf(subject: Subject): string {
  if (subject.kind === 'battle') return subject.name;
  if (subject.kind === 'stage' && subject.fight?.heroes) return subject.stage;
  const { grade, level } = strengthOfParty(subject.party);
  return `${subject.kind === 'stage' ? `${stageLabel(subject.stage)} ` : ''}★${grade} L${level}`;
}
