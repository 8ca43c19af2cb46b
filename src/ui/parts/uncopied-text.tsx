import type { JSX } from 'preact';
import { say } from '../language.ts';
import { uncopied } from '../share.ts';
import { Dialog } from './dialog.tsx';

export function UncopiedText(): JSX.Element | null {
  const text = uncopied.value;
  if (text === undefined) return null;
  const title = say({ en: 'Copy this yourself', ko: '직접 복사해 주세요' });
  const close = (): void => {
    uncopied.value = undefined;
  };
  return (
    <Dialog title={title} onClose={close}>
      <div class="prose">
        <p>{say({ en: 'The browser would not copy it.', ko: '브라우저가 복사를 허용하지 않았습니다.' })}</p>
        <textarea readOnly rows={4} aria-label={title} value={text} onFocus={(event) => event.currentTarget.select()} />
      </div>
    </Dialog>
  );
}
