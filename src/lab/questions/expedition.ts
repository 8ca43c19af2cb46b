import type { Content } from '../../content/content.ts';
import { InputError, unknownName } from '../../content/problems.ts';
import { BOTS, isPlayable } from '../../expedition/run.ts';
import { actsTable, difficultiesTable } from '../../expedition/tables.ts';
import { buildsTable } from '../../mods/cards/table.ts';
import type { CardResult, ExpeditionAnswer, Rate } from '../answers.ts';
import { checkWhole } from '../checks.ts';
import { namedSums, playableCards, type Voyage } from '../expedition-runs.ts';
import type { Lab } from '../lab.ts';
import type { ExpeditionQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import { runsOf, seedOf } from '../scope.ts';
import { readSettings, unknownKey } from '../settings.ts';
import { createSession, type Session } from '../spread.ts';
import { meanOf, rateOf } from '../statistics.ts';
import type { Sums } from '../tasks.ts';
import { jobsOf, type Total } from '../totals.ts';

const USUAL_RUNS = 200;
/** A run takes about as long as this many battles. */
const COST_OF_RUN = 4000;

function answerOf(content: Content, voyage: Voyage, seed: number, total: Total, partial: boolean): ExpeditionAnswer {
  const { runs, wins, battles, acts, builds, cards } = namedSums(content, total as Sums | undefined);
  const rateIn = (sums: { runs: number; wins: number }): Rate | null =>
    sums.runs > 0 ? rateOf(sums.wins, sums.runs) : null;
  const nameIn = (table: string, id: string): CardResult['name'] => content.nameOf(table, id) as CardResult['name'];
  return {
    ...{ kind: 'expedition', seed, ...voyage, partial, runs, wins, win: rateIn({ runs, wins }) },
    battles: battles / Math.max(1, runs),
    acts: content.rows(actsTable).map(({ id }, index) => ({ id, ...acts[index] })),
    builds: content
      .rows(buildsTable)
      .map(({ id }, index) => ({ id, name: nameIn('builds', id), win: rateIn(builds[index]) })),
    results: playableCards(content).map(({ id, build = null, grade = null }, index) => {
      const { offered, taken, worth, squares, weighings } = cards[index];
      return {
        ...{ id, name: nameIn('cards', id), build, grade, offered, taken, win: rateIn(cards[index]) },
        shareOfWins: cards[index].wins / Math.max(1, wins),
        worth: meanOf(worth / 100, squares / 100 ** 2, weighings),
      };
    }),
  };
}

/** Expedition takes its units from the tables, so a setting must be a cell or a rule. */
function contentFor(lab: Lab, { set, difficulty, bot }: Voyage): Content {
  const { units, unknown } = readSettings(lab.engineWith({}), set);
  const game = lab.gameWith(set);
  const { content } = game;
  const stray = unknown[0] ?? units[0]?.key;
  if (stray !== undefined) throw unknownKey(content, stray, []);
  if (!BOTS.includes(bot)) throw InputError.at('bot', unknownName('bot', String(bot), BOTS));
  if (!isPlayable(game))
    throw InputError.at('expedition-acts.csv', 'these tables leave Expedition without an act, a grade or a difficulty');
  checkWhole('difficulty', difficulty, 1, content.rows(difficultiesTable).length);
  return content;
}

/** Plays runs within a session. `watch` is handed the way to get the answer so far. */
export async function playVoyage(
  { lab }: Runner,
  session: Session,
  { seed, runs, share = 1, ...voyage }: Voyage & { seed: number; runs: number; share?: number },
  watch: (soFar: () => ExpeditionAnswer) => void = () => {},
): Promise<ExpeditionAnswer> {
  const content = contentFor(lab, voyage);
  const totals: Total[] = [];
  watch(() => answerOf(content, voyage, seed, totals[0], true));
  const jobs = jobsOf([{ kind: 'expedition', voyage }], totals, seed, 0, runs).map((job) => ({
    ...job,
    cost: COST_OF_RUN,
  }));
  const isDone = await session.spread(jobs, share);
  return answerOf(content, voyage, seed, totals[0], !isDone);
}

export function playExpeditions(
  runner: Runner,
  question: ExpeditionQuestion,
  controls: Controls<ExpeditionAnswer>,
): Promise<ExpeditionAnswer> {
  const { set = {}, difficulty = 1, bot = 'sensible' } = question;
  let soFar: () => ExpeditionAnswer;
  const session = createSession(runner, controls, () => soFar());
  const voyage = { set, difficulty, bot, seed: seedOf(question), runs: runsOf(question, USUAL_RUNS) };
  return playVoyage(runner, session, voyage, (latest) => {
    soFar = latest;
  });
}
