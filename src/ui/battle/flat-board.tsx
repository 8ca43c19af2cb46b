import type { JSX } from 'preact';
import type { SideName } from '../../combat/sides.ts';
import { columnOf, rowOf } from '../../modes/grid/cells.ts';
import { PLACES } from '../../render/diorama/layout.ts';
import { markedCells, visibleTerrain } from '../../render/ground.ts';
import { say } from '../language.ts';
import type { BattleView } from './view.ts';

export function flatSpot(side: SideName, cell: number): { left: string; top: string } {
  const fromCentre = 9 + columnOf(cell) * 16;
  return { left: `${50 + (side === 'heroes' ? -fromCentre : fromCentre)}%`, top: `${40 + rowOf(cell) * 23}%` };
}

/** The cells, for a browser without WebGL. */
export function FlatBoard({ view: { content, replay, playback, vocabulary } }: { view: BattleView }): JSX.Element {
  const terrain = visibleTerrain(content, replay, playback.state);
  const marks = markedCells(playback.state);
  return (
    <>
      {PLACES.map(({ side, cell }) => {
        const patch = terrain.find((other) => other.side === side && other.cell === cell);
        const isMarked = marks.some((mark) => mark.side === side && mark.cell === cell);
        return (
          <div key={side + cell} class={`flat-cell ${side}`} data-marked={isMarked} style={flatSpot(side, cell)}>
            {patch && vocabulary.nameOfLabel(`terrain:${patch.type}`)}
          </div>
        );
      })}
      <p class="flat-notice">
        {say({
          en: 'This browser has no WebGL, so the board is drawn flat.',
          ko: '이 브라우저는 WebGL을 지원하지 않아 평면 보드로 표시합니다.',
        })}
      </p>
    </>
  );
}
