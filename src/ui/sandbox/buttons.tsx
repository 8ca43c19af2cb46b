import { Download, Link, Swords, Undo2, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { say } from '../language.ts';
import { download } from '../share.ts';

/** The buttons that the grid's sandbox and Slingshot's both have. */

export function ImportButton({ onFile }: { onFile(file: File): Promise<void> }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  }

  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Upload size="1em" aria-hidden="true" /> {say({ en: 'Import', ko: '가져오기' })}
      </button>
      <input ref={picker} type="file" accept=".json" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

export function ExportButton({ fileName, battle }: { fileName: string; battle: object }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => download(fileName, `${JSON.stringify(battle, null, 2)}\n`)}>
      <Download size="1em" aria-hidden="true" /> {say({ en: 'Export', ko: '내보내기' })}
    </button>
  );
}

export function LinkButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Link size="1em" aria-hidden="true" /> {say({ en: 'Copy link', ko: '링크 복사' })}
    </button>
  );
}

interface Props {
  readonly isOff: boolean;
  onClick(): void;
}

export function UndoButton({ isOff, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      aria-label={say({ en: 'Undo', ko: '되돌리기' })}
      data-repeats
      disabled={isOff}
      onClick={onClick}
    >
      <Undo2 size="1.2em" aria-hidden="true" />
    </button>
  );
}

export function FightButton({ isOff, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="button primary sandbox-fight" disabled={isOff} onClick={onClick}>
      <Swords size="1.1em" aria-hidden="true" /> {say({ en: 'Fight', ko: '전투' })}
    </button>
  );
}
