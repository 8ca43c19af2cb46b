import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Save } from '../../game/state/save.ts';
import { decodeBackup, readBackupFile } from '../../save/backup.ts';
import { asRefusal, type SaveRefusal } from '../../save/refusal.ts';
import { say } from '../language.ts';
import { RefusalNote } from './refusal-note.tsx';

export function ImportSection({ onRead }: { onRead: (save: Save) => void }): JSX.Element {
  const codeBox = useRef<HTMLTextAreaElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<SaveRefusal>();

  async function read(source: () => Save | Promise<Save>): Promise<void> {
    setRefusal(undefined);
    try {
      onRead(await source());
    } catch (error) {
      setRefusal(asRefusal(error));
    }
  }

  async function readChosenFile(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (file) await read(() => readBackupFile(file));
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
  }

  return (
    <section>
      <h3>{say({ en: 'Import', ko: '불러오기' })}</h3>
      <textarea
        ref={codeBox}
        aria-label={say({ en: 'Backup code', ko: '백업 코드' })}
        placeholder={say({ en: 'Paste a backup code', ko: '백업 코드를 붙여 넣으세요' })}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
      />
      <div class="save-actions">
        <button type="button" class="button" onClick={() => read(() => decodeBackup(codeBox.current?.value ?? ''))}>
          {say({ en: 'Import code', ko: '코드 불러오기' })}
        </button>
        <button type="button" class="button" onClick={() => filePicker.current?.click()}>
          {say({ en: 'Import file', ko: '파일 불러오기' })}
        </button>
        <input ref={filePicker} type="file" hidden onChange={(event) => readChosenFile(event.currentTarget)} />
      </div>
      {refusal && <RefusalNote refusal={refusal} />}
    </section>
  );
}
