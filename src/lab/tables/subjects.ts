import type { Change } from '../answers.ts';
import { strengthOfParty } from '../party.ts';
import type { Subject } from '../scenarios.ts';
import { labelOf } from '../scope.ts';
import { stageLabel } from '../stage-ids.ts';
import { type Cell, type Column, column } from './table.ts';

type About = readonly { readonly subject: Subject }[];

export const WIN_RATE = column('winRate', 'rate', 'Win rate', '승률');
export const MARGIN = column('margin', 'decimal', 'Margin', '격차');
export const MARGIN_CHANGE = column('marginChange', 'change', 'Margin, in points', '격차 변화 (%p)');
export const ABOUT_MARGIN = {
  en: "The margin is the percent of the party's HP left, or minus that of the enemies.",
  ko: '격차는 파티의 남은 HP 비율이며, 패배하면 적의 남은 HP 비율을 음수로 나타냅니다.',
};
export const SIDE = column('side', 'text', 'Side', '진영');
export const SIDES = { heroes: { en: 'hero', ko: '영웅' }, enemies: { en: 'enemy', ko: '적' } };
export const RUNS = column('runs', 'whole', 'Runs', '횟수');

/** A margin is in percent, and a table's changes are shares. */
export const asChange = ({ change, low, high }: Change): Change => ({
  change: change / 100,
  low: low / 100,
  high: high / 100,
});

/** The columns that say what each row is about. */
export function subjectColumns(results: About): Column[] {
  if (results[0]?.subject.kind !== 'stage') return [column('battle', 'text', 'Battle', '전투')];
  return [
    column('stage', 'text', 'Stage', '스테이지'),
    column('grade', 'whole', 'Grade', '등급'),
    column('level', 'whole', 'Level', '레벨'),
  ];
}

export function subjectCells(subject: Subject): Cell[] {
  if (subject.kind !== 'stage') return [labelOf(subject)];
  const { grade = null, level = null } = subject.fight?.heroes ? {} : strengthOfParty(subject.party);
  // A spreadsheet would take 1-5 for a date.
  return [stageLabel(subject.stage), grade, level];
}
