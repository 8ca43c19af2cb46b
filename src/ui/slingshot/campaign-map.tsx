import { Crown, Flame, Lock, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type GameProps, type ScreenProps, say } from '../../client-api.ts';
import type { Progress, ProgressDraft } from '../../mod-api.ts';
import { biomeIn } from '../../mod-api.ts';
import { enterStage, isOpen, MARKS, marksOf, nextStage, slingshotLog } from '../../slingshot/campaign/activity.ts';
import { soldierOf } from '../../slingshot/campaign/stages.ts';
import { chaptersTable, linesTable, type Stage, stagesTable } from '../../slingshot/campaign/tables.ts';
import type { Point } from '../../slingshot/field/shapes.ts';
import { MODE, witsTable } from '../../slingshot/tables.ts';
import { LAND_COLORS, pointsOf } from './flat-field.tsx';
import { nameOf } from './words.ts';

const STARS = [MARKS.won, MARKS.unbowed, MARKS.swift];
const DIFFICULTIES = ['easy', 'normal', 'hard'];
const COLUMNS = 3;

const WORDS = {
  unplayable: {
    en: 'This game’s mods leave no room for Slingshot.',
    ko: '이 게임의 모드로는 튕기기 전투를 할 수 없습니다.',
  },
  about: {
    en: 'Your party comes from the adventure, and grows there.',
    ko: '모험의 파티가 싸웁니다. 영웅은 모험에서 키우세요.',
  },
  won: { en: 'Every stage is won.', ko: '모든 스테이지를 깼습니다.' },
  stars: { en: '{count} of 3 stars', ko: '별 3개 중 {count}개' },
  locked: { en: 'locked', ko: '잠김' },
};

const starsIn = (marks: number): number => STARS.filter((star) => marks & star).length;

/** A chapter's road winds to and fro. In percent of its map's width, and in rows. */
function spotOf(index: number): Point {
  const row = Math.floor(index / COLUMNS);
  const column = row % 2 === 0 ? index % COLUMNS : COLUMNS - 1 - (index % COLUMNS);
  return { x: ((column + 0.5) * 100) / COLUMNS, y: row + 0.36 };
}

function hasGeneral({ content }: Progress, stage: Stage): boolean {
  const soldiers = content.rows(linesTable).flatMap((line) => (line.stage === stage.id ? line.soldiers : []));
  return soldiers.some((id) => soldierOf(content, id)?.variant === 'boss');
}

function StageButton({
  progress,
  act,
  stage,
  index,
}: Pick<GameProps, 'progress' | 'act'> & { stage: Stage; index: number }): JSX.Element {
  const marks = marksOf(progress, stage.id);
  const isShut = !isOpen(progress, stage.id);
  const isGeneral = hasGeneral(progress, stage);
  const { x, y } = spotOf(index);
  const state = isShut ? say(WORDS.locked) : say(WORDS.stars, { count: starsIn(marks) });
  return (
    <button
      type="button"
      class="sling-stage"
      style={{ left: `${x}%`, top: `calc(${y} * var(--row))` }}
      aria-label={`${stage.id} ${nameOf(stage)}, ${state}`}
      aria-disabled={isShut}
      aria-current={nextStage(progress) === stage}
      data-general={isGeneral || undefined}
      onClick={() => act(enterStage, stage.id)}
    >
      <b>{isGeneral ? <Crown size="1.1em" /> : isShut ? <Lock size="0.9em" /> : index + 1}</b>
      <span class="sling-stars">
        {STARS.map((star) => (
          <Star key={star} size="1em" data-earned={marks & star ? '' : undefined} />
        ))}
        {(marks & MARKS.hard) !== 0 && <Flame size="1em" data-earned />}
      </span>
      <span>{nameOf(stage)}</span>
    </button>
  );
}

function setWits(draft: ProgressDraft, wits: string): void {
  draft.edit(slingshotLog).wits = wits;
}

export function CampaignMap({ progress, act }: ScreenProps): JSX.Element {
  const { content, engine } = progress;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'center' }), []);
  if (!engine.mods.some(({ modes }) => modes?.some(({ name }) => name === MODE))) return <p>{say(WORDS.unplayable)}</p>;

  const { wits } = progress.read(slingshotLog);
  return (
    <>
      <fieldset class="sling-wits" aria-label={say({ en: 'Difficulty', ko: '난이도' })}>
        {content
          .rows(witsTable)
          .filter(({ id }) => DIFFICULTIES.includes(id))
          .map((row) => (
            <button
              key={row.id}
              type="button"
              class="button"
              aria-pressed={row.id === wits}
              onClick={() => act(setWits, row.id)}
            >
              {nameOf(row)}
            </button>
          ))}
      </fieldset>
      <div class="sling-chapters" ref={list}>
        <p class="aside">{say(nextStage(progress) ? WORDS.about : WORDS.won)}</p>
        {content.rows(chaptersTable).map((chapter, number) => {
          const stages = content.rows(stagesTable).filter((stage) => stage.chapter === chapter.id);
          const rows = Math.ceil(stages.length / COLUMNS);
          const stars = stages.reduce((sum, { id }) => sum + starsIn(marksOf(progress, id)), 0);
          return (
            <section
              key={chapter.id}
              class="sling-chapter"
              style={{ '--land': LAND_COLORS[biomeIn(progress.content, chapter.biome).land], '--rows': rows }}
            >
              <h3>
                {number + 1}. {nameOf(chapter)}{' '}
                <small>
                  ★ {stars}/{STARS.length * stages.length}
                </small>
              </h3>
              <div class="sling-road">
                <svg viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
                  <polyline points={pointsOf(stages.map((_, index) => spotOf(index)))} />
                </svg>
                {stages.map((stage, index) => (
                  <StageButton key={stage.id} progress={progress} act={act} stage={stage} index={index} />
                ))}
              </div>
            </section>
          );
        })}
      </div>
    </>
  );
}
