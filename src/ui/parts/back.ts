import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** What Back closes, the topmost last. Each has an entry in the history, whose state says how many are open. */
const closers: (() => void)[] = [];
let isGoingBack = false;

export const depthInHistory = (): number => history.state?.depth ?? 0;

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
    return () => {
      if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
      matchHistorySoon();
    };
  }, []);
}
