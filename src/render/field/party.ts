import { MathUtils } from 'three';
import type { Figure } from '../contracts.ts';
import { TURN } from '../diorama/noise.ts';
import { type FieldPicture, type Point, STEP_SECONDS } from './contracts.ts';
import { FigureCache } from './figure-cache.ts';
import { distance, gatherInTown, lineUp, tileAt } from './layout.ts';
import { DAIS_HEIGHT } from './sites.ts';
import { YAW } from './view.ts';

interface Walker {
  x: number;
  y: number;
  heading: number;
  /** Seconds since it last moved. */
  rest: number;
}

export const IDLE_SECONDS = 1.4;
/** The heading of a figure that shows the camera its face. */
export const FACING_CAMERA = -TURN / 4 - YAW;
const HERO_SCALE = 0.66;
/** A walker keeps running through the short wait between two steps. */
const PAUSE_SECONDS = 0.1;
const TURN_BACK_SECONDS = 1.2;
/** The fallen drift along, pale and off the ground. */
const GHOST = { pallor: 0.5, height: 0.25, bob: 0.06 };

/** The heroes, each walking where the one before it has been. In a town they gather round the leader. */
export class Party {
  readonly figureCache = new FigureCache();
  walkers: Walker[] = [];
  private figures: Figure[] = [];
  private trail: Point[] = [];
  private picture?: FieldPicture;
  private gathered?: Point[];

  show(picture: FieldPicture, isCut: boolean): void {
    const { party, at } = picture;
    this.picture = picture;
    this.gathered = party.length > 0 ? gatherInTown(picture) : undefined;
    this.figures = this.figureCache.cast(party.map((look, index) => [String(index), look]));
    if (isCut || this.trail.length !== Math.max(1, party.length)) {
      this.trail = this.gathered ?? lineUp(picture);
      this.walkers = this.trail.map(({ x, y }) => ({ x, y, heading: FACING_CAMERA + 0.4, rest: TURN_BACK_SECONDS }));
    } else if (distance(at, this.trail[0]) > 0) {
      this.trail = [at, ...this.trail.slice(0, -1)];
    }
  }

  /** Returns whether anyone moved. */
  advance(seconds: number, time: number): boolean {
    this.walkers.forEach((walker, index) => {
      const goal = this.trail[index];
      const gap = distance(walker, goal);
      walker.rest = gap > 0.001 ? 0 : walker.rest + seconds;
      if (walker.rest === 0 && gap > 0) {
        // One that has fallen behind hurries.
        const share = Math.min(1, (Math.max(1, gap) * seconds) / STEP_SECONDS / gap);
        walker.heading = Math.atan2(walker.y - goal.y, goal.x - walker.x);
        walker.x += (goal.x - walker.x) * share;
        walker.y += (goal.y - walker.y) * share;
      }
      if (walker.rest > TURN_BACK_SECONDS) walker.heading = FACING_CAMERA + 0.4;
      const figure = this.figures[index];
      if (!figure) return;
      const { position, rotation, scale } = figure.object;
      const turn = MathUtils.euclideanModulo(walker.heading - rotation.y + Math.PI, TURN) - Math.PI;
      rotation.y += turn * Math.min(1, seconds * 16);
      const isGhost = this.picture?.isFallen?.[index];
      position.set(walker.x, isGhost ? GHOST.height + GHOST.bob * Math.sin(time * 3) : DAIS_HEIGHT / 2, walker.y);
      figure.flash(isGhost ? GHOST.pallor : 0);
      scale.setScalar(index ? HERO_SCALE * 0.88 : HERO_SCALE);
      const isRunning = !isGhost && walker.rest < PAUSE_SECONDS;
      figure.pose(isRunning ? 'run' : 'idle', (time / (isRunning ? 2 * STEP_SECONDS : IDLE_SECONDS) + index * 0.3) % 1);
    });
    const hasMoved = this.walkers.some(({ rest }) => rest === 0);
    if (!hasMoved) this.closeUp();
    return hasMoved;
  }

  /** Those still outside come in by the way that the leader took, so that nobody walks through a house. */
  private closeUp(): void {
    const { picture, gathered, trail } = this;
    if (!picture || !gathered) return;
    this.trail = trail.map(({ x, y }, index) =>
      tileAt(picture.tiles, x, y) === 'town' ? gathered[index] : trail[index - 1],
    );
  }
}
