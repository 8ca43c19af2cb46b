import type { Wording } from '../content/wording.ts';
import { Refused } from '../game/state/action.ts';
import { type Champion, championsSchema } from '../game/state/save.ts';
import { type CodeFault, type CodeFormat, readCode, writeCode } from './code.ts';

const FORMAT: CodeFormat = { name: 'PARTY', version: 1, largestBytes: 8192 };
/** Of pasted text, with all that a messenger may have put into it. */
const MOST_CHARACTERS = 16_384;
/** A hero is written as a list of these, which keeps the code short. Another order needs another version. */
const FIELDS = ['class', 'palette', 'grade', 'level', 'skillLevel', 'enhance', 'cell', 'bonuses'] as const;

const CAUSES: Readonly<Record<CodeFault | 'damaged', Wording>> = {
  empty: { en: 'Paste a party code first.', ko: '먼저 파티 코드를 붙여 넣으세요.' },
  foreign: {
    en: 'This is not a party code. One starts with NFPARTY.',
    ko: '파티 코드가 아닙니다. 파티 코드는 NFPARTY로 시작합니다.',
  },
  link: {
    en: 'This is a link to a battle, not a party code. Open it in the address bar.',
    ko: '파티 코드가 아니라 전투 링크입니다. 주소창에서 열어 주세요.',
  },
  otherCode: {
    en: 'This is a backup of a whole game, not a party code. Backups are imported from the menu.',
    ko: '파티 코드가 아니라 게임 전체의 백업 코드입니다. 백업은 메뉴에서 불러올 수 있습니다.',
  },
  newer: {
    en: 'This code is from a newer Ninefold. Update the game to read it.',
    ko: '더 새로운 버전에서 만든 코드입니다. 게임을 업데이트하면 읽을 수 있습니다.',
  },
  cutOff: {
    en: 'The code is cut off or altered. Copy all of it again, and nothing after it.',
    ko: '코드가 잘렸거나 바뀌었습니다. 코드만 처음부터 끝까지 다시 복사해 주세요.',
  },
  oversized: { en: 'This is larger than a party code may be.', ko: '파티 코드의 최대 크기를 넘습니다.' },
  damaged: {
    en: 'This code holds no party that could stand on the board.',
    ko: '배치할 수 없는 파티가 담긴 코드입니다.',
  },
};

/** Throws `Refused` rather than give a code that could not be read back. */
export function encodeParty(party: readonly Champion[]): string {
  if (!championsSchema.safeParse(party).success) throw new Refused(CAUSES.damaged);
  const code = writeCode(FORMAT, JSON.stringify(party.map((champion) => FIELDS.map((field) => champion[field]))));
  if (code === undefined) throw new Refused(CAUSES.oversized);
  return code;
}

function partyIn(json: string): Champion[] | undefined {
  const named = (row: unknown[]): unknown =>
    row.length === FIELDS.length && Object.fromEntries(FIELDS.map((field, index) => [field, row[index]]));
  try {
    return championsSchema.parse(JSON.parse(json).map(named));
  } catch {
    return undefined;
  }
}

/** Throws only `Refused`. Whether today's tables know these heroes is for the game to say. */
export function decodeParty(pasted: string): Champion[] {
  // A backup may be far longer than the limit, and its start is enough to tell what it is.
  const read = readCode(FORMAT, pasted.slice(0, MOST_CHARACTERS));
  if ('fault' in read && read.fault === 'otherCode') throw new Refused(CAUSES.otherCode);
  if (pasted.length > MOST_CHARACTERS) throw new Refused(CAUSES.oversized);
  if ('fault' in read) throw new Refused(CAUSES[read.fault]);
  const party = partyIn(read.text);
  if (!party) throw new Refused(CAUSES.damaged);
  return party;
}
