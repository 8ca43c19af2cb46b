import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** What Back closes, the topmost last. Each has an entry in the history, whose state says how many are open. */
const closers: (() => void)[] = [];
/** The closer of the screen itself, which lies under all others. */
let ofScreen: (() => void) | undefined;
let isGoingBack = false;

export const depthInHistory = (): number => history.state?.depth ?? 0;

export const isAnythingOpen = (): boolean => closers.some((close) => close !== ofScreen);

function matchHistory(): void {
  if (isGoingBack) return;
  while (depthInHistory() < closers.length) history.pushState({ ...history.state, depth: depthInHistory() + 1 }, '');
  isGoingBack = depthInHistory() > closers.length;
  if (isGoingBack) history.go(closers.length - depthInHistory());
}

/** One thing often closes as another opens, and that needs no change. */
const matchHistorySoon = (): void => void setTimeout(matchHistory);

addEventListener('popstate', () => {
  const isPlayers = !isGoingBack;
  isGoingBack = false;
  if (isPlayers) for (const close of closers.splice(depthInHistory()).reverse()) close();
  matchHistorySoon();
});

function forget(close: () => void): void {
  if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  matchHistorySoon();
}

/** While the component is shown, the browser's Back closes it instead of leaving the page. */
export function useBackCloses(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  // A sheet that opens with its dialog is mounted before it, but must close first.
  const close = useMemo(() => {
    const own = (): void => latest.current();
    closers.push(own);
    return own;
  }, []);
  useLayoutEffect(() => {
    matchHistorySoon();
    return () => forget(close);
  }, []);
}

/** For a screen with no address of its own: Back calls `onBack` whenever nothing is open over it, and stays on the page. */
export function useBackOnScreen(onBack: (() => void) | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  const isWanted = onBack !== undefined;
  useLayoutEffect(() => {
    if (!isWanted) return;
    const { hash } = location;
    function answer(): void {
      // Following a link looks like Back too.
      if (location.hash !== hash) return;
      closers.unshift(answer);
      latest.current?.();
    }
    ofScreen = answer;
    closers.unshift(answer);
    matchHistorySoon();
    return () => forget(answer);
  }, [isWanted]);
}
