import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { Combatant } from '../sim/recording.ts';

export const FIGURE_HEIGHT = 1.35;

const ELEMENT_COLORS = new Map([
  ['water', '#3d8bdc'],
  ['fire', '#e2553b'],
  ['earth', '#a87b3a'],
]);

function part(geometry: BufferGeometry, color: string, x: number, y: number, z: number): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
  mesh.position.set(x, y, z);
  mesh.castShadow = true;
  return mesh;
}

function weaponOf(role: unknown): Mesh[] {
  if (role === 'defense') {
    return [
      part(new BoxGeometry(0.08, 0.8, 0.08), '#dfe6ee', 0.3, 0.75, 0.38),
      part(new BoxGeometry(0.08, 0.5, 0.42), '#8a94a6', 0.36, 0.5, -0.2),
    ];
  }
  if (role === 'utility') {
    return [
      part(new BoxGeometry(0.06, 1.1, 0.06), '#6b4a2b', 0.3, 0.55, 0.36),
      part(new SphereGeometry(0.13, 6, 4), '#ffe27a', 0.3, 1.16, 0.36),
    ];
  }
  return [part(new TorusGeometry(0.36, 0.035, 4, 8, Math.PI).rotateZ(-Math.PI / 2), '#6b4a2b', 0.2, 0.6, 0.36)];
}

/** A pawn in its element's colour, with its role's weapon, facing the other side. */
export function createFigure({ side, kind, fields }: Combatant): Group {
  if (kind === 'obstacle') return new Group().add(part(new BoxGeometry(0.8, 0.7, 0.8), '#8b6a45', 0, 0.35, 0));
  const figure = new Group().add(
    part(new CapsuleGeometry(0.3, 0.25, 3, 8), ELEMENT_COLORS.get(String(fields.element)) ?? '#8d93a1', 0, 0.42, 0),
    part(new SphereGeometry(0.27, 8, 6), side === 'heroes' ? '#f4cfa8' : '#9db86a', 0, 1, 0),
    ...[-0.1, 0.1].map((z) => part(new SphereGeometry(0.04, 5, 4), '#22232e', 0.24, 1.03, z)),
    ...weaponOf(fields.role),
  );
  if (side === 'enemies') figure.scale.x = -1;
  return figure;
}
