import { Color, Group, PlaneGeometry, RingGeometry, type Vector3 } from 'three';
import { Batch } from '../effects/batch.ts';
import { cellPosition, PLACES, type Place } from './layout.ts';
import { TILE_WIDTH } from './tiles.ts';

export interface Marks {
  readonly object: Group;
  set(cells: readonly Place[]): void;
  update(time: number): void;
}

const DANGER = new Color('#ff2222');
/** Just above the tallest terrain floor. */
const MARK_Y = 0.07;

/** The pulsing red warning on cells that are about to be hit. */
export function createMarks(): Marks {
  const frame = new RingGeometry(0.88 * Math.SQRT1_2, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2);
  const frames = new Batch(frame, 'glow', 2 * PLACES.length);
  const fills = new Batch(new PlaneGeometry().rotateX(-Math.PI / 2), 'glow', PLACES.length);
  let marked: Vector3[] = [];

  return {
    object: new Group().add(fills.mesh, frames.mesh),
    set(cells: readonly Place[]): void {
      marked = cells.map(({ side, cell }) => cellPosition(side, cell).setY(MARK_Y));
    },
    update(time: number): void {
      const beat = (time * 1.3) % 1;
      fills.begin();
      frames.begin();
      for (const at of marked) {
        fills.on(at).size(TILE_WIDTH);
        fills.draw(DANGER, 0.42 + 0.16 * Math.cos(beat * 2 * Math.PI));
        frames.on(at).size(TILE_WIDTH).draw(DANGER);
        frames.on(at).size(TILE_WIDTH * (1 - beat));
        frames.draw(DANGER, 1 - beat);
      }
      fills.end();
      frames.end();
    },
  };
}
