import { useEffect, useRef, useState } from 'preact/hooks';
import { play } from '../adventure/play.ts';

/** A save is stored sooner than a finger taps again, so waiting for that alone would not catch a double tap. */
const DOUBLE_TAP_MS = 400;

/** `play` for actions that cost something: it ignores calls for as long as `isBusy`, which should disable the button. */
export function usePurchase(): { isBusy: boolean; purchase: typeof play } {
  const [isBusy, setBusy] = useState(false);
  const isHeld = useRef(false);

  function hold(held: boolean): void {
    isHeld.current = held;
    setBusy(held);
  }

  const purchase: typeof play = async (session, action, ...rest) => {
    if (isHeld.current) return undefined;
    hold(true);
    const after = await play(session, action, ...rest);
    setTimeout(() => hold(false), DOUBLE_TAP_MS);
    return after;
  };
  return { isBusy, purchase };
}

/** True for a moment after a component appears, while the second half of a double tap may still land on it. */
export function useIsFresh(): boolean {
  const [isFresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return isFresh;
}
