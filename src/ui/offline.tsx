import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { say } from './language.ts';
import { played } from './load-engine.ts';
import './offline.css';

const UPDATE_CHECK_MS = 60 * 60_000;

/** A newer version has been fetched. Left alone, it starts once every tab of this one is closed. */
export const isUpdateReady = signal(false);
const isDismissed = signal(false);
const isApplying = signal(false);
let registration: ServiceWorkerRegistration | undefined;

function noteWhenInstalled(worker: ServiceWorker | null): void {
  const check = (): void => {
    // The very first worker replaces nothing.
    if (worker?.state === 'installed' && registration?.active) isUpdateReady.value = true;
  };
  worker?.addEventListener('statechange', check);
  check();
}

async function register(): Promise<void> {
  const found = await navigator.serviceWorker.register('sw.js');
  registration = found;
  noteWhenInstalled(found.waiting);
  noteWhenInstalled(found.installing);
  found.addEventListener('updatefound', () => noteWhenInstalled(found.installing));
  // An installed game can stay open for days without loading a page. Offline, the check fails.
  setInterval(() => found.update().catch(() => undefined), UPDATE_CHECK_MS);
}

/** Has the built site stored for use offline. Where browsers allow no service worker, the game still plays online. */
export function keepOffline(): void {
  if (import.meta.env.PROD && (!played || played.isPublished)) register().catch(() => undefined);
}

/** Reloads this tab, and no other, into the newest version that has been fetched. */
export function applyUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  isApplying.value = true;
  waiting.addEventListener('statechange', () => {
    if (waiting.state === 'activating') return;
    isApplying.value = false;
    // The browser first lets the old worker finish its requests, and a battle may have begun by then.
    if (!document.querySelector('main.battle')) location.reload();
  });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Its style hides it while a battle is on screen. */
export function UpdateNotice(): JSX.Element | null {
  if (!isUpdateReady.value || isDismissed.value) return null;
  const dismiss = (): void => {
    isDismissed.value = true;
  };
  return (
    <aside class="update-notice" aria-label={say({ en: 'Update', ko: '업데이트' })}>
      <span role="status">{say({ en: 'An update is ready', ko: '새 버전이 준비됐습니다' })}</span>
      <button type="button" class="button primary" disabled={isApplying.value} onClick={applyUpdate}>
        <span aria-hidden={isApplying.value}>{say({ en: 'Update', ko: '업데이트' })}</span>
        <span aria-hidden={!isApplying.value}>{say({ en: 'Updating…', ko: '적용 중…' })}</span>
      </button>
      <button type="button" class="button" onClick={dismiss}>
        {say({ en: 'Later', ko: '나중에' })}
      </button>
    </aside>
  );
}
