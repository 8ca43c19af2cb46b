import { createLuck, type GameAction, type Progress, type ProgressDraft } from '../mod-api.ts';
import { expedition, expeditionLog } from './activity.ts';
import { heroesOf } from './battles.ts';
import {
  buyCard,
  buyRest,
  choose,
  draftHeroes,
  goTo,
  heroesOffered,
  isSameKind,
  leaveShop,
  type Move,
  newRun,
  type Outset,
  pickCard,
  skipCards,
} from './moves.ts';
import { isOver, isSound, type Run, settingsOf } from './run.ts';
import { difficultiesTable } from './tables.ts';

/** The run's moves, as actions on the save. */

const TOO_LATE = { en: 'That is no longer possible.', ko: '더는 할 수 없는 행동입니다.' };
const UNDER_WAY = { en: 'Finish or give up the present run first.', ko: '진행 중인 원정을 먼저 끝내거나 포기하세요.' };
const NOT_OPEN = { en: 'That difficulty is not open yet.', ko: '아직 열리지 않은 난이도입니다.' };

export const hardestOpen = (progress: Progress): number =>
  Math.min(progress.read(expeditionLog).beaten + 1, progress.content.rows(difficultiesTable).length);

/** From a link, at any difficulty. */
export const setOut: GameAction<[outset: Outset]> = (draft, outset) => {
  const log = draft.edit(expeditionLog);
  if (log.run && !isOver(log.run)) draft.refuse(UNDER_WAY);
  if (outset.difficulty > draft.content.rows(difficultiesTable).length) draft.refuse(NOT_OPEN);
  log.run = newRun(draft, outset);
};

/** Named heroes stay at home, because their skills are stronger than the others'. */
export const setOutAfresh: GameAction<[difficulty: number]> = (draft, difficulty) => {
  if (difficulty > hardestOpen(draft)) draft.refuse(NOT_OPEN);
  const seed = draft.roll.seed();
  const usual = heroesOffered(draft, newRun(draft, { seed, difficulty, guests: [], day: undefined }));
  const kinds = new Map(draft.collection.map((hero) => [`${hero.class} ${hero.palette}`, hero]));
  const others = [...kinds.values()].filter(
    (hero) => draft.colours.includes(hero.palette) && !usual.some((kind) => isSameKind(kind, hero)),
  );
  const guests = draft.roll.several(others, settingsOf(draft, { difficulty }).heroesFromCollection);
  setOut(draft, { seed, difficulty, guests, day: undefined });
};

/** It is the same for everyone, so no collection has a part. */
export const setOutDaily: GameAction<[difficulty: number]> = (draft, difficulty) => {
  if (difficulty > hardestOpen(draft)) draft.refuse(NOT_OPEN);
  setOut(draft, { seed: createLuck(draft.day, 'daily').seed(), difficulty, guests: [], day: draft.day });
};

function runOf(draft: ProgressDraft): Run {
  return draft.edit(expeditionLog).run ?? draft.refuse(TOO_LATE);
}

/** Takes the player to the board, if the run stands at a fight. */
export const faceFight: GameAction = (draft) => {
  const run = runOf(draft);
  if (run.phase !== 'fight') return;
  const plan = { act: run.act, floor: run.path.length - 1, fight: String(run.row) };
  draft.face(expedition, plan, heroesOf(draft, run));
};

export function moveAction<Arguments extends unknown[]>(move: Move<Arguments>): GameAction<Arguments> {
  return (draft, ...rest) => {
    if (!move(draft, runOf(draft), ...rest)) draft.refuse(TOO_LATE);
    faceFight(draft);
  };
}

export const ACTIONS = {
  draftHeroes: moveAction(draftHeroes),
  goTo: moveAction(goTo),
  pickCard: moveAction(pickCard),
  skipCards: moveAction(skipCards),
  buyCard: moveAction(buyCard),
  buyRest: moveAction(buyRest),
  leaveShop: moveAction(leaveShop),
  choose: moveAction(choose),
};

export const giveUp: GameAction = (draft) => {
  const run = runOf(draft);
  if (!isOver(run)) run.phase = 'lost';
};

/** Puts away a run that is over, or that today's tables cannot go on with. */
export const closeRun: GameAction = (draft) => {
  const log = draft.edit(expeditionLog);
  if (log.run && !isOver(log.run) && isSound(draft, log.run)) draft.refuse(UNDER_WAY);
  log.run = undefined;
};
