import { signal } from '@preact/signals';
import type { GameProps } from '../../client-api.ts';
import { recall, remember } from '../../client-api.ts';
import type { Wording } from '../../mod-api.ts';
import { LONGEST_CHAIN } from '../../mods/chain/groups.ts';
import { type BarState, type Block, chainAt } from './bar-state.ts';

interface Lesson {
  readonly id: string;
  /** The shortest chain that passes it. The lesson without one is passed by a follow-up. */
  readonly length?: number;
  readonly text: Wording;
}

/** Where the lessons that were passed are kept. */
export interface LessonBook {
  isSeen(id: string): boolean;
  markSeen(id: string): void;
}

const seenHere = signal(recall('chain.lessons')?.split(' ') ?? []);

/** In the game they are kept in the save, and elsewhere on the device. */
export function lessonBookOf(game: GameProps | undefined): LessonBook {
  if (game) return { isSeen: game.progress.hasSeen, markSeen: (id) => void game.act((draft) => draft.markSeen(id)) };
  return {
    isSeen: (id) => seenHere.value.includes(id),
    markSeen(id) {
      seenHere.value = [...new Set([...seenHere.value, id])];
      remember('chain.lessons', seenHere.value.join(' '));
    },
  };
}

export const FOLLOW_UP_LESSON: Lesson = {
  id: 'chain-follow-up',
  text: {
    en: 'A 3-chain opens a follow-up. Tap it, or press F, before its ring runs down.',
    ko: '3체인 뒤에는 연계기가 열립니다. 고리가 사라지기 전에 버튼이나 F 키를 누르세요.',
  },
};

export const LESSONS: readonly Lesson[] = [
  {
    id: 'chain-tap',
    length: 1,
    text: {
      en: 'Tap a block, or press its number, to cast that hero’s skill. Hold it to read what it does.',
      ko: '블록이나 숫자 키를 누르면 그 영웅이 스킬을 씁니다. 길게 누르면 설명이 나옵니다.',
    },
  },
  {
    id: 'chain-two',
    length: 2,
    text: {
      en: 'One hero’s blocks link when side by side. Tap a linked pair for a stronger skill.',
      ko: '같은 영웅의 블록이 나란히 놓이면 이어집니다. 이어진 블록을 누르면 스킬이 더 강해집니다.',
    },
  },
  {
    id: 'chain-three',
    length: LONGEST_CHAIN,
    text: {
      en: 'A chain of three is the strongest. Clear the blocks in between to join one, and tap it.',
      ko: '3체인이 가장 강합니다. 사이에 낀 블록을 먼저 써서 셋을 이은 뒤 누르세요.',
    },
  },
  FOLLOW_UP_LESSON,
];

export interface Teaching {
  readonly lesson: Lesson;
  readonly suggested: readonly Block[];
  /** The battle waits only while the lesson can be passed. */
  readonly isWaiting: boolean;
}

export function teachingFor(
  book: LessonBook,
  { blocks, offer }: BarState,
  canAct: (hero: string | null) => boolean,
): Teaching | undefined {
  if (offer && canAct(offer.hero) && !book.isSeen(FOLLOW_UP_LESSON.id))
    return { lesson: FOLLOW_UP_LESSON, suggested: [], isWaiting: true };
  const lesson = LESSONS.find(({ id }) => !book.isSeen(id));
  if (!lesson?.length) return undefined;
  const shortest = lesson.length;
  // The shortest that will do, which leaves the longer ones for the next lessons.
  const [chain] = blocks
    .map((_, place) => chainAt(blocks, place))
    .filter(({ spent, hero }) => spent.length >= shortest && canAct(hero))
    .sort((a, b) => a.spent.length - b.spent.length);
  return { lesson, suggested: chain?.spent ?? [], isWaiting: chain !== undefined };
}
