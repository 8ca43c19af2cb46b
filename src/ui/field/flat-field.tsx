import type { CSSProperties, JSX } from 'preact';
import type { FieldMarker, Point, TileLook } from '../../render/field/contracts.ts';
import { isGoal, knownMarkers, tileAt } from '../../render/field/layout.ts';
import { paintOf } from '../../render/field/pieces.ts';
import { COVERED } from '../../render/field/view.ts';
import { say } from '../language.ts';
import { FieldLabel, type MapProps } from './field-label.tsx';

const TILE_PIXELS = 52;
const SIGNS: Partial<Record<TileLook, string>> = { wilds: '„', danger: '▲', thicket: '♣', water: '≈', town: '⌂' };

function spotOf({ x, y }: Point): CSSProperties {
  return { left: `${x * TILE_PIXELS}px`, top: `${y * TILE_PIXELS}px` };
}

/** The field from above, for a browser without WebGL. */
export function FlatField({ picture, onPick }: MapProps): JSX.Element {
  const { biome, tiles, isSeen, at, path, party } = picture;
  const paint = paintOf(biome);

  function pick(event: MouseEvent): void {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const x = Math.floor((event.clientX - left) / TILE_PIXELS + 0.5);
    const y = Math.floor((event.clientY - top) / TILE_PIXELS + 0.5);
    if (tileAt(tiles, x, y) !== 'void') onPick({ x, y });
  }

  /** As on the diorama, the next stage's label waits at the edge, and other distant ones are left out. */
  function labelOf(marker: FieldMarker): JSX.Element | false {
    const within = (offset: number, pixels: number): number =>
      Math.sign(offset) * Math.min(Math.abs(offset), pixels / TILE_PIXELS - 0.6);
    const x = at.x + within(marker.x - at.x, innerWidth / 2);
    const y = at.y + within(marker.y - at.y, innerHeight / 2 - COVERED.bottom);
    const isShown = isGoal(marker) || (x === marker.x && y === marker.y);
    return isShown && <FieldLabel key={marker.id} marker={marker} style={spotOf({ x, y })} onPick={onPick} />;
  }

  function tileOf(look: TileLook, x: number, y: number): JSX.Element | false {
    return (
      look !== 'void' && (
        <i
          style={{ ...spotOf({ x, y }), background: paint[isSeen(x, y) ? look : 'fog'] }}
          data-sign={isSeen(x, y) ? SIGNS[look] : ''}
        />
      )
    );
  }

  return (
    <div class="field-view">
      <div class="field-flat" style={{ translate: `${-at.x * TILE_PIXELS}px ${-at.y * TILE_PIXELS}px` }}>
        <div aria-hidden="true" data-repeats onClick={pick}>
          {tiles.map((row, y) => row.map((look, x) => tileOf(look, x, y)))}
          {path.map((point) => (
            <i key={`${point.x},${point.y}`} class="field-dot" style={spotOf(point)} />
          ))}
          <i class="field-pawn" style={{ ...spotOf(at), background: party[0]?.palette.main }} />
        </div>
        {knownMarkers(picture).map(labelOf)}
      </div>
      <p class="field-notice">
        {say({
          en: 'This browser has no WebGL, so the map is drawn flat.',
          ko: '이 브라우저는 WebGL을 지원하지 않아 평면 지도로 표시합니다.',
        })}
      </p>
    </div>
  );
}
