import type { Wording } from '../content/wording.ts';
import { type Flaw, Unreadable } from '../sim/replay/unreadable.ts';

const FLAWS: Readonly<Record<Flaw, Wording>> = {
  damaged: {
    en: 'It is cut off or damaged. Get a whole copy and try again.',
    ko: '내용이 잘렸거나 손상되었습니다. 원본을 다시 받아 주세요.',
  },
  oversized: { en: 'It is too large to open.', ko: '용량이 너무 커서 열 수 없습니다.' },
  foreign: { en: 'It is not what this page opens.', ko: '이 페이지에서 열 수 있는 형식이 아닙니다.' },
  newer: {
    en: 'It was made by a newer Ninefold. Update the game to open it.',
    ko: '더 새로운 버전에서 만들어졌습니다. 게임을 업데이트한 뒤 열어 주세요.',
  },
};

/** Why a link or a file could not be read, for the player. */
export function flawOf(error: unknown): Wording | undefined {
  return error instanceof Unreadable ? FLAWS[error.flaw] : undefined;
}
