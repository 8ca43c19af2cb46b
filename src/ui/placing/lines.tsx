import type { JSX } from 'preact';
import type { Box, Pixel } from '../../render/contracts.ts';
import { cellPosition } from '../../render/diorama/layout.ts';
import type { Prospect } from '../../render/forecast.ts';
import type { Fit } from '../board/fit.ts';
import { figureBox } from '../board/fit.ts';
import { covered } from '../board/plate-layout.ts';
import type { PlacingView } from './view.ts';
import { attackersOf, prospectInFocus } from './view.ts';

/** How far a line bows out, as a share of its length. */
const BOW = 0.16;
/** A line stops this many pixels short of each figure's middle. */
const GAP = 16;
const MATCHUPS = ['▼', '', '▲'];

const between = (a: Pixel, b: Pixel, share: number): Pixel => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const toward = (a: Pixel, b: Pixel, pixels: number): Pixel =>
  between(a, b, pixels / Math.max(1, Math.hypot(b.x - a.x, b.y - a.y)));

/** The room that a number needs, and how far along its line it may slide to find it. */
const LABEL = { width: 46, height: 24 };
const SLIDES = [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3];

interface Arc {
  readonly start: Pixel;
  readonly bend: Pixel;
  readonly end: Pixel;
}

/** It always bows to its left, so that two who attack each other have a line each. */
function arcBetween(from: Pixel, to: Pixel): Arc {
  const middle = between(from, to, 0.5);
  const bend = { x: middle.x + (to.y - from.y) * BOW, y: middle.y - (to.x - from.x) * BOW };
  return { start: toward(from, bend, GAP), bend, end: toward(to, bend, GAP) };
}

/** On the arc near `share`, or else beside it, where it hides the least of what is `taken`. */
function labelBox({ start, bend, end }: Arc, share: number, taken: readonly Box[]): Box {
  const onArc = SLIDES.map((slide) => Math.min(0.9, Math.max(0.1, share + slide))).map((at) =>
    between(between(start, bend, at), between(bend, end, at), at),
  );
  const beside = [-1, 1].map((side) => ({ x: onArc[0].x + side * LABEL.width, y: onArc[0].y }));
  const boxes = [...onArc, ...beside].map(({ x, y }) => ({
    left: x - LABEL.width / 2,
    top: y - LABEL.height / 2,
    ...LABEL,
  }));
  return boxes.reduce((best, box) => (covered(box, taken) < covered(best, taken) ? box : best));
}

interface Line {
  readonly arc: Arc;
  readonly label: Box;
  readonly prospect: Prospect;
}

function Arrow({ arc: { start, bend, end } }: Line): JSX.Element {
  const path = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const heading = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return (
    <>
      <path class="line-edge" d={path} />
      <path class="line-core" d={path} />
      <path class="line-head" d="M-9 -8L7 0L-9 8Z" transform={`translate(${end.x} ${end.y}) rotate(${heading})`} />
    </>
  );
}

function Damage({ label, prospect }: Line): JSX.Element {
  const { damage = 0, advantage = 0 } = prospect.attack ?? {};
  return (
    <text x={label.left + label.width / 2} y={label.top + label.height / 2} data-advantage={advantage}>
      {MATCHUPS[advantage + 1] + damage}
    </text>
  );
}

/** The first attack of the unit in focus, and the first attacks on it. Their numbers keep clear of the `plates`. */
export function Lines({ view, fit, plates }: { view: PlacingView; fit: Fit; plates: readonly Box[] }): JSX.Element {
  const { forecast } = view;
  const focus = prospectInFocus(view);
  const taken = [...plates];

  function middleOf({ unit }: Prospect): Pixel {
    const { left, top, width, height } = figureBox(fit, unit);
    return { x: left + width / 2, y: top + height * 0.7 };
  }

  function lineOf(prospect: Prospect): Line | [] {
    const target = forecast.prospects.get(prospect.attack?.target ?? '');
    if (!target) return [];
    const arc = arcBetween(middleOf(prospect), middleOf(target));
    // A number goes between the two sides if it can, because nobody stands there.
    const [near, far] = [prospect, target].map(({ unit }) => cellPosition('enemies', unit.cell).x);
    const label = labelBox(arc, near / (near + far), taken);
    taken.push(label);
    return { arc, label, prospect };
  }

  const lines = focus ? [focus, ...attackersOf(forecast, focus)].flatMap(lineOf).reverse() : [];
  // Every arrow comes before the first number, so that none strikes a number through.
  return (
    <svg class="lines" aria-hidden="true">
      {[Arrow, Damage].map((Part) =>
        lines.map((line) => {
          const { id, side } = line.prospect.unit.combatant;
          return (
            <g key={id} class={`line ${side}`} data-incoming={line.prospect !== focus}>
              <Part {...line} />
            </g>
          );
        }),
      )}
    </svg>
  );
}
