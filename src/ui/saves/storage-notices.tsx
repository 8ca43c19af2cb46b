import type { JSX } from 'preact';
import type { Keeper, StopCause } from '../../save/keeper.ts';
import { say } from '../language.ts';
import { exportText } from './export-text.ts';

const PLAY_HERE = { en: 'Play here', ko: '여기서 이어 하기' };

const STOPS = {
  busy: {
    title: { en: 'The game is open in another tab', ko: '다른 탭에서 게임이 열려 있습니다' },
    text: {
      en: 'Only one tab plays at a time, so that neither undoes the other’s progress.',
      ko: '진행 상황이 서로 덮어쓰이지 않도록 한 번에 한 탭에서만 플레이할 수 있습니다.',
    },
    action: PLAY_HERE,
  },
  taken: {
    title: { en: 'Another tab has taken over', ko: '다른 탭에서 이어 하고 있습니다' },
    text: {
      en: 'This tab has stopped. You can bring the game back here, with its latest progress.',
      ko: '이 탭은 멈췄습니다. 최신 진행 상황 그대로 다시 여기로 가져올 수 있습니다.',
    },
    action: PLAY_HERE,
  },
  changed: {
    title: { en: 'A different save was found', ko: '다른 저장 기록을 찾았습니다' },
    text: {
      en: 'This browser holds progress that this tab had not seen. It has not been overwritten.',
      ko: '이 탭이 읽지 못했던 진행 상황이 브라우저에 있습니다. 덮어쓰지 않고 그대로 두었습니다.',
    },
    action: { en: 'Open that save', ko: '그 기록 열기' },
  },
};

const TROUBLES = {
  full: {
    en: 'Progress is not being saved: this device’s storage is full.',
    ko: '저장 공간이 가득 차서 진행 상황이 저장되지 않고 있습니다.',
  },
  blocked: {
    en: 'Progress is not being saved: this browser’s storage is blocked.',
    ko: '브라우저 저장소를 쓸 수 없어 진행 상황이 저장되지 않고 있습니다.',
  },
};

function ExportButton({ keeper }: { keeper: Keeper }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => exportText(JSON.stringify(keeper.save.peek()))}>
      {say({ en: 'Export progress', ko: '진행 상황 내보내기' })}
    </button>
  );
}

export function StoppedScreen({ keeper, cause }: { keeper: Keeper; cause: StopCause }): JSX.Element {
  const { title, text, action } = STOPS[cause];
  return (
    <main class="save-screen">
      <div class="panel saves">
        <div role="alert">
          <h2>{say(title)}</h2>
        </div>
        <p>{say(text)}</p>
        {keeper.trouble.value && (
          <p>
            {say({
              en: 'This tab also has progress that could not be saved. If it gives way, it is kept among the earlier saves.',
              ko: '이 탭에는 저장하지 못한 진행 상황도 있습니다. 다른 기록을 열면 이전 기록에 보관됩니다.',
            })}
          </p>
        )}
        <div class="save-actions">
          <button type="button" class="button primary" onClick={() => keeper.open({ isTakeOver: true })}>
            {say(action)}
          </button>
          {keeper.trouble.value && <ExportButton keeper={keeper} />}
        </div>
      </div>
    </main>
  );
}

export function StorageWarning({ keeper }: { keeper: Keeper }): JSX.Element | null {
  const trouble = keeper.trouble.value;
  if (!trouble) return null;
  // If the retry finds another save, the keeper's state says so.
  const retry = (): Promise<unknown> => keeper.update((save) => save).catch(() => undefined);
  return (
    <aside class="storage-warning" aria-label={say({ en: 'Storage', ko: '저장소' })}>
      <p role="alert">{say(TROUBLES[trouble])}</p>
      <ExportButton keeper={keeper} />
      <button type="button" class="button" onClick={retry}>
        {say({ en: 'Try again', ko: '다시 시도' })}
      </button>
    </aside>
  );
}
