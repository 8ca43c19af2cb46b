import { current, type Draft, isDraft, produce } from 'immer';
import type { Wording } from '../../content/wording.ts';
import type { Game } from '../game.ts';
import type { Save } from './save.ts';

/** The player asked for something that the rules do not allow. The save is as it was. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(readonly reason: Wording) {
    super(reason.en);
  }
}

export function ensure(condition: unknown, reason: Wording): asserts condition {
  if (!condition) throw new Refused(reason);
}

export type Action<Arguments extends unknown[]> = (game: Game, save: Save, ...rest: Arguments) => Save;

/** Turns a change to a draft into a pure function from a save to a save, which does all of it or nothing. */
export function action<Arguments extends unknown[]>(
  change: (game: Game, draft: Save, ...rest: Arguments) => void,
): Action<Arguments> {
  return (game, save, ...rest) => produce(save, (draft: Save) => void change(game, draft, ...rest));
}

export function ensureNotSteering({ steering }: Save): void {
  ensure(!steering, { en: 'Finish the battle first.', ko: '먼저 전투를 끝내세요.' });
}

/** A fought battle has to be looked at first, so a double tap cannot fight the next one unseen. */
export function ensureReportRead(save: Save): void {
  const { report } = save;
  ensureNotSteering(save);
  ensure(report?.kind !== 'battle' && report?.kind !== 'repeat', {
    en: 'See the last result first.',
    ko: '먼저 지난 전투의 결과를 확인하세요.',
  });
}

export function ensureFree(save: Save): void {
  ensureReportRead(save);
  ensure(!save.fight, { en: 'Fight or retreat first.', ko: '먼저 싸우거나 후퇴하세요.' });
}

export function ensureCount(count: number, most: number): void {
  ensure(Number.isInteger(count) && count >= 1 && count <= most, {
    en: `Choose a number from 1 to ${most}.`,
    ko: `1부터 ${most}까지의 수를 고르세요.`,
  });
}

export function pay(draft: Save, currency: 'gold' | 'gems' | 'supplies' | 'medals', amount: number): void {
  const lack = {
    gold: { en: 'Not enough gold.', ko: '골드가 부족합니다.' },
    gems: { en: 'Not enough gems.', ko: '보석이 부족합니다.' },
    medals: { en: 'Not enough medals.', ko: '메달이 부족합니다.' },
    supplies: { en: 'Not enough supplies.', ko: '보급품이 부족합니다.' },
  };
  ensure(draft[currency] >= amount, lack[currency]);
  draft[currency] -= amount;
}

/** Ids come from tables, so one may be `constructor`. */
export function countOf(counts: Readonly<Record<string, number>>, id: string): number {
  return Object.hasOwn(counts, id) ? counts[id] : 0;
}

export function addCount(counts: Record<string, number>, id: string, change: number): void {
  const count = countOf(counts, id) + change;
  if (count === 0) delete counts[id];
  else counts[id] = count;
}

/** A plain copy of a draft as it stands: for keeping, or for reading thousands of heroes that a draft would wrap. */
export function snapshotOf<T extends object>(value: T): T {
  return isDraft(value) ? (current(value as Draft<T>) as T) : value;
}
