import { InputError, within } from '../../content/problems.ts';
import type { RecordOf } from '../../content/values.ts';
import { sumOf } from '../../ecs/math.ts';
import { isPlayable } from '../../expedition/run.ts';
import type { Game } from '../../game/game.ts';
import { MODE } from '../../slingshot/tables.ts';
import type { ExpeditionCheck, MeasureCheck, VerifyAnswer, VerifyResult } from '../answers.ts';
import { bandsTable, CAMPAIGN, EXPEDITION, isOfCampaign, isOfExpedition } from '../bands.ts';
import { type CampaignBand, quickCheckOf, verifyCampaign } from '../economy/verify.ts';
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
import { type PassiveBand, readPassive, verifyPassive } from './verify-passives.ts';

type Band = Omit<VerifyResult, 'win' | 'met'> & { readonly subject: StageSubject };

const USUAL_RUNS = 2000;
const USUAL_SLINGSHOT_RUNS = 16;
/** The bands of these stay beside a folder's own, even if the folder has replaced the stages. */
const BUNDLED_SLINGSHOT_ID = /^F[1-5]-[1-6]$/;
const PASSIVES = 'passives';
/** What `--stage` may name beside stages. */
const GROUPS = [PASSIVES, EXPEDITION, CAMPAIGN];
/** About how long each takes, in plain bands of a stage. It only paces the progress shown. */
const COST_OF = { search: 30, passive: 3, expedition: 400, campaign: 150 };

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

interface Chosen {
  readonly stages: readonly Band[];
  readonly passives: readonly PassiveBand[];
  readonly expedition: readonly ExpeditionBand[];
  readonly campaign: readonly CampaignBand[];
}

function chosenBands(game: Game, question: VerifyQuestion): Chosen {
  // A number of runs that suits a stage would take hours of these, so they are then checked only by name.
  const slow = [...GROUPS, ...(slingshotStages(game.engine).length > 0 ? [MODE] : [])];
  const wanted = question.stage?.trim().split(/[\s,]+/) ?? ['all', 'tower', ...(question.runs ? [] : slow)];
  const isWanted = (group: string): boolean => wanted.some((name) => name.toLowerCase() === group);
  const named = wanted.filter((name) => !GROUPS.includes(name.toLowerCase()));
  const stageIds = named.length > 0 ? stagesOf(game, named.join()) : [];
  const chosen = { stages: [] as Band[], passives: [] as PassiveBand[], expedition: [] as ExpeditionBand[] };
  const campaign: CampaignBand[] = [];
  for (const [index, row] of game.content.rows(bandsTable).entries()) {
    const { measure, stage, days = 1 } = row;
    const bounds = { least: row.least / 100, most: row.most / 100, runs: question.runs ?? row.runs ?? USUAL_RUNS };
    within(`bands.csv, band ${index + 1} (${stage})`, () => {
      if (isOfExpedition(measure)) {
        if (isWanted(EXPEDITION) && isPlayable(game)) chosen.expedition.push({ measure, ...bounds });
      } else if (isOfCampaign(measure)) {
        if (isWanted(CAMPAIGN)) campaign.push({ measure, days, ...bounds });
      } else if (!measure) {
        chosen.stages.push(...bandsOf(game, row).filter(({ subject }) => stageIds.includes(subject.stage)));
      } else if (isWanted(PASSIVES)) {
        const which = { stage, ...readPassive(game, row.passive), ...bounds };
        chosen.passives.push(...bandsOf(game, row).map(({ subject }) => ({ subject, ...which })));
      }
    });
  }
  return { ...chosen, campaign: question.stage === undefined ? quickCheckOf(campaign) : campaign };
}

export async function verify(
  runner: Runner,
  question: VerifyQuestion,
  controls: Controls<VerifyAnswer>,
): Promise<VerifyAnswer> {
  const { set = {} } = question;
  const [seed, runs] = [seedOf(question), runsOf(question, USUAL_RUNS)];
  const game = runner.lab.gameWith(set);
  const bands = chosenBands(game, question);
  const costs = {
    stages: sumOf(bands.stages.map(({ formation }) => (formation === 'best' ? 1 + COST_OF.search : 1))),
    passives: bands.passives.length * COST_OF.passive,
    expedition: bands.expedition.length > 0 ? COST_OF.expedition : 0,
    campaign: Math.max(0, ...bands.campaign.map((band) => band.runs)) * COST_OF.campaign,
  };
  const share = 1 / sumOf(Object.values(costs));
  if (!Number.isFinite(share)) throw InputError.at('bands.csv', 'there is no band to check');

  const results: VerifyResult[] = [];
  const checks = {
    expedition: [] as ExpeditionCheck[],
    passives: [] as MeasureCheck[],
    campaign: [] as MeasureCheck[],
  };
  function answerOf(partial: boolean): VerifyAnswer {
    const missed = [...results, ...Object.values(checks).flat()].filter(({ met }) => !met).length;
    return { kind: 'verify', seed, set, partial, missed, results: [...results], ...structuredClone(checks) };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  for (const band of bands.stages) {
    let { subject } = band;
    if (band.formation === 'best') {
      // On another seed, so that the formation is not chosen by the runs that judge it.
      const search = createSearch(runner, { subject, set }, false, ~seed >>> 0, USUAL_FINAL_RUNS);
      if (!(await search.run(session, share * COST_OF.search))) return answerOf(true);
      subject = onCells(subject, search.soFar()?.best[0].formation ?? []);
    }
    const bandRuns = isSlingshot(subject) ? runsOf(question, USUAL_SLINGSHOT_RUNS) : runs;
    const [win] = (await measure(session, [{ subject, set }], { seed, runs: bandRuns, share })) ?? [];
    if (!win) return answerOf(true);
    results.push({ ...band, subject, win, met: band.least <= win.rate && win.rate <= band.most });
  }
  for (const band of bands.passives) {
    const check = await verifyPassive(game, session, band, { set, seed, share: share * COST_OF.passive });
    if (!check) return answerOf(true);
    checks.passives.push(check);
  }
  if (bands.expedition.length > 0) {
    const found = await verifyExpedition(runner, session, bands.expedition, {
      set,
      seed,
      share: share * costs.expedition,
    });
    if (!found) return answerOf(true);
    checks.expedition = found;
  }
  const found = await verifyCampaign(runner, session, bands.campaign, { set, seed, share: share * costs.campaign });
  checks.campaign = found ?? [];
  return answerOf(!found);
}
