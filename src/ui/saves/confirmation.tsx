import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Save } from '../../game/state/save.ts';
import { language, say } from '../language.ts';
import { ALL_FIGURES } from './summary.ts';

/** What would take the place of the save in play. Starting over has no save yet. */
export interface Choice {
  readonly occasion: 'import' | 'restore' | 'restart';
  readonly save?: Save;
}

const WORDS = {
  import: {
    question: { en: 'Import this save?', ko: '이 기록을 불러올까요?' },
    answer: { en: 'Yes, import', ko: '불러오기' },
  },
  restore: {
    question: { en: 'Restore this save?', ko: '이 기록으로 복원할까요?' },
    answer: { en: 'Yes, restore', ko: '복원하기' },
  },
  restart: {
    question: { en: 'Start over from the beginning?', ko: '처음부터 새로 시작할까요?' },
    answer: { en: 'Yes, start over', ko: '새로 시작하기' },
  },
};

function Comparison({ now, next }: { now?: Save; next?: Save }): JSX.Element | null {
  const columns = [
    ...(now ? [{ title: say({ en: 'Now', ko: '현재' }), save: now }] : []),
    ...(next ? [{ title: say({ en: 'This save', ko: '이 기록' }), save: next }] : []),
  ];
  if (columns.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ALL_FIGURES.map((figure) => (
          <tr key={figure.name.en}>
            <th scope="row">{say(figure.name)}</th>
            {columns.map(({ title, save }) => (
              <td key={title}>{figure.of(save).toLocaleString(language.value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly choice: Choice;
  readonly now?: Save;
  onAnswer(isConfirmed: boolean): void;
}

export function Confirmation({ choice, now, onAnswer }: Props): JSX.Element {
  const { question, answer } = WORDS[choice.occasion];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section>
      <h3 ref={heading} tabIndex={-1}>
        {say(question)}
      </h3>
      <Comparison now={now} next={choice.save} />
      <p>
        {say({
          en: 'Your present save is kept among the earlier saves.',
          ko: '지금의 기록은 이전 기록에 보관됩니다.',
        })}
      </p>
      <div class="save-actions">
        <button type="button" class="button" onClick={() => onAnswer(false)}>
          {say({ en: 'Cancel', ko: '취소' })}
        </button>
        <button type="button" class="button primary" onClick={() => onAnswer(true)}>
          {say(answer)}
        </button>
      </div>
    </section>
  );
}
