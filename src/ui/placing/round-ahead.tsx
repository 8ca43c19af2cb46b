import { Skull } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SideName } from '../../combat/sides.ts';
import { isSamePlace } from '../../render/diorama/layout.ts';
import { lookOf } from '../../render/figures/look.ts';
import { tollOn } from '../../render/forecast.ts';
import { placeOfUnit } from '../board/fit.ts';
import { say } from '../language.ts';
import { Portrait } from '../parts/portrait.tsx';
import type { PlacingView } from './view.ts';

function SideToll({ view, side }: { view: PlacingView; side: SideName }): JSX.Element {
  const { loss, falls } = tollOn(view.forecast, side);
  const change = loss - tollOn(view.settled, side).loss;
  const words = side === 'enemies' ? { en: 'Deal', ko: '줄 피해' } : { en: 'Take', ko: '받을 피해' };
  return (
    <span class={`toll ${side}`}>
      {say(words)} <b>{loss}</b>
      {change !== 0 && (
        <em data-change={change > 0 === (side === 'enemies') ? 'good' : 'bad'}>
          {change > 0 ? `+${change}` : `−${-change}`}
        </em>
      )}
      {falls > 0 && (
        <span class="amount">
          <Skull size="1.1em" role="img" aria-label={say({ en: 'Likely to fall', ko: '쓰러질 듯' })} />
          {falls > 1 && falls}
        </span>
      )}
    </span>
  );
}

/** Round 1 in sum, what a held hero would change about it, and the order of its turns. */
export function RoundAhead({ view }: { view: PlacingView }): JSX.Element {
  const { game, forecast, vocabulary } = view;
  const order = forecast.turns.flatMap((id) => forecast.prospects.get(id) ?? []);
  return (
    <>
      <p class="round tolls">
        <span class="aside">{say({ en: 'Round 1', ko: '1라운드' })}</span>
        <SideToll view={view} side="enemies" />
        <SideToll view={view} side="heroes" />
      </p>
      <ol class="turn-order" aria-label={say({ en: 'Turn order', ko: '행동 순서' })}>
        {order.map(({ unit }, turn) => (
          <li
            key={turn}
            class={`face ${unit.combatant.side}`}
            aria-current={isSamePlace(placeOfUnit(unit), view.hand.focus)}
          >
            <Portrait look={lookOf(game.content, unit.combatant)} />
            <span class="visually-hidden">{vocabulary.nameOfUnit(unit.combatant.id)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
