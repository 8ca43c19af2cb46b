import {
  defineActivity,
  defineSlice,
  type GamePlayer,
  mapOf,
  type Progress,
  type ProgressDraft,
  reference,
  text,
  whole,
} from '../../mod-api.ts';
import { witsCell } from '../tables.ts';
import { battleOfStage, GUEST } from './stages.ts';
import { type Stage, stagesTable } from './tables.ts';

/** The bits of a stage's marks. The first three are its stars. */
export const MARKS = { won: 1, unbowed: 2, swift: 4, hard: 8 };

export const slingshotLog = defineSlice({
  name: 'slingshot',
  schema: { marks: mapOf(whole(0, 15)), wits: text(64) },
  start: { marks: {}, wits: 'normal' },
});

export function marksOf(progress: Progress, stage: string): number {
  const { marks } = progress.read(slingshotLog);
  return Object.hasOwn(marks, stage) ? marks[stage] : 0;
}

export const stageOf = ({ content }: Progress, id: string): Stage =>
  content.rows(stagesTable)[content.indexOf(stagesTable.name, id)];

/** The first that has not been won. Nothing once all have. */
export const nextStage = (progress: Progress): Stage | undefined =>
  progress.content.rows(stagesTable).find(({ id }) => marksOf(progress, id) === 0);

export const isOpen = (progress: Progress, id: string): boolean =>
  marksOf(progress, id) > 0 || nextStage(progress)?.id === id;

export function enterStage(draft: ProgressDraft, stage: string): void {
  if (!isOpen(draft, stage)) draft.refuse({ en: 'Clear the earlier stages first.', ko: '앞 스테이지를 먼저 깨세요.' });
  // As the activity's own heroes, the party fights unhurt wherever it is, and keeps no wound.
  draft.face(slingshotCampaign, { stage, wits: draft.read(slingshotLog).wits }, draft.party);
}

/** It goes on until it loses. A new party sees the adventure first, which keeps the shortest campaigns quick. */
function playOn(player: GamePlayer): void {
  if (player.progress.party.every(({ level }) => level === 1)) return;
  for (let stage = nextStage(player.progress); stage; stage = nextStage(player.progress)) {
    if (!player.act(enterStage, stage.id) || !player.fight()) return;
  }
}

export const slingshotCampaign = defineActivity({
  name: 'slingshot',
  entry: 'title',
  plan: { stage: reference(stagesTable.name), wits: witsCell },

  battles: (progress, { stage, wits }) => [
    { ...battleOfStage(progress.content, stageOf(progress, stage), progress.party, wits) },
  ],

  prize(progress, { stage }) {
    const { gold, exp, gems } = stageOf(progress, stage);
    return marksOf(progress, stage) > 0 ? {} : { gold, exp, gems };
  },

  afterBattle(draft, { plan: { stage, wits }, battle: { result }, isWon }) {
    if (!isWon) return;
    draft.edit(slingshotLog).marks[stage] =
      marksOf(draft, stage) |
      MARKS.won |
      (result.dead.every((id) => id === GUEST) ? MARKS.unbowed : 0) |
      (result.rounds <= stageOf(draft, stage).par ? MARKS.swift : 0) |
      (wits === 'hard' ? MARKS.hard : 0);
  },

  bot: playOn,
});
