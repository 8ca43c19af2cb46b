import { printable } from '../content/problems.ts';
import type { Wording } from '../content/wording.ts';

const LONGEST_DETAIL = 200;

const CAUSES = {
  empty: { en: 'There is nothing to read.', ko: '읽을 내용이 없습니다.' },
  foreign: { en: 'This is not a Ninefold backup.', ko: 'Ninefold 백업이 아닙니다.' },
  link: {
    en: 'This is a link to a battle, not a backup. Open it in the address bar.',
    ko: '백업이 아니라 전투 링크입니다. 주소창에서 열어 주세요.',
  },
  otherCode: {
    en: 'This is a party code, not a backup. Paste it in the arena, under Friends.',
    ko: '백업이 아니라 파티 코드입니다. 투기장의 친선전에 붙여 넣어 주세요.',
  },
  cutOff: {
    en: 'The code is cut off or altered. Copy all of it again, or use a file.',
    ko: '코드가 잘렸거나 바뀌었습니다. 전체를 다시 복사하거나 파일을 이용해 주세요.',
  },
  oversized: { en: 'This is larger than a backup may be.', ko: '백업의 최대 크기를 넘습니다.' },
  newer: {
    en: 'This save is from a newer Ninefold. Update the game to open it.',
    ko: '더 새로운 버전에서 저장한 기록입니다. 게임을 업데이트하면 열 수 있습니다.',
  },
  damaged: { en: 'This save is damaged.', ko: '저장 기록이 손상되었습니다.' },
} satisfies Record<string, Wording>;

/** A save or a backup that cannot be played. */
export class SaveRefusal extends Error {
  override readonly name = 'SaveRefusal';
  readonly reason: keyof typeof CAUSES;
  readonly wording: Wording;
  /** The place and cause, for someone who would repair the save. */
  readonly detail: string;

  constructor(reason: keyof typeof CAUSES, detail = '') {
    const shown = printable(detail.slice(0, LONGEST_DETAIL));
    super(shown ? `${CAUSES[reason].en} (${shown})` : CAUSES[reason].en);
    this.reason = reason;
    this.wording = CAUSES[reason];
    this.detail = shown;
  }
}

export function asRefusal(error: unknown): SaveRefusal {
  return error instanceof SaveRefusal ? error : new SaveRefusal('damaged', String(error));
}
