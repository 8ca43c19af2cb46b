import type { Wording } from '../../content/wording.ts';
import { sumOf } from '../../ecs/math.ts';
import type { CauseFigures, Explanation, SimResult } from '../answers.ts';
import { SIDE, SIDES } from './subjects.ts';
import { type Column, column, formatPercent, formatWhole, type Table } from './table.ts';

type Line = CauseFigures & { readonly amount?: number };

/** A hero, or all the enemies of one name, with what one cause did. */
export interface Group {
  readonly name: string;
  readonly side: CauseFigures['side'];
  readonly cause: string;
  readonly times: number;
  readonly amount: number;
}

const UNIT = column('unit', 'text', 'Unit', '유닛');
const CAUSE = column('cause', 'text', 'Cause', '원인');

/** The heroes first, and on each side the largest first. */
export function groupsOf({ units }: SimResult, lines: readonly Line[]): Group[] {
  const groups = new Map<string, Group>();
  for (const { unit, id, side, cause, times, amount = 0 } of lines) {
    const name = unit !== null && side === 'enemies' ? units[unit].name : id;
    const key = JSON.stringify([side, name, cause]);
    const earlier = groups.get(key) ?? { times: 0, amount: 0 };
    groups.set(key, { name, side, cause, times: earlier.times + times, amount: earlier.amount + amount });
  }
  const isHero = ({ side }: Group): number => Number(side === 'heroes');
  return [...groups.values()].sort((a, b) => isHero(b) - isHero(a) || b.amount - a.amount || b.times - a.times);
}

function amounts(result: SimResult, id: 'dealt' | 'taken' | 'healing', title: Wording, figures: Column[]): Table {
  const groups = groupsOf(result, result.explanation?.[id] ?? []);
  const wholeOf = (side: string): number =>
    sumOf(groups.filter((each) => each.side === side).map(({ amount }) => amount));
  return {
    id,
    title,
    columns: [UNIT, SIDE, CAUSE, ...figures, column('share', 'share', 'Of its side', '진영 내 비중')],
    rows: groups.map(({ name, side, cause, times, amount }) => ({
      cells: [name, SIDES[side], cause, times, amount, { share: amount && amount / wholeOf(side), certain: true }],
    })),
    notes: [],
  };
}

function turnsLost(result: SimResult, explanation: Explanation): Table {
  return {
    id: 'turns-lost',
    title: { en: 'Turns lost, for each run', ko: '잃은 턴 (1회 평균)' },
    columns: [UNIT, SIDE, CAUSE, column('turns', 'decimal', 'Turns', '턴')],
    rows: groupsOf(result, explanation.turnsLost).map(({ name, side, cause, times }) => ({
      cells: [name, SIDES[side], cause, times],
    })),
    notes: [],
  };
}

function firstFalls({ certain }: SimResult, { firstFalls: falls, runs }: Explanation): Table {
  const nobody = formatPercent(1 - Math.round(runs * sumOf(falls.map(({ times }) => times))) / runs, certain);
  return {
    id: 'falls',
    title: { en: 'Who falls first', ko: '가장 먼저 쓰러지는 영웅' },
    columns: [
      column('unit', 'text', 'Hero', '영웅'),
      column('wave', 'whole', 'Wave', '웨이브'),
      CAUSE,
      column('share', 'share', 'Of runs', '비율'),
    ],
    rows: falls.map(({ id, wave, cause, times }) => ({ cells: [id, wave + 1, cause, { share: times, certain }] })),
    notes: [
      {
        en: `Runs in which nobody falls: ${nobody}. This and the causes below come from the first ${formatWhole(runs)} runs.`,
        ko: `아무도 쓰러지지 않는 비율은 ${nobody}입니다. 이 표와 아래의 원인별 표는 처음 ${formatWhole(runs)}회 기준입니다.`,
      },
    ],
  };
}

/** The hero and wave that are most often the first fall, whatever the cause. */
export function commonestFall({ explanation }: SimResult): { id: string; wave: number } | undefined {
  const falls = explanation?.firstFalls ?? [];
  const shareOf = ({ id, wave }: (typeof falls)[number]): number =>
    sumOf(falls.filter((fall) => fall.id === id && fall.wave === wave).map(({ times }) => times));
  return falls.toSorted((a, b) => shareOf(b) - shareOf(a))[0];
}

export function explanationTables(result: SimResult): Table[] {
  const { explanation } = result;
  if (!explanation) return [];
  const hits = [column('hits', 'decimal', 'Hits', '타격 수'), column('damage', 'decimal', 'Damage', '피해량')];
  const heals = [column('times', 'decimal', 'Times', '횟수'), column('hp', 'decimal', 'HP', 'HP')];
  return [
    firstFalls(result, explanation),
    amounts(result, 'dealt', { en: 'Damage dealt, for each run', ko: '준 피해 (1회 평균)' }, hits),
    amounts(result, 'taken', { en: 'Damage taken, for each run', ko: '받은 피해 (1회 평균)' }, hits),
    amounts(result, 'healing', { en: 'Healing received, for each run', ko: '받은 회복 (1회 평균)' }, heals),
    turnsLost(result, explanation),
  ].map((table) =>
    table.rows.length > 0 ? table : { ...table, notes: [{ en: 'None.', ko: '없음.' }, ...table.notes] },
  );
}
