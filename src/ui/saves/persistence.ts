import { signal } from '@preact/signals';
import type { Wording } from '../../content/wording.ts';

/** Whether the browser has promised not to clear the site's data by itself. Nothing until it has said. */
const isPersistent = signal<boolean | undefined>(undefined);

function note(answer: Promise<boolean> | undefined): void {
  void Promise.resolve(answer)
    .catch(() => false)
    .then((isGranted = false) => {
      isPersistent.value = isGranted || isPersistent.peek() === true;
    });
}

note(navigator.storage?.persisted?.());

export const askForPersistence = (): void => note(navigator.storage?.persist?.());

/** Every browser on an iPhone is Safari underneath, and only those have this vendor. */
const isSafari = navigator.vendor.startsWith('Apple');
const isInstalled =
  matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches ||
  (navigator as { standalone?: boolean }).standalone === true;

/** Safari's home-screen app has storage of its own, and starts empty. */
export const startsEmptyWhenInstalled = isSafari && isInstalled;

/** Why the save could be lost with nobody deleting it, if it could. */
export function riskToSave(): Wording | undefined {
  if (isSafari && !isInstalled) {
    return {
      en: 'Safari deletes a site’s data after seven days without a visit. The home-screen app is safe from that, but starts empty: copy your backup code, and import it there.',
      ko: 'Safari는 7일 동안 방문하지 않은 사이트의 데이터를 지웁니다. 홈 화면 앱은 안전하지만 빈 상태로 시작하니, 백업 코드를 복사해 앱에서 불러오세요.',
    };
  }
  if (isPersistent.value !== false) return undefined;
  return {
    en: 'This browser may delete your progress when the device runs short of space.',
    ko: '기기의 저장 공간이 부족해지면 브라우저가 진행 상황을 지울 수 있습니다.',
  };
}
