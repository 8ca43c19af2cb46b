import { Group, MathUtils, Vector3 } from 'three';
import type { SideName } from '../combat/sides.ts';
import type { AnimationName, Figure } from './contracts.ts';

/** A figure on the stage, with what it is doing. */
export interface Actor {
  readonly figure: Figure;
  readonly object: Group;
  readonly home: Vector3;
  isTravelling(): boolean;
  perform(animation: AnimationName, seconds: number): void;
  travel(to: Vector3, seconds: number): void;
  flash(): void;
  /** Turns partly away from the other side, so that a camera at this yaw sees its face. */
  showFace(cameraYaw: number): void;
  /** Stops everything, and stands at home. */
  reset(): void;
  /** `resting` is the loop to play when there is nothing else to do. */
  advance(seconds: number, resting: AnimationName): void;
}

/** Small enough that a figure and its plate leave the one behind in sight. */
export const FIGURE_SCALE = 0.88;

const TURN_TO_CAMERA = -0.5;
const LOOP_SECONDS = 1.4;
const FLASH_SECONDS = 0.18;

export function createActor(figure: Figure, side: SideName, phase: number): Actor {
  const object = new Group().add(figure.object);
  figure.object.scale.setScalar(FIGURE_SCALE);
  if (side === 'enemies') object.scale.x = -1;
  const home = new Vector3();
  const act = { animation: 'idle' as AnimationName, elapsed: 0, seconds: 0 };
  const trip = { from: new Vector3(), to: new Vector3(), elapsed: 0, seconds: 0 };
  let flashLeft = 0;
  let loop = phase;

  return {
    figure,
    object,
    home,
    isTravelling: () => trip.elapsed < trip.seconds,
    perform: (animation, seconds) => void Object.assign(act, { animation, elapsed: 0, seconds }),
    travel(to, seconds) {
      trip.from.copy(object.position);
      trip.to.copy(to);
      Object.assign(trip, { elapsed: 0, seconds });
    },
    showFace(cameraYaw) {
      figure.object.rotation.y = TURN_TO_CAMERA + (side === 'heroes' ? -cameraYaw : cameraYaw);
    },
    flash() {
      flashLeft = FLASH_SECONDS;
    },
    reset() {
      act.seconds = 0;
      act.animation = 'idle';
      trip.seconds = 0;
      flashLeft = 0;
      object.position.copy(home);
    },
    advance(seconds, resting) {
      act.elapsed += seconds;
      loop = (loop + seconds / LOOP_SECONDS) % 1;
      if (act.elapsed < act.seconds) figure.pose(act.animation, act.elapsed / act.seconds);
      else if (act.animation === 'death') figure.pose('death', 1);
      else figure.pose(resting, loop);
      if (trip.elapsed < trip.seconds) {
        trip.elapsed += seconds;
        object.position.lerpVectors(trip.from, trip.to, MathUtils.smoothstep(trip.elapsed, 0, trip.seconds));
      }
      flashLeft = Math.max(0, flashLeft - seconds);
      figure.flash((0.85 * flashLeft) / FLASH_SECONDS);
    },
  };
}
