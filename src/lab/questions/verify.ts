import { InputError, within } from '../../content/problems.ts';
import type { RecordOf } from '../../content/values.ts';
import { isPlayable } from '../../expedition/run.ts';
import type { Game } from '../../game/game.ts';
import { MODE } from '../../slingshot/tables.ts';
import type { ExpeditionCheck, VerifyAnswer, VerifyResult } from '../answers.ts';
import { bandsTable, EXPEDITION } from '../bands.ts';
import { readParty, strengthOf } from '../party.ts';
import type { VerifyQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import { runsOf, seedOf } from '../scope.ts';
import { isSlingshot, slingshotStages } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { type StageSubject, slingshotStageOf, stageSubject, stagesOf } from '../stage-ids.ts';
import { measure } from '../totals.ts';
import { createSearch, USUAL_FINAL_RUNS } from './solve.ts';
import { type ExpeditionBand, verifyExpedition } from './verify-expedition.ts';

type Band = Omit<VerifyResult, 'win' | 'met'> & { readonly subject: StageSubject };

const USUAL_RUNS = 2000;
const USUAL_SLINGSHOT_RUNS = 16;
/** The bands of these stay beside a folder's own, even if the folder has replaced the stages. */
const BUNDLED_SLINGSHOT_ID = /^F[1-5]-[1-6]$/;
/** A search costs about as much as this many rows that need none. */
const COST_OF_SEARCH = 30;
/** Of the time, where Expedition is checked too. */
const SHARE_OF_STAGES = 0.2;

function onCells(subject: StageSubject, cells: readonly number[]): StageSubject {
  if (cells.length !== subject.party.length || new Set(cells).size < cells.length) {
    throw InputError.at('formation', `expected ${subject.party.length} different cells`);
  }
  return { ...subject, party: subject.party.map((hero, index) => ({ ...hero, cell: cells[index] })) };
}

function bandsOf(game: Game, row: RecordOf<typeof bandsTable.columns>): Band[] {
  if (BUNDLED_SLINGSHOT_ID.test(row.stage) && !slingshotStageOf(game, row.stage) && !game.stages.find(row.stage))
    return [];
  const formation = row.formation.toLowerCase();
  const strength = strengthOf(game, row.grade, row.level.toLowerCase() === 'max' ? 'max' : Number(row.level));
  const party = within('party', () => readParty(game, row.party, strength));
  const cells = formation.match(/\d/g)?.map(Number) ?? party.map(({ cell }) => cell);
  return stagesOf(game, row.stage).map((stage) => {
    const subject = stageSubject(game, stage, party);
    if (isSlingshot(subject) && formation !== 'start') {
      throw InputError.at('formation', 'expected start, as a Slingshot stage has no cells');
    }
    return { subject: onCells(subject, cells), formation, least: row.least / 100, most: row.most / 100 };
  });
}

export async function verify(
  runner: Runner,
  question: VerifyQuestion,
  controls: Controls<VerifyAnswer>,
): Promise<VerifyAnswer> {
  const { set = {} } = question;
  const [seed, runs] = [seedOf(question), runsOf(question, USUAL_RUNS)];
  const game = runner.lab.gameWith(set);
  // A number of runs that suits a stage would take hours of these, so they are then checked only by name.
  const slow = slingshotStages(game.engine).length > 0 ? [EXPEDITION, MODE] : [EXPEDITION];
  const wanted = question.stage?.trim().split(/[\s,]+/) ?? ['all', 'tower', ...(question.runs ? [] : slow)];
  const named = wanted.filter((name) => name.toLowerCase() !== EXPEDITION);
  const stages = named.length > 0 ? stagesOf(game, named.join()) : [];
  const rows = game.content.rows(bandsTable);
  const bands = rows
    .flatMap((row, index) =>
      row.measure ? [] : within(`bands.csv, band ${index + 1} (${row.stage})`, () => bandsOf(game, row)),
    )
    .filter(({ subject }) => stages.includes(subject.stage));
  const expeditionBands = rows.flatMap(({ measure, least, most, runs: own = runs }): ExpeditionBand[] =>
    measure && named.length < wanted.length && isPlayable(game)
      ? [{ measure, least: least / 100, most: most / 100, runs: question.runs ?? own }]
      : [],
  );
  if (bands.length + expeditionBands.length === 0) throw InputError.at('bands.csv', 'there is no band to check');

  let expedition: readonly ExpeditionCheck[] = [];
  const results: VerifyResult[] = [];
  function answerOf(partial: boolean): VerifyAnswer {
    const missed = [...results, ...expedition].filter(({ met }) => !met).length;
    return { kind: 'verify', seed, set, partial, missed, results: [...results], expedition };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  const shareOfStages = expeditionBands.length > 0 ? SHARE_OF_STAGES : 1;
  const share =
    shareOfStages / (bands.length + COST_OF_SEARCH * bands.filter(({ formation }) => formation === 'best').length);
  for (const band of bands) {
    let { subject } = band;
    if (band.formation === 'best') {
      // On another seed, so that the formation is not chosen by the runs that judge it.
      const search = createSearch(runner, { subject, set }, false, ~seed >>> 0, USUAL_FINAL_RUNS);
      if (!(await search.run(session, share * COST_OF_SEARCH))) return answerOf(true);
      subject = onCells(subject, search.soFar()?.best[0].formation ?? []);
    }
    const bandRuns = isSlingshot(subject) ? runsOf(question, USUAL_SLINGSHOT_RUNS) : runs;
    const [win] = (await measure(session, [{ subject, set }], { seed, runs: bandRuns, share })) ?? [];
    if (!win) return answerOf(true);
    results.push({ ...band, subject, win, met: band.least <= win.rate && win.rate <= band.most });
  }
  if (expeditionBands.length === 0) return answerOf(false);
  const checks = await verifyExpedition(runner, session, expeditionBands, { set, seed, share: 1 - shareOfStages });
  expedition = checks ?? [];
  return answerOf(checks === undefined);
}
