import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import type { Save } from '../../game/state/save.ts';
import type { Copy } from '../../save/archive.ts';
import type { Keeper } from '../../save/keeper.ts';
import { readSave } from '../../save/read-save.ts';
import { SaveRefusal } from '../../save/refusal.ts';
import { language, say } from '../language.ts';
import { exportText } from './export-text.ts';
import { BRIEF_FIGURES } from './summary.ts';

const OCCASIONS: Record<Copy['occasion'], Wording> = {
  timed: { en: 'Automatic', ko: '자동 보관' },
  import: { en: 'Before an import', ko: '불러오기 전' },
  restore: { en: 'Before a restore', ko: '복원 전' },
  restart: { en: 'Before starting over', ko: '새로 시작하기 전' },
  unstored: { en: 'Unsaved progress', ko: '저장하지 못한 진행' },
  unreadable: { en: 'Set aside', ko: '따로 보관' },
};

interface Entry extends Copy {
  readonly save: Save | SaveRefusal;
}

function describe(save: Save | SaveRefusal): string {
  if (save instanceof SaveRefusal) return say(save.wording);
  return BRIEF_FIGURES.map((figure) => `${say(figure.name)} ${figure.of(save)}`).join(' · ');
}

function Row({ entry, onChoose }: { entry: Entry; onChoose: (save: Save) => void }): JSX.Element {
  const { save } = entry;
  const time = new Date(entry.at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  const isSound = !(save instanceof SaveRefusal);
  const action = say(isSound ? { en: 'Restore', ko: '복원' } : { en: 'Export', ko: '내보내기' });
  const occasion = say(OCCASIONS[entry.occasion]);
  return (
    <li>
      <div>
        <strong>{time}</strong> <span>{occasion}</span>
        <p>{describe(save)}</p>
      </div>
      <button
        type="button"
        class="button"
        aria-label={`${action}: ${occasion}, ${time}`}
        onClick={() => (isSound ? onChoose(save) : exportText(entry.text))}
      >
        {action}
      </button>
    </li>
  );
}

export function EarlierSaves({ keeper, onChoose }: { keeper: Keeper; onChoose: (save: Save) => void }): JSX.Element {
  const [entries, setEntries] = useState<Entry[]>();
  useEffect(() => {
    keeper.copies().then((copies) => setEntries(copies.map((copy) => ({ ...copy, save: readSave(copy.text) }))));
  }, [keeper]);
  return (
    <section>
      <h3>{say({ en: 'Earlier saves', ko: '이전 기록' })}</h3>
      {entries?.length === 0 && <p>{say({ en: 'There are none yet.', ko: '아직 없습니다.' })}</p>}
      <ul class="earlier-saves">
        {entries?.map((entry) => (
          <Row key={entry} entry={entry} onChoose={onChoose} />
        ))}
      </ul>
    </section>
  );
}
