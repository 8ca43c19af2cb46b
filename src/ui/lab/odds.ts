import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import type { Placement, Rate, Scope, SimAnswer } from '../../lab/index.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { LabWorkers } from './workers.ts';

/** What is known of the present waves, and of no earlier ones. */
export interface Odds {
  readonly win?: Rate;
  readonly error?: string;
  /** From 0 to 1, while the best formation is being searched for. */
  readonly searching?: number;
  /** Gives nothing if the waves changed or the search was stopped. */
  findBest(): Promise<Placement | undefined>;
  stopSearch(): void;
}

/** The same for everyone, so that a board always shows the same odds and they say nothing of a battle's own seed. */
const ODDS_SEED = 0x0dd5;
const ODDS_RUNS = 4000;
const SEARCH_RUNS = 1000;

function scopeOf(waves: readonly BattleFile[]): Scope {
  const [file, ...later] = waves.map(({ seed: _seed, ...wave }) => wave);
  return { battle: { name: 'battle', file, later }, seed: ODDS_SEED };
}

/** The odds of winning every wave, worked out in a worker. There are none for no waves. */
export function useOdds(waves: readonly BattleFile[]): Odds {
  const workers = useMemo(() => new LabWorkers(), []);
  const scope = scopeOf(waves);
  const key = JSON.stringify(scope);
  const [known, setKnown] = useState<{ key: string; win?: Rate; error?: string }>();
  const [searching, setSearching] = useState<number>();
  const search = useRef<AbortController>(undefined);
  const latestKey = useRef(key);
  latestKey.current = key;

  function stopSearch(): void {
    search.current?.abort();
    setSearching(undefined);
  }

  useEffect(() => {
    if (waves.length === 0) return;
    const stop = new AbortController();
    const { signal } = stop;
    const show = ({ results }: SimAnswer): void => {
      if (!signal.aborted) setKnown({ key, win: results[0]?.rates.victory });
    };
    workers
      .ask({ kind: 'sim', ...scope, runs: ODDS_RUNS, explain: 0 }, { signal, onProgress: show })
      .then(show, (error) => signal.aborted || setKnown({ key, error: messageOf(error) }));
    return () => {
      stop.abort();
      stopSearch();
    };
  }, [key]);
  useEffect(() => () => workers.close(), []);

  async function findBest(): Promise<Placement | undefined> {
    search.current?.abort();
    search.current = new AbortController();
    const { signal } = search.current;
    const isWanted = (): boolean => !signal.aborted && latestKey.current === key;
    setSearching(0);
    try {
      const { results } = await workers.ask(
        { kind: 'solve', ...scope, runs: SEARCH_RUNS },
        { signal, onProgress: (_, done) => isWanted() && setSearching(done) },
      );
      return isWanted() ? results[0].best[0] : undefined;
    } catch (error) {
      if (isWanted()) setKnown({ key, error: messageOf(error) });
      return undefined;
    } finally {
      if (!signal.aborted) setSearching(undefined);
    }
  }

  const { win, error } = known?.key === key ? known : { win: undefined, error: undefined };
  return { win, error, searching, findBest, stopSearch };
}
