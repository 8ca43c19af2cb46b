import { ChevronsRight, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BAR_LENGTH, LONGEST_CHAIN } from '../../mods/chain/groups.ts';
import { IconButton, SPEEDS } from '../battle/controls.tsx';
import { useKeys } from '../battle/keys.ts';
import type { BattleView } from '../battle/view.ts';
import { say } from '../language.ts';
import { layers } from '../parts/toast.tsx';
import { remember } from '../preferences.ts';
import { playSound } from '../sound/sound.ts';
import { BlockBar } from './block-bar.tsx';
import { FOLLOW_UP_LESSON, LESSONS, type LessonBook, type Teaching, teachingFor } from './lessons.ts';
import type { Policy, Steering } from './steering.ts';

interface DeckProps {
  readonly view: BattleView;
  readonly steering: Steering;
  readonly book: LessonBook;
}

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

/** The bar and the controls of a battle that is being steered. */
export function Deck({ view, steering, book }: DeckProps): JSX.Element {
  const { playback } = view;
  const { bar, isAuto, policy, waits } = steering;
  const canAct = (hero: string | null): boolean => !steering.hindranceOf(hero);
  const teaching = isAuto.value ? undefined : teachingFor(book, bar, canAct);

  function waitFor(reason: string, isWaiting: boolean): void {
    if (isWaiting) waits.add(reason);
    else waits.delete(reason);
  }
  const isWaiting = teaching?.isWaiting === true || layers.value.length > 0;
  useLayoutEffect(() => waitFor('lesson or dialog', isWaiting), [isWaiting]);

  function tap(block: number): void {
    const length = steering.tap(block);
    playSound(length === 0 ? 'miss' : length === LONGEST_CHAIN ? 'status' : 'click');
    if (teaching?.lesson.length && length >= teaching.lesson.length) book.markSeen(teaching.lesson.id);
  }

  function tapPlace(place: number): void {
    const block = steering.bar.blocks[place];
    if (block) tap(block.id);
  }

  function followUp(): void {
    if (!steering.followUp()) return;
    playSound('cast');
    book.markSeen(FOLLOW_UP_LESSON.id);
  }

  function choosePolicy(chosen: Policy): void {
    policy.value = chosen;
    remember('chain.policy', chosen);
  }

  function toggleAuto(): void {
    isAuto.value = !isAuto.value;
  }
  const togglePause = (): void => playback.setPaused(!playback.isPaused);
  const cycleSpeed = (): void => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
  const skip = (): void => void steering.skip();
  const digits = Array.from({ length: BAR_LENGTH }, (_, place) => [`Digit${place + 1}`, () => tapPlace(place)]);
  useKeys({
    ...Object.fromEntries(digits),
    KeyF: followUp,
    KeyA: toggleAuto,
    KeyS: cycleSpeed,
    Space: togglePause,
    Escape: togglePause,
    End: skip,
  });

  const { isPaused, speed } = playback;
  const onHold = (isHeld: boolean): void => waitFor('long press', isHeld);
  return (
    <>
      {isPaused && (
        <button type="button" class="button primary chain-resume" onClick={togglePause}>
          <Play size={22} aria-hidden="true" /> {say({ en: 'Resume', ko: '이어 하기' })}
        </button>
      )}
      <BlockBar view={view} hands={{ bar, suggested: teaching?.suggested ?? [], canAct, tap, followUp, onHold }}>
        {teaching && <LessonBubble teaching={teaching} book={book} />}
      </BlockBar>
      <div class="board-dock controls steering">
        <IconButton
          icon={isPaused ? Play : Pause}
          name={isPaused ? { en: 'Play', ko: '재생' } : { en: 'Pause', ko: '일시 정지' }}
          shortcut="Space"
          onClick={togglePause}
        />
        <button type="button" class="button" aria-keyshortcuts="S" data-repeats onClick={cycleSpeed}>
          <span class="visually-hidden">{say({ en: 'Speed', ko: '속도' })}</span> {speed}×<kbd>S</kbd>
        </button>
        <button type="button" class="button" aria-keyshortcuts="A" aria-pressed={isAuto.value} onClick={toggleAuto}>
          {say({ en: 'Auto', ko: '자동' })}
          <kbd>A</kbd>
        </button>
        <select
          aria-label={say({ en: 'Auto’s policy', ko: '자동 전투 방식' })}
          value={policy.value}
          onChange={(event) => choosePolicy(event.currentTarget.value as Policy)}
        >
          <option value="simple">{say({ en: 'Simple', ko: '단순' })}</option>
          <option value="look-ahead">{say({ en: 'Look-ahead', ko: '수읽기' })}</option>
        </select>
        <IconButton icon={ChevronsRight} name={{ en: 'Skip', ko: '건너뛰기' }} shortcut="End" onClick={skip} />
      </div>
    </>
  );
}
