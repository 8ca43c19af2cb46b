import { Square, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Placement, Rate } from '../../lab/index.ts';
import { formatPercent, formatWhole } from '../../lab/tables/table.ts';
import { say } from '../language.ts';
import './odds.css';
import type { Odds } from './odds.ts';

export const MOVED = {
  en: 'The heroes now stand in the best formation found.',
  ko: '찾아낸 가장 좋은 진형으로 영웅을 옮겼습니다.',
};

const CERTAIN = { en: 'certain', ko: '확정' };

/** Near 0% or 100% both ends read alike, and the number of runs says more. */
function intervalOf({ low, high, runs }: Rate): string {
  const [from, to] = [formatPercent(low), formatPercent(high)];
  return from === to
    ? say({ en: 'in {runs} runs', ko: '{runs}회 기준' }, { runs: formatWhole(runs) })
    : `${from} – ${to}`;
}

export function OddsMeter({ odds: { win, error }, certain = CERTAIN }: { odds: Odds; certain?: Wording }): JSX.Element {
  const interval = win && (win.certain ? say(certain) : intervalOf(win));
  return (
    <p class="odds" aria-live="polite" aria-atomic="true" aria-busy={!win && !error}>
      <span>
        {say({ en: 'Win', ko: '승률' })} <b>{win ? formatPercent(win.rate, win.certain) : '…'}</b>
      </span>
      <small>{error ?? interval}</small>
      <i style={{ '--rate': `${100 * (win?.rate ?? 0)}%` }} />
    </p>
  );
}

export function BestFormationButton(props: {
  odds: Odds;
  disabled?: boolean;
  onFound(best: Placement): void;
}): JSX.Element {
  const { odds, disabled, onFound } = props;
  const { searching } = odds;

  async function toggle(): Promise<void> {
    if (searching !== undefined) return odds.stopSearch();
    const best = await odds.findBest();
    if (best) onFound(best);
  }

  const Icon = searching === undefined ? WandSparkles : Square;
  return (
    <button type="button" class="button odds-best" disabled={disabled} onClick={toggle}>
      <Icon size="1.1em" aria-hidden="true" />
      {searching === undefined
        ? say({ en: 'Best formation', ko: '최적 진형' })
        : say({ en: 'Stop ({done}%)', ko: '중지 ({done}%)' }, { done: Math.min(99, Math.floor(searching * 100)) })}
    </button>
  );
}
