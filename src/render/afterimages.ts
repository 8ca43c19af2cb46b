import { DetachedBindMode, DoubleSide, Group, MeshBasicMaterial, SkinnedMesh } from 'three';
import type { Actor } from './actor.ts';

const COPIES = 3;
/** How much of the way travelled each copy lags behind the one before. */
const LAG = 0.14;

/** Fading copies behind a figure that dashes. They borrow its geometry and skeleton. */
export interface Afterimages {
  readonly object: Group;
  follow(actor: Actor | undefined): void;
  update(): void;
  dispose(): void;
}

export function createAfterimages(): Afterimages {
  const materials = Array.from(
    { length: COPIES },
    (_, index) =>
      new MeshBasicMaterial({
        color: '#cfeaff',
        transparent: true,
        opacity: 0.3 / (index + 1),
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
  );
  const object = new Group();
  let leader: Actor | undefined;

  return {
    object,
    follow(actor) {
      object.clear();
      leader = actor;
      const body = actor?.object.getObjectByProperty('isSkinnedMesh', true);
      if (!(body instanceof SkinnedMesh)) return;
      for (const material of materials) {
        const copy = new SkinnedMesh(body.geometry, material);
        // Detached, a copy takes the bones' world pose and adds its own position as an offset.
        copy.bindMode = DetachedBindMode;
        copy.bind(body.skeleton, body.bindMatrix);
        copy.frustumCulled = false;
        object.add(copy);
      }
    },
    update() {
      object.visible = leader?.isTravelling() ?? false;
      if (!leader || !object.visible) return;
      for (let index = 0; index < object.children.length; index++) {
        object.children[index].position
          .subVectors(leader.home, leader.object.position)
          .multiplyScalar(LAG * (index + 1));
      }
    },
    dispose() {
      for (const material of materials) material.dispose();
    },
  };
}
