import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { markHintSeen } from '../../game/index.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const HINTS = {
  placing: {
    en: 'Drag a hero, or tap one and then an empty cell. Keep the sturdy ones in front.',
    ko: '영웅을 끌거나, 영웅과 빈칸을 차례로 눌러 옮기세요. 튼튼한 영웅을 앞에 세우세요.',
  },
  rows: {
    en: 'Arrows show who hits whom. Share a row to gang up on one foe.',
    ko: '화살표는 누가 누구를 공격하는지 보여 줍니다. 한 줄에 모이면 적 하나를 빨리 쓰러뜨립니다.',
  },
  elements: {
    en: 'Green badges deal {elementPercent}% more, red ones less. Try another row.',
    ko: '초록 표시는 피해가 {elementPercent}% 늘고, 빨간 표시는 줄어든다는 뜻입니다. 줄을 바꿔 초록을 찾아보세요.',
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
      <p>{say(HINTS[hint], { ...game.settings, elementPercent: Number(game.engine.rules.elementPercent) })}</p>
      <button type="button" aria-label={say({ en: 'Got it', ko: '알겠어요' })} onClick={markSeen}>
        <X size={18} aria-hidden="true" />
      </button>
    </div>
  );
}
