import { SIDE_NAMES } from '../combat/sides.ts';
import type { Account, AccountLine, Measure } from '../sim/trials/account.ts';
import type { TrialUnit } from '../sim/trials/trials.ts';
import type { CauseFigures, Explanation } from './answers.ts';

/** As means of a run. Each unit's causes come with the largest first. */
export function explanationOf({ runs, lines }: Account, units: readonly TrialUnit[]): Explanation {
  const linesOf = (wanted: Measure): AccountLine[] => lines.filter(({ measure }) => measure === wanted);

  function figuresOf({ unit, cause, times }: AccountLine): CauseFigures {
    const { id, side } = units[unit] ?? { id: 'summons', side: SIDE_NAMES[unit - units.length] };
    return { unit: unit < units.length ? unit : null, id, side, cause: cause || 'attack', times: times / runs };
  }

  const amountsOf = (measure: Measure): Explanation['dealt'] =>
    linesOf(measure)
      .sort((a, b) => a.unit - b.unit || b.amount - a.amount)
      .map((line) => ({ ...figuresOf(line), amount: line.amount / runs }));

  return {
    runs,
    dealt: amountsOf('dealt'),
    taken: amountsOf('taken'),
    healing: amountsOf('healed'),
    turnsLost: linesOf('turnsLost').map((line) => ({
      ...figuresOf(line),
      turns: (linesOf('turns').find(({ unit }) => unit === line.unit)?.times ?? 0) / runs,
    })),
    firstFalls: linesOf('firstFall')
      .sort((a, b) => b.times - a.times)
      .map((line) => ({ ...figuresOf(line), wave: line.wave })),
  };
}
