import type { Answer } from '../answers.ts';
import { simTables } from './sim.ts';
import type { Table } from './table.ts';

const PARTIAL = {
  en: 'Not finished: these are the results so far.',
  ko: '아직 끝나지 않았습니다. 지금까지의 결과입니다.',
};

function wholeTables(answer: Answer): Table[] {
  return answer.kind === 'sim' ? simTables(answer) : [];
}

/** The main table comes first. */
export function tablesOf(answer: Answer): Table[] {
  const tables = wholeTables(answer);
  return tables.map((table, index) =>
    answer.partial && index === 0 ? { ...table, notes: [...table.notes, PARTIAL] } : table,
  );
}
