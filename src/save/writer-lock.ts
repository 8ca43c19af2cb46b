import { siteFolder } from './storage.ts';

const lockName = (): string => `ninefold-save ${siteFolder()}`;
/** How long a page that is being reloaded may take to let go, and another tab to answer. */
const WAIT_MS = 400;

export interface WriterLock {
  /** Whether this tab is now the writer. `onLost` is called if another tab takes over later. */
  acquire(isTakeOver: boolean, onLost: () => void): Promise<boolean>;
}

function requestWebLock(options: LockOptions, onLost: () => void): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const holdForEver = (lock: Lock | null): Promise<never> | undefined => {
      isHeld = lock !== null;
      resolve(isHeld);
      return isHeld ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(lockName(), options, holdForEver).catch((error) => {
      if (isHeld) onLost();
      else if (options.signal?.aborted) resolve(false);
      else reject(error);
    });
  });
}

async function acquireWebLock(isTakeOver: boolean, onLost: () => void): Promise<boolean> {
  if (isTakeOver) return requestWebLock({ steal: true }, onLost);
  if (await requestWebLock({ ifAvailable: true }, onLost)) return true;
  return requestWebLock({ signal: AbortSignal.timeout(WAIT_MS) }, onLost);
}

/** Tabs ask one another. A sleeping tab may not answer, and is then stopped by the revision check. */
async function acquireByAsking(isTakeOver: boolean, onLost: () => void): Promise<boolean> {
  const channel = new BroadcastChannel(lockName());
  if (!isTakeOver) {
    const isTaken = await new Promise((resolve) => {
      channel.onmessage = ({ data }) => data === 'held' && resolve(true);
      channel.postMessage('asking');
      setTimeout(resolve, WAIT_MS, false);
    });
    if (isTaken) {
      channel.close();
      return false;
    }
  }
  channel.onmessage = ({ data }) => {
    if (data === 'asking') channel.postMessage('held');
    if (data !== 'taking') return;
    channel.close();
    onLost();
  };
  channel.postMessage('taking');
  return true;
}

/** Web Locks are missing over plain http, and refuse where storage is blocked. */
export const browserLock: WriterLock = {
  acquire: (isTakeOver, onLost) =>
    acquireWebLock(isTakeOver, onLost)
      .catch(() => acquireByAsking(isTakeOver, onLost))
      .catch(() => true),
};
