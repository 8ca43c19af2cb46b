import type { Subject } from '../answers.ts';
import { labelOf } from '../scope.ts';
import { stageLabel } from '../stage-ids.ts';
import { type Cell, type Column, column } from './table.ts';

type About = readonly { readonly subject: Subject }[];

export const WIN_RATE = column('winRate', 'rate', 'Win rate', '승률');
export const RUNS = column('runs', 'whole', 'Runs', '횟수');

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
  // A spreadsheet would take 1-5 for a date.
  return [stageLabel(subject.stage), subject.party[0].grade, subject.party[0].level];
}
