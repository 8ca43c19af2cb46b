import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { markHintSeen } from '../../game/index.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const HINTS = {
  placing: {
    en: 'Drag a hero to another cell. The lines and numbers show what round 1 would bring. Tap anyone to read them.',
    ko: '영웅을 끌어 다른 칸으로 옮기세요. 선과 숫자는 1라운드의 예상입니다. 누르면 정보를 볼 수 있습니다.',
  },
  camping: {
    en: 'Wounds last from fight to fight. A camp heals {campHealPercent}%, and a town heals all.',
    ko: '상처는 다음 전투까지 이어집니다. 야영하면 {campHealPercent}%, 마을에서는 모두 회복합니다.',
  },
  carrying: {
    en: 'Loot is safe only in town. If everyone falls, {wipeLossPercent}% of it is lost.',
    ko: '주운 것은 마을에 도착해야 안전해집니다. 전멸하면 {wipeLossPercent}%를 잃습니다.',
  },
} satisfies Record<string, Wording>;

export type Hint = keyof typeof HINTS;

export function firstUnseen(session: Session, hints: readonly (Hint | false)[]): Hint | undefined {
  const { hintsSeen } = session.save.peek();
  return hints.find((hint): hint is Hint => hint !== false && !hintsSeen.includes(hint));
}

/** A bubble that points at what is below it. It is seen once it is closed, or once play has moved on. */
export function Coach({ session, hint }: { session: Session; hint: Hint }): JSX.Element | null {
  const { game } = session;
  // A tab that has lost the save shows the hint again, and that is all.
  const markSeen = (): void => void session.update((save) => markHintSeen(game, save, hint)).catch(() => undefined);
  useEffect(() => markSeen, [hint]);
  if (session.save.value.hintsSeen.includes(hint)) return null;
  return (
    <div class="coach" data-hint={hint} role="status">
      <p>{say(HINTS[hint], game.settings)}</p>
      <button type="button" aria-label={say({ en: 'Got it', ko: '알겠어요' })} onClick={markSeen}>
        <X size={18} aria-hidden="true" />
      </button>
    </div>
  );
}
