import type { Vector3 } from 'three';
import type { TerrainPatch } from '../mods/terrain/table.ts';
import type { Actor } from './actor.ts';
import { Actors } from './actors.ts';
import type { UnitState } from './battle-state.ts';
import type { AnimationName, BoardScene, Mark, SceneParts } from './contracts.ts';

/** Figures that stand and wait: while the player places them, in a scene of the story, or behind the title. */
export interface StillScene extends BoardScene {
  /** A figure whose cell has changed walks there. */
  show(units: readonly UnitState[], terrain: readonly TerrainPatch[], marks: readonly Mark[]): void;
  /** Holds a figure over a point of the ground, or with none lets it go home. */
  carry(id: string, over: Vector3 | undefined): void;
  gesture(id: string, animation: AnimationName): void;
  /** A boss comes down from the sky. */
  dropIn(id: string): void;
}

const WALK_SECONDS = 0.16;
const CARRYING_HEIGHT = 0.3;
const GESTURE_SECONDS = 0.8;
const ENTRANCE = { height: 14, seconds: 0.65, shake: 0.22, shakeSeconds: 0.5 };

export function createStillScene({ stage, effects, content, isCalm }: SceneParts): StillScene {
  const actors = new Actors(stage, content);
  const carried = new Set<Actor>();
  let falling: { actor: Actor; left: number } | undefined;
  let shakeLeft = 0;

  const goHome = (actor: Actor): void => (isCalm ? actor.reset() : actor.travel(actor.home, WALK_SECONDS));

  function fall(seconds: number): void {
    if (!falling) return;
    const { actor } = falling;
    falling.left = Math.max(0, falling.left - seconds);
    actor.object.position.copy(actor.home).setY(ENTRANCE.height * (1 - (1 - falling.left / ENTRANCE.seconds) ** 2));
    if (falling.left > 0) return;
    falling = undefined;
    shakeLeft = ENTRANCE.shakeSeconds;
    effects.play('dust', actor.home, actor.home, 0.9, undefined, 2.6);
    effects.play('ring', actor.home, actor.home, 0.8, '#ff5a5a', 2.6);
    actor.perform('victory', 2 * GESTURE_SECONDS);
  }

  return {
    heightOf: (id) => actors.heightOf(id),
    faceCamera: () => actors.faceCamera(),

    show(units, terrain, marks) {
      const homes = new Map([...actors.byId.values()].map((actor) => [actor, actor.home.clone()]));
      actors.show(units);
      for (const [actor, home] of homes) if (!home.equals(actor.home) && !carried.has(actor)) goHome(actor);
      stage.setTerrain(terrain);
      stage.setMarks(marks);
    },

    carry(id, over) {
      const actor = actors.byId.get(id);
      if (!actor) return;
      if (over) {
        carried.add(actor);
        actor.reset();
        actor.object.position.copy(over).setY(CARRYING_HEIGHT);
      } else if (carried.delete(actor)) {
        goHome(actor);
        if (!isCalm) effects.play('dust', actor.home, actor.home, 0.45);
      }
    },

    gesture(id, animation) {
      if (!isCalm) actors.byId.get(id)?.perform(animation, GESTURE_SECONDS);
    },

    dropIn(id) {
      const actor = actors.byId.get(id);
      if (actor && !isCalm) falling = { actor, left: ENTRANCE.seconds };
    },

    draw(seconds) {
      for (const actor of actors.byId.values())
        actor.advance(isCalm ? 0 : seconds, carried.has(actor) ? 'run' : 'idle');
      fall(seconds);
      effects.advance(seconds);
      shakeLeft = Math.max(0, shakeLeft - seconds);
      stage.render(isCalm ? 0 : seconds, (ENTRANCE.shake * shakeLeft) / ENTRANCE.shakeSeconds);
    },

    dispose() {
      effects.clear();
      actors.dispose();
    },
  };
}
