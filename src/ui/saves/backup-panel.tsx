import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { encodeBackup } from '../../save/backup.ts';
import { say } from '../language.ts';
import { copyText, download } from '../share.ts';
import { datedName, exportText } from './export-text.ts';
import { riskToSave } from './persistence.ts';
import { Replacements } from './replacements.tsx';
import { openSession, type Session } from './session.ts';

const OUTCOMES = {
  copied: { en: 'Copied. Paste it somewhere safe.', ko: '복사했습니다. 안전한 곳에 붙여 넣어 두세요.' },
  shown: {
    en: 'The browser would not copy it. Copy the code below yourself.',
    ko: '자동으로 복사하지 못했습니다. 아래 코드를 직접 복사해 주세요.',
  },
  downloaded: { en: 'The file is in your downloads.', ko: '파일을 다운로드했습니다.' },
  oversized: {
    en: 'This save is too large to import again, so it was downloaded as plain data. Sell some gear and try again.',
    ko: '다시 불러오기에는 너무 큰 기록이라 원본 데이터로 다운로드했습니다. 장비를 정리한 뒤 다시 시도해 주세요.',
  },
};

function BackupSection({ session }: { session: Session }): JSX.Element {
  const [last, setLast] = useState<{ outcome: keyof typeof OUTCOMES; code?: string }>();
  const risk = riskToSave();

  function makeCode(): string | undefined {
    try {
      return encodeBackup(session.save.peek());
    } catch {
      exportText(JSON.stringify(session.save.peek()));
      setLast({ outcome: 'oversized' });
      return undefined;
    }
  }

  async function copy(): Promise<void> {
    const code = makeCode();
    if (code) setLast((await copyText(code)) ? { outcome: 'copied' } : { outcome: 'shown', code });
  }

  function saveFile(): void {
    const code = makeCode();
    if (!code) return;
    download(datedName('backup', 'txt'), `${code}\n`, 'text/plain');
    setLast({ outcome: 'downloaded' });
  }

  return (
    <section>
      <h3>{say({ en: 'Back up', ko: '백업' })}</h3>
      <p>
        {say({
          en: 'Progress is saved in this browser only. A backup keeps it safe, and carries it to another device.',
          ko: '진행 상황은 이 브라우저에만 저장됩니다. 백업해 두면 안전하게 보관하고 다른 기기로 옮길 수 있습니다.',
        })}
      </p>
      {risk && <p class="save-refusal">{say(risk)}</p>}
      <div class="save-actions">
        <button type="button" class="button primary" onClick={copy}>
          {say({ en: 'Copy code', ko: '코드 복사' })}
        </button>
        <button type="button" class="button" onClick={saveFile}>
          {say({ en: 'Download file', ko: '파일 다운로드' })}
        </button>
      </div>
      <p role="status">{last && say(OUTCOMES[last.outcome])}</p>
      {last?.code && (
        <textarea
          readOnly
          aria-label={say({ en: 'Your backup code', ko: '내 백업 코드' })}
          value={last.code}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </section>
  );
}

/** The content of the backup dialog. */
export function BackupPanel({ session }: { session: Session }): JSX.Element {
  return (
    <div class="saves">
      <Replacements keeper={openSession(session.game).keeper}>
        <BackupSection session={session} />
      </Replacements>
    </div>
  );
}
