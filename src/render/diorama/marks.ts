import { Color, Group, PlaneGeometry, RingGeometry, type Vector3 } from 'three';
import type { Mark } from '../contracts.ts';
import { Batch } from '../effects/batch.ts';
import { cellPosition, PLACES } from './layout.ts';
import { TILE_WIDTH } from './tiles.ts';

export interface Marks {
  readonly object: Group;
  set(marks: readonly Mark[]): void;
  update(time: number): void;
}

/** How opaque the inside and the edge of each are. */
const LOOKS: Readonly<Record<Mark['kind'], { color: Color; fill: number; edge: number }>> = {
  warning: { color: new Color('#ff2222'), fill: 0.42, edge: 1 },
  threat: { color: new Color('#ff2222'), fill: 0.36, edge: 0.6 },
  target: { color: new Color('#ffb01e'), fill: 0.6, edge: 1 },
  splash: { color: new Color('#ffb01e'), fill: 0.3, edge: 0.6 },
  focus: { color: new Color('#ffffff'), fill: 0.4, edge: 1 },
  free: { color: new Color('#ffffff'), fill: 0, edge: 0.55 },
};
/** Just above the tallest terrain floor. */
const MARK_Y = 0.07;
const MOST_MARKS = 3 * PLACES.length;

/** The light on the floors of cells. */
export function createMarks(): Marks {
  const frame = new RingGeometry(0.88 * Math.SQRT1_2, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2);
  const frames = new Batch(frame, 'glow', MOST_MARKS);
  const fills = new Batch(new PlaneGeometry().rotateX(-Math.PI / 2), 'glow', MOST_MARKS);
  let shown: { at: Vector3; kind: Mark['kind'] }[] = [];

  return {
    object: new Group().add(fills.mesh, frames.mesh),

    set(marks: readonly Mark[]): void {
      shown = marks.map(({ side, cell, kind }) => ({ at: cellPosition(side, cell).setY(MARK_Y), kind }));
    },

    update(time: number): void {
      const beat = (time * 1.3) % 1;
      fills.begin();
      frames.begin();
      for (const { at, kind } of shown) {
        const { color, fill, edge } = LOOKS[kind];
        const pulse = kind === 'warning' ? 1 : 0;
        fills.on(at).size(TILE_WIDTH);
        fills.draw(color, fill + 0.16 * pulse * Math.cos(beat * 2 * Math.PI));
        frames.on(at).size(TILE_WIDTH).draw(color, edge);
        frames.on(at).size(TILE_WIDTH * (1 - beat));
        frames.draw(color, pulse * (1 - beat));
      }
      fills.end();
      frames.end();
    },
  };
}
