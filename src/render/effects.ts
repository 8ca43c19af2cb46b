import {
  type BufferGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Mesh,
  MeshBasicMaterial,
  TorusGeometry,
  type Vector3,
} from 'three';
import type { Visual } from '../ecs/events.ts';

/** Something that changes for a moment. `progress` runs from 0 to 1, and always gets to 1. */
export interface Motion {
  readonly seconds: number;
  readonly mesh?: Mesh;
  update(progress: number): void;
}

const SHAPES: Readonly<Record<Visual['shape'], () => BufferGeometry>> = {
  burst: () => new IcosahedronGeometry(0.55),
  ring: () => new TorusGeometry(0.55, 0.07, 6, 20).rotateX(Math.PI / 2),
  pillar: () => new CylinderGeometry(0.42, 0.42, 1.5, 12, 1, true),
};

export function flourish({ shape, color }: Visual, at: Vector3): Motion {
  const material = new MeshBasicMaterial({ color, transparent: true, depthWrite: false });
  const mesh = new Mesh(SHAPES[shape](), material);
  mesh.position.copy(at).setY(0.6);
  return {
    seconds: 0.5,
    mesh,
    update(progress) {
      mesh.scale.setScalar(0.7 + progress * 0.8);
      material.opacity = 0.85 * (1 - progress);
    },
  };
}

/** Goes most of the way to a point and comes back. */
export function lunge(position: Vector3, from: Vector3, toward: Vector3): Motion {
  return {
    seconds: 0.4,
    update: (progress) => void position.lerpVectors(from, toward, 0.75 * Math.sin(Math.PI * progress)),
  };
}

export function shot(from: Vector3, to: Vector3): Motion {
  const mesh = new Mesh(new IcosahedronGeometry(0.12), new MeshBasicMaterial({ color: '#fff3b0' }));
  return {
    seconds: 0.22,
    mesh,
    update: (progress) => void mesh.position.lerpVectors(from, to, progress).setY(0.7 + Math.sin(Math.PI * progress)),
  };
}
