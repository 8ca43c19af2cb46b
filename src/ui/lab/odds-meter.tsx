import { Square, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Wording } from '../../ecs/wording.ts';
import type { Placement } from '../../lab/index.ts';
import { formatPercent } from '../../lab/tables/table.ts';
import { say } from '../language.ts';
import './odds.css';
import type { Odds } from './odds.ts';

const CERTAIN = { en: 'certain', ko: '확정' };

export function OddsMeter({ odds: { win, error }, certain = CERTAIN }: { odds: Odds; certain?: Wording }): JSX.Element {
  const interval = win && (win.certain ? say(certain) : `${formatPercent(win.low)} – ${formatPercent(win.high)}`);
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
