import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Keeper } from '../../save/keeper.ts';
import { asRefusal, SaveRefusal } from '../../save/refusal.ts';
import { say } from '../language.ts';
import { type Choice, Confirmation } from './confirmation.tsx';
import { EarlierSaves } from './earlier-saves.tsx';
import { ImportSection } from './import-section.tsx';
import { RefusalNote } from './refusal-note.tsx';

const OUTCOMES = {
  import: { en: 'The backup has been imported.', ko: '백업을 불러왔습니다.' },
  restore: { en: 'The earlier save has been restored.', ko: '이전 기록으로 복원했습니다.' },
  restart: { en: 'A new game has begun.', ko: '새 게임을 시작했습니다.' },
  cancel: { en: 'Nothing was changed.', ko: '아무것도 바꾸지 않았습니다.' },
};

/** The ways to put another save in play, below `children`. Each is previewed and confirmed first. */
export function Replacements({ keeper, children }: { keeper: Keeper; children?: ComponentChildren }): JSX.Element {
  const [choice, setChoice] = useState<Choice>();
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | SaveRefusal>();
  const note = useRef<HTMLDivElement>(null);
  // The button that had the focus is gone.
  useEffect(() => note.current?.focus(), [outcome]);

  function answer({ occasion, save }: Choice, isConfirmed: boolean): void {
    setChoice(undefined);
    setOutcome(isConfirmed ? undefined : 'cancel');
    if (!isConfirmed) return;
    keeper.replace(occasion, save).then(
      () => setOutcome(occasion),
      (error) => setOutcome(asRefusal(error)),
    );
  }

  function choose(next: Choice): void {
    setOutcome(undefined);
    setChoice(next);
  }

  if (choice) return <Confirmation choice={choice} now={keeper.save.value} onAnswer={(yes) => answer(choice, yes)} />;
  return (
    <>
      {outcome && (
        <div ref={note} class="save-outcome" tabIndex={-1}>
          {outcome instanceof SaveRefusal ? <RefusalNote refusal={outcome} /> : say(OUTCOMES[outcome])}
        </div>
      )}
      {children}
      <EarlierSaves keeper={keeper} onChoose={(save) => choose({ occasion: 'restore', save })} />
      <ImportSection onRead={(save) => choose({ occasion: 'import', save })} />
      <section>
        <h3>{say({ en: 'New game', ko: '새 게임' })}</h3>
        <div class="save-actions">
          <button type="button" class="button" onClick={() => choose({ occasion: 'restart' })}>
            {say({ en: 'Start over', ko: '처음부터 다시' })}
          </button>
        </div>
      </section>
    </>
  );
}
