import type { JSX } from 'preact';
import { isSameSpot, type Spot } from './edits.ts';
import { COLUMNS, placeOf, ROWS } from './layout.ts';
import type { Opening } from './openings.ts';
import './arrows.css';

// These match the proportions of .sandbox-field.
const CELL = 100;
const MIDFIELD = 50;

const HEAD = 'M 3 0 L -10 -7 L -10 7 Z';
const LANE = 11;
const EDGE = 36;
const BOW_PER_LENGTH = 0.16;

function centreOf(spot: Spot): { x: number; y: number } {
  const { row, column } = placeOf(spot);
  return { x: (column + 0.5) * CELL + (spot.side === 'enemies' ? MIDFIELD : 0), y: (row + 0.5) * CELL };
}

/** Heroes' arrows bow upwards and enemies' downwards, so two units that face each other show both. */
function Arrow({ from, to, isSelected }: { from: Spot; to: Spot; isSelected: boolean }): JSX.Element {
  const forward = from.side === 'heroes' ? 1 : -1;
  const origin = centreOf(from);
  const goal = centreOf(to);
  const start = { x: origin.x + forward * EDGE, y: origin.y - forward * LANE };
  const end = { x: goal.x - forward * EDGE, y: goal.y - forward * LANE };
  const bend = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - (end.x - start.x) * BOW_PER_LENGTH };
  const path = `M ${start.x} ${start.y} Q ${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const degrees = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  return (
    <g class="sandbox-arrow" data-side={from.side} data-selected={isSelected}>
      <path class="sandbox-arrow-outline" d={path} />
      <path class="sandbox-arrow-line" d={path} />
      <path class="sandbox-arrow-head" d={HEAD} transform={`translate(${end.x} ${end.y}) rotate(${degrees})`} />
    </g>
  );
}

export function Arrows({ openings, selected }: { openings: readonly Opening[]; selected: Spot }): JSX.Element {
  return (
    <svg
      class="sandbox-arrows"
      viewBox={`0 0 ${COLUMNS * CELL + MIDFIELD} ${ROWS * CELL}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {openings.map(
        (unit) =>
          unit.target && (
            <Arrow key={unit.side + unit.cell} from={unit} to={unit.target} isSelected={isSameSpot(unit, selected)} />
          ),
      )}
    </svg>
  );
}
