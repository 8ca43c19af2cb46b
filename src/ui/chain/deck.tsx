import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ControlProps } from '../../client-api.ts';
import { playSound, recall, remember, say, useKeys } from '../../client-api.ts';
import { BAR_LENGTH, LONGEST_CHAIN } from '../../mods/chain/groups.ts';
import { BlockBar } from './block-bar.tsx';
import type { Policy } from './hand.ts';
import { ChainHand } from './hand.ts';
import type { LessonBook, Teaching } from './lessons.ts';
import { FOLLOW_UP_LESSON, LESSONS, lessonBookOf, teachingFor } from './lessons.ts';

const policy = signal<Policy>(recall('chain.policy') === 'look-ahead' ? 'look-ahead' : 'simple');

function LessonBubble({ teaching, book }: { teaching: Teaching; book: LessonBook }): JSX.Element {
  function skip(): void {
    for (const { id } of LESSONS) book.markSeen(id);
  }
  return (
    <div class="chain-lesson" data-lesson={teaching.lesson.id}>
      <p role="status">{say(teaching.lesson.text)}</p>
      <button type="button" onClick={skip}>
        {say({ en: 'No tips', ko: '안내 끄기' })}
      </button>
    </div>
  );
}

/** The bar of a battle that is being steered. */
export function Deck({ view, steering, game }: ControlProps): JSX.Element {
  const hand = useMemo(() => new ChainHand(steering), [steering]);
  const { bar, canAct } = hand;
  const book = lessonBookOf(game);
  const teaching = steering.isAuto ? undefined : teachingFor(book, bar, canAct);
  const isWaiting = teaching?.isWaiting === true;
  useLayoutEffect(() => steering.hold('lesson', isWaiting), [isWaiting]);
  useLayoutEffect(() => steering.beforeTurn(() => hand.playAuto(policy.peek())), [hand]);

  function tap(block: number): void {
    const length = hand.tap(block);
    playSound(length === 0 ? 'miss' : length === LONGEST_CHAIN ? 'status' : 'click');
    if (teaching?.lesson.length && length >= teaching.lesson.length) book.markSeen(teaching.lesson.id);
  }

  function tapPlace(place: number): void {
    const block = hand.bar.blocks[place];
    if (block) tap(block.id);
  }

  function followUp(): void {
    if (!hand.followUp()) return;
    playSound('cast');
    book.markSeen(FOLLOW_UP_LESSON.id);
  }

  const digits = Array.from({ length: BAR_LENGTH }, (_, place) => [`Digit${place + 1}`, () => tapPlace(place)]);
  useKeys({ ...Object.fromEntries(digits), KeyF: followUp });

  const onHold = (isHeld: boolean): void => steering.hold('long press', isHeld);
  return (
    <BlockBar view={view} hands={{ bar, suggested: teaching?.suggested ?? [], canAct, tap, followUp, onHold }}>
      {teaching && <LessonBubble teaching={teaching} book={book} />}
    </BlockBar>
  );
}

export function PolicyChoice(): JSX.Element {
  function choose(chosen: Policy): void {
    policy.value = chosen;
    remember('chain.policy', chosen);
  }

  return (
    <select
      aria-label={say({ en: 'Auto’s policy', ko: '자동 전투 방식' })}
      value={policy.value}
      onChange={(event) => choose(event.currentTarget.value as Policy)}
    >
      <option value="simple">{say({ en: 'Simple', ko: '단순' })}</option>
      <option value="look-ahead">{say({ en: 'Look-ahead', ko: '수읽기' })}</option>
    </select>
  );
}
