import { InputError, within } from '../../content/problems.ts';
import type { RecordOf } from '../../content/values.ts';
import type { Game } from '../../game/game.ts';
import type { Subject, VerifyAnswer, VerifyResult } from '../answers.ts';
import { bandsTable } from '../bands.ts';
import { readParty, strengthOf } from '../party.ts';
import type { VerifyQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import { runsOf, seedOf } from '../scope.ts';
import { createSession } from '../spread.ts';
import { stagesOf } from '../stage-ids.ts';
import { measure } from '../totals.ts';
import { createSearch, USUAL_FINAL_RUNS } from './solve.ts';

type StageSubject = Extract<Subject, { kind: 'stage' }>;
type Band = Omit<VerifyResult, 'win' | 'met'> & { readonly subject: StageSubject };

const USUAL_RUNS = 2000;
/** A search costs about as much as this many rows that need none. */
const COST_OF_SEARCH = 30;

function onCells(subject: StageSubject, cells: readonly number[]): StageSubject {
  if (cells.length !== subject.party.length || new Set(cells).size < cells.length) {
    throw InputError.at('formation', `expected ${subject.party.length} different cells`);
  }
  return { ...subject, party: subject.party.map((hero, index) => ({ ...hero, cell: cells[index] })) };
}

function bandsOf(game: Game, row: RecordOf<typeof bandsTable.columns>): Band[] {
  const formation = row.formation.toLowerCase();
  const strength = strengthOf(game, row.grade, row.level.toLowerCase() === 'max' ? 'max' : Number(row.level));
  const party = within('party', () => readParty(game, row.party, strength));
  const cells = formation.match(/\d/g)?.map(Number) ?? party.map(({ cell }) => cell);
  return stagesOf(game, row.stage).map((stage) => ({
    subject: onCells({ kind: 'stage', stage, party }, cells),
    formation,
    least: row.least / 100,
    most: row.most / 100,
  }));
}

export async function verify(
  runner: Runner,
  question: VerifyQuestion,
  controls: Controls<VerifyAnswer>,
): Promise<VerifyAnswer> {
  const { set = {}, stage = 'all,tower' } = question;
  const [seed, runs] = [seedOf(question), runsOf(question, USUAL_RUNS)];
  const game = runner.lab.gameWith(set);
  const stages = stagesOf(game, stage);
  const bands = game.content
    .rows(bandsTable)
    .flatMap((row, index) => within(`bands.csv, band ${index + 1} (${row.stage})`, () => bandsOf(game, row)))
    .filter(({ subject }) => stages.includes(subject.stage));
  if (bands.length === 0) throw InputError.at('bands.csv', 'there is no band to check');

  const results: VerifyResult[] = [];
  function answerOf(partial: boolean): VerifyAnswer {
    const missed = results.filter(({ met }) => !met).length;
    return { kind: 'verify', seed, set, partial, missed, results: [...results] };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  const share = 1 / (bands.length + COST_OF_SEARCH * bands.filter(({ formation }) => formation === 'best').length);
  for (const band of bands) {
    let { subject } = band;
    if (band.formation === 'best') {
      // On another seed, so that the formation is not chosen by the runs that judge it.
      const search = createSearch(runner, { subject, set }, false, ~seed >>> 0, USUAL_FINAL_RUNS);
      if (!(await search.run(session, share * COST_OF_SEARCH))) return answerOf(true);
      subject = onCells(subject, search.soFar()?.best[0].formation ?? []);
    }
    const [win] = (await measure(session, [{ subject, set }], { seed, runs, share })) ?? [];
    if (!win) return answerOf(true);
    results.push({ ...band, subject, win, met: band.least <= win.rate && win.rate <= band.most });
  }
  return answerOf(false);
}
