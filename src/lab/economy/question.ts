import { InputError } from '../../content/problems.ts';
import type { Accounts } from '../../game/bot/accounts.ts';
import type { LongCampaign } from '../../game/bot/campaign.ts';
import type { DayRecord } from '../../game/bot/days.ts';
import type { AnswerOf } from '../answers.ts';
import { combinationsOf, everyValue, valuesOf } from '../axis.ts';
import { checkWhole } from '../checks.ts';
import type { Axis, Scope, Settings } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import { seedOf } from '../scope.ts';
import { settingsAt } from '../settings.ts';
import { createSession, type Job, type Session } from '../spread.ts';
import { type CampaignSetup, gameOf, habitsOf } from './campaigns.ts';
import { meanLedger, meanProgress } from './means.ts';
import { MOST_DAYS } from './measure-ids.ts';
import { type Finding, findingsOf } from './measures.ts';

/** The bot plays the whole game for so many days, on `runs` seeds in a row. */
export interface CampaignQuestion extends Pick<Scope, 'set' | 'seed' | 'runs'> {
  readonly kind: 'campaign';
  readonly days: number;
  /** A row of players.csv. `regular` by default. */
  readonly player?: string;
  /** Bundled activities to leave out. */
  readonly without?: readonly string[];
  /** Up to two, as in a sweep. */
  readonly vary?: readonly Axis[];
  /** Makes it a comparison, whose "after" has these settings, if any, and the lab's second engine. */
  readonly newSet?: Settings;
}

/** One variant of the game. Its ledger and progress are the means of its campaigns. */
export interface CampaignResult {
  /** One for each of `varied`. In a comparison, `before` or `after`. */
  readonly values: readonly string[];
  readonly measures: Readonly<Record<string, Finding | null>>;
  readonly ledger: Accounts;
  readonly progress: readonly DayRecord[];
  readonly campaigns: readonly LongCampaign[];
}

export interface CampaignAnswer extends AnswerOf<'campaign', CampaignResult> {
  readonly days: number;
  readonly player: string;
  /** The keys of a sweep. */
  readonly varied: readonly string[];
  readonly isComparison: boolean;
}

export interface Variant {
  readonly values: readonly string[];
  readonly setup: CampaignSetup;
}

export const USUAL_PLAYER = 'regular';
/** All their books are held until the end. */
const MOST_CAMPAIGNS = 1000;
const USUAL_RUNS_OF_VARIANT = 6;
/** A day takes about as long as this many battles. */
const COST_OF_DAY = 1500;

/** Plays each variant on the same seeds. `watch` is handed the way to get the results so far. */
export async function playVariants(
  { lab }: Runner,
  session: Session,
  variants: readonly Variant[],
  { seed, runs, share = 1 }: { seed: number; runs: number; share?: number },
  watch: (soFar: () => CampaignResult[]) => void = () => {},
): Promise<{ results: CampaignResult[]; isDone: boolean }> {
  const games = variants.map(({ setup }) => gameOf(lab, setup));
  for (const [index, { setup }] of variants.entries()) habitsOf(games[index], setup.player);
  const played = variants.map((): LongCampaign[] => []);

  function soFar(): CampaignResult[] {
    return variants.flatMap(({ values }, index) => {
      const campaigns = played[index].filter(Boolean);
      if (campaigns.length === 0) return [];
      const [ledger, progress] = [meanLedger(campaigns), meanProgress(campaigns)];
      return { values, measures: findingsOf(games[index], campaigns), ledger, progress, campaigns };
    });
  }

  watch(soFar);
  const jobs = variants.map(
    ({ setup }, index): Job => ({
      size: runs,
      cost: COST_OF_DAY * setup.days,
      taskOf: (from, count) => ({ kind: 'campaign', setup, seed, from, runs: count }),
      take(result, start) {
        for (const [run, campaign] of (result as LongCampaign[]).entries()) played[index][start + run] = campaign;
      },
    }),
  );
  const isDone = await session.spread(jobs, share);
  return { results: soFar(), isDone };
}

function variantsOf({ vary = [], newSet }: CampaignQuestion, setup: CampaignSetup, runs: number): Variant[] {
  if (newSet && vary.length > 0) throw InputError.at('vary', 'a question either compares or sweeps, not both');
  if (vary.length > 2) throw InputError.at('vary', 'expected at most two');
  const lists = vary.map(valuesOf);
  const count = lists.reduce((product, list) => product * list.count, runs * (newSet ? 2 : 1));
  if (count > MOST_CAMPAIGNS)
    throw InputError.at('', `that is ${count} campaigns, and the most is ${MOST_CAMPAIGNS}; take fewer values or runs`);
  if (newSet) {
    const after = { ...setup, set: { ...setup.set, ...newSet }, isAfter: true };
    return [
      { values: ['before'], setup },
      { values: ['after'], setup: after },
    ];
  }
  return combinationsOf(lists.map(everyValue)).map((values) => ({
    values,
    setup: { ...setup, set: settingsAt({ set: setup.set, axes: vary }, values) },
  }));
}

/** Other tables or mods may well change nothing, but a setting that does not was probably meant for something else. */
function checkEffect(
  { lab }: Runner,
  { vary = [], newSet = {}, days }: CampaignQuestion,
  results: readonly CampaignResult[],
): void {
  const keys = [...vary.map(({ key }) => key), ...Object.keys(newSet)];
  const hasOneEngine = lab.engineWith({}) === lab.engineWith({}, true);
  if (keys.length === 0 || !hasOneEngine || results.length < 2) return;
  const outcomes = new Set(results.map(({ campaigns }) => JSON.stringify(campaigns)));
  if (outcomes.size === 1)
    throw InputError.at(
      keys.join(', '),
      `it has no effect: every campaign went just the same up to day ${days}; more --days may reach it`,
    );
}

export async function askCampaign(
  runner: Runner,
  question: CampaignQuestion,
  controls: Controls<CampaignAnswer>,
): Promise<CampaignAnswer> {
  const { set = {}, player = USUAL_PLAYER, without = [], vary = [], newSet } = question;
  const days = checkWhole('days', question.days, 1, MOST_DAYS);
  const seed = seedOf({ seed: question.seed ?? 1 });
  const runs = checkWhole(
    'runs',
    question.runs ?? (newSet || vary.length > 0 ? USUAL_RUNS_OF_VARIANT : 1),
    1,
    MOST_CAMPAIGNS,
  );
  const variants = variantsOf(question, { set, isAfter: false, player, days, without }, runs);
  const answerOf = (results: readonly CampaignResult[], partial: boolean): CampaignAnswer => ({
    ...{ kind: 'campaign', seed, set, partial, days, player },
    ...{ varied: vary.map(({ key }) => key), isComparison: newSet !== undefined, results },
  });
  let soFar: () => CampaignResult[];
  const session = createSession(runner, controls, () => answerOf(soFar(), true));
  const { results, isDone } = await playVariants(runner, session, variants, { seed, runs }, (latest) => {
    soFar = latest;
  });
  if (isDone) checkEffect(runner, question, results);
  return answerOf(results, !isDone);
}
