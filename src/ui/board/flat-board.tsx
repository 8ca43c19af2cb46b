import type { JSX } from 'preact';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { Mark } from '../../render/contracts.ts';
import { isSamePlace, PLACES } from '../../render/diorama/layout.ts';
import type { Vocabulary } from '../../sim/results/narration.ts';
import { say } from '../language.ts';
import type { Fit } from './fit.ts';
import { boxAround, FLAT_NOTICE_PIXELS, floorOf, styleOf } from './fit.ts';

interface Props {
  readonly fit: Fit;
  readonly terrain: readonly TerrainPatch[];
  readonly marks: readonly Mark[];
  readonly vocabulary: Vocabulary;
}

/** The cells, for a browser without WebGL. */
export function FlatBoard({ fit, terrain, marks, vocabulary }: Props): JSX.Element {
  return (
    <>
      {PLACES.map((place) => {
        const patch = terrain.find((other) => isSamePlace(other, place));
        const kinds = marks.filter((mark) => isSamePlace(mark, place)).map(({ kind }) => kind);
        return (
          <div
            key={place.side + place.cell}
            class={`flat-cell ${place.side}`}
            data-marks={kinds.join(' ')}
            style={styleOf(boxAround(floorOf(fit, place)))}
          >
            {patch && vocabulary.nameOfLabel(`terrain:${patch.type}`)}
          </div>
        );
      })}
      <p
        class="flat-notice"
        style={styleOf({
          ...fit.clearing,
          top: fit.clearing.top + fit.clearing.height - FLAT_NOTICE_PIXELS,
          height: FLAT_NOTICE_PIXELS,
        })}
      >
        {say({
          en: 'This browser has no WebGL, so the board is drawn flat.',
          ko: 'WebGL이 없는 브라우저라 평면 보드로 표시합니다.',
        })}
      </p>
    </>
  );
}
