import { Skull } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Place } from '../../render/battle-state.ts';
import type { Box } from '../../render/contracts.ts';
import type { Prospect } from '../../render/forecast.ts';
import type { Fit, Footprint } from '../board/fit.ts';
import { boxAround, floorOf, styleOf } from '../board/fit.ts';
import { PlateFace } from '../board/plate-face.tsx';
import { spotName } from '../sandbox/names.ts';
import { describeProspect, notesOnCell } from './forecast-text.ts';
import type { PlacingView } from './view.ts';
import { prospectOn } from './view.ts';

interface Props {
  readonly view: PlacingView;
  readonly fit: Fit;
  readonly place: Place;
  readonly footprints: ReadonlyMap<string, Footprint>;
  readonly isTabStop: boolean;
  onPress(event: PointerEvent): void;
  onActivate(isByKey: boolean): void;
}

/** The quiet summary: its turn, its matchup, and how much of its HP round 1 takes. */
function ProspectPlate({
  view,
  prospect,
  footprint,
  origin,
}: {
  view: PlacingView;
  prospect: Prospect;
  footprint: Footprint;
  origin: Box;
}): JSX.Element {
  const { unit, turn, attack, loss, isLikelyToFall, mayFall } = prospect;
  const { id, side, kind } = unit.combatant;
  const before = view.settled.prospects.get(id) ?? prospect;
  const isWorseOff = loss > before.loss;
  const change = loss === before.loss ? undefined : isWorseOff === (side === 'enemies') ? 'good' : 'bad';
  return (
    <span
      class={`plate ${side}`}
      data-unit={id}
      data-change={change}
      style={{ ...styleOf(footprint.plate, origin), fontSize: `${footprint.em}px` }}
    >
      <PlateFace
        content={view.game.content}
        unit={unit}
        name={view.vocabulary.nameOfUnit(id)}
        loss={isLikelyToFall ? unit.hp : loss}
        badge={turn && <b class="turn">{turn}</b>}
      >
        <span class="outlook">
          {Boolean(attack?.advantage) && (
            <b data-advantage={attack?.advantage}>{Number(attack?.advantage) > 0 ? '▲' : '▼'}</b>
          )}
          {isLikelyToFall && kind !== 'obstacle' && <Skull size="1.15em" class="falls" />}
          {mayFall && !isLikelyToFall && kind !== 'obstacle' && <b class="falls">?</b>}
        </span>
      </PlateFace>
    </span>
  );
}

/** One button for a cell, which is pressed by its floor, by the figure on it or by that figure's plate. */
export function Cell({ view, fit, place, footprints, isTabStop, onPress, onActivate }: Props): JSX.Element {
  const { forecast, vocabulary, hand } = view;
  const prospect = prospectOn(forecast, place);
  const footprint = footprints.get(prospect?.unit.combatant.id ?? '');
  const corners = floorOf(fit, place);
  const box = boxAround(corners);
  const outline = corners.map(({ x, y }) => `${x - box.left}px ${y - box.top}px`).join();
  const spoken = [
    spotName(place),
    prospect &&
      `${vocabulary.nameOfUnit(prospect.unit.combatant.id)}, HP ${prospect.unit.hp}/${prospect.unit.combatant.maxHp}`,
    ...notesOnCell(view, place).map(({ name }) => name),
    prospect && describeProspect(view, prospect),
  ];

  function hover(isOver: boolean, { pointerType }: PointerEvent): void {
    const hasNews = prospect || notesOnCell(view, place).length > 0;
    if (pointerType === 'mouse') hand.hovered.value = isOver && hasNews ? place : undefined;
  }

  return (
    <button
      type="button"
      class="cell"
      style={styleOf(box)}
      data-side={place.side}
      data-cell={place.cell}
      data-movable={place.side === 'heroes' && prospect?.unit.combatant.kind === 'listed'}
      aria-label={spoken.filter(Boolean).join('. ')}
      tabIndex={isTabStop ? 0 : -1}
      onPointerDown={onPress}
      onPointerEnter={(event) => hover(true, event)}
      onPointerLeave={(event) => hover(false, event)}
      onClick={({ detail }) => onActivate(detail === 0)}
    >
      <span class="floor" style={{ clipPath: `polygon(${outline})` }} />
      {footprint && (
        <span class="figure-area" style={{ ...styleOf(footprint.figure, box), zIndex: Math.round(box.top) }} />
      )}
      {prospect && footprint && <ProspectPlate view={view} prospect={prospect} footprint={footprint} origin={box} />}
    </button>
  );
}
