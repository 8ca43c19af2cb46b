import type { JSX } from 'preact';
import type { SideName } from '../../combat/sides.ts';
import type { Pixel } from '../../render/contracts.ts';
import type { Attack, Prospect } from '../../render/forecast.ts';
import type { Fit } from '../board/fit.ts';
import { figureBox } from '../board/fit.ts';
import type { PlacingView } from './view.ts';
import { attackersOf, prospectInFocus } from './view.ts';

interface LineProps {
  readonly from: Pixel;
  readonly to: Pixel;
  readonly attack: Attack;
  readonly side: SideName;
  /** An attack on the unit in focus, as opposed to its own. */
  readonly isIncoming: boolean;
}

/** How far a line bows out, and where on it the number sits, as shares of its length. */
const BOW = 0.16;
const LABEL_AT = 0.5;
/** A line stops this many pixels short of each figure's middle. */
const GAP = 16;
const MATCHUPS = ['▼', '', '▲'];

const between = (a: Pixel, b: Pixel, share: number): Pixel => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const toward = (a: Pixel, b: Pixel, pixels: number): Pixel =>
  between(a, b, pixels / Math.max(1, Math.hypot(b.x - a.x, b.y - a.y)));

/** It always bows to its left, so that two who attack each other have a line each. */
function Line({ from, to, attack, side, isIncoming }: LineProps): JSX.Element {
  const middle = between(from, to, 0.5);
  const bend = { x: middle.x + (to.y - from.y) * BOW, y: middle.y - (to.x - from.x) * BOW };
  const [start, end] = [toward(from, bend, GAP), toward(to, bend, GAP)];
  const label = between(between(start, bend, LABEL_AT), between(bend, end, LABEL_AT), LABEL_AT);
  const path = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const heading = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return (
    <g class={`line ${side}`} data-incoming={isIncoming}>
      <path class="line-edge" d={path} />
      <path class="line-core" d={path} />
      <path class="line-head" d="M-9 -8L7 0L-9 8Z" transform={`translate(${end.x} ${end.y}) rotate(${heading})`} />
      <text x={label.x} y={label.y} data-advantage={attack.advantage}>
        {MATCHUPS[attack.advantage + 1]}
        {attack.damage}
      </text>
    </g>
  );
}

/** The first attack of the unit in focus, and the first attacks on it. */
export function Lines({ view, fit }: { view: PlacingView; fit: Fit }): JSX.Element {
  const { forecast } = view;
  const focus = prospectInFocus(view);

  function middleOf({ unit }: Prospect): Pixel {
    const { left, top, width, height } = figureBox(fit, unit);
    return { x: left + width / 2, y: top + height * 0.55 };
  }

  function lineOf(prospect: Prospect): JSX.Element | undefined {
    const { attack, unit } = prospect;
    const target = forecast.prospects.get(attack?.target ?? '');
    if (!attack || !target) return undefined;
    const { id, side } = unit.combatant;
    return (
      <Line
        key={id}
        from={middleOf(prospect)}
        to={middleOf(target)}
        attack={attack}
        side={side}
        isIncoming={prospect !== focus}
      />
    );
  }

  return (
    <svg class="lines" aria-hidden="true">
      {focus && [...attackersOf(forecast, focus), focus].map(lineOf)}
    </svg>
  );
}
