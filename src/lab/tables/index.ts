import type { Answer } from '../answers.ts';
import { campaignTables } from '../economy/tables.ts';
import { adviseTables } from './advise.ts';
import { compareTables, verifyTables } from './checks.ts';
import { tablesOfExpedition } from './expedition.ts';
import { matrixTables } from './matrix.ts';
import { partyTables, woundNotes } from './party.ts';
import { simTables } from './sim.ts';
import { solveTables } from './solve.ts';
import { sweepTables, tuneTables } from './sweep.ts';
import type { Table } from './table.ts';

const PARTIAL = {
  en: 'Not finished: these are the results so far.',
  ko: '아직 끝나지 않았습니다. 지금까지의 결과입니다.',
};

function wholeTables(answer: Answer): Table[] {
  switch (answer.kind) {
    case 'sim':
      return simTables(answer);
    case 'solve':
      return solveTables(answer);
    case 'sweep':
      return sweepTables(answer);
    case 'tune':
      return tuneTables(answer);
    case 'matrix':
      return matrixTables(answer);
    case 'compare':
      return compareTables(answer);
    case 'advise':
      return adviseTables(answer);
    case 'verify':
      return verifyTables(answer);
    case 'expedition':
      return tablesOfExpedition(answer);
    case 'campaign':
      return campaignTables(answer);
  }
}

/** The main table comes first. */
export function tablesOf(answer: Answer): Table[] {
  const [main, ...others] = [...wholeTables(answer), ...partyTables(answer)];
  const notes = [...woundNotes(answer), ...main.notes, ...(answer.partial ? [PARTIAL] : [])];
  return [{ ...main, notes }, ...others];
}
