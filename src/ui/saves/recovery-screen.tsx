import type { JSX } from 'preact';
import type { Keeper } from '../../save/keeper.ts';
import type { SaveRefusal } from '../../save/refusal.ts';
import { say } from '../language.ts';
import { applyUpdate, isUpdateReady } from '../offline.tsx';
import { exportText } from './export-text.ts';
import { Replacements } from './replacements.tsx';

const DAMAGED = { en: 'Your save is damaged', ko: '저장 기록이 손상되었습니다' };
const NEWER = { en: 'Your save is from a newer Ninefold', ko: '더 새로운 버전의 저장 기록입니다' };

export function RecoveryScreen(props: { keeper: Keeper; refusal: SaveRefusal; text: string }): JSX.Element {
  const { keeper, refusal, text } = props;
  const isNewer = refusal.reason === 'newer';
  return (
    <main class="save-screen">
      <div class="panel saves">
        <div role="alert">
          <h2>{say(isNewer ? NEWER : DAMAGED)}</h2>
        </div>
        <p>
          {isNewer && `${say({ en: 'Update the game to open it.', ko: '게임을 업데이트하면 열 수 있습니다.' })} `}
          {say({
            en: 'It has not been touched. Whatever you choose below, it is set aside and can still be exported.',
            ko: '기록은 그대로 두었습니다. 아래에서 무엇을 고르든 따로 보관되며 언제든 내보낼 수 있습니다.',
          })}
        </p>
        <code lang="en">{refusal.detail}</code>
        <div class="save-actions">
          {isNewer && (
            <button type="button" class="button primary" onClick={applyUpdate}>
              {say(isUpdateReady.value ? { en: 'Update', ko: '업데이트' } : { en: 'Reload', ko: '새로 고침' })}
            </button>
          )}
          <button type="button" class="button" onClick={() => exportText(text)}>
            {say({ en: 'Export this save', ko: '이 기록 내보내기' })}
          </button>
        </div>
        <Replacements keeper={keeper} />
      </div>
    </main>
  );
}
