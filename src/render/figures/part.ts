import {
  Bone,
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  Matrix4,
  Quaternion,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { JointName } from './clip.ts';

/** Models are sculpted looking along +z with y up, so their right side, which the camera sees, is -x. */
export type Triple = readonly [x: number, y: number, z: number];
export type Outline = readonly (readonly [x: number, y: number])[];

export const RIGHT = -1;
const LEFT = 1;
export const SIDES = [RIGHT, LEFT] as const;
const ORIGIN: Triple = [0, 0, 0];

export interface Piece {
  readonly geometry: BufferGeometry;
  readonly color: string;
  /** The vertices at this part's joint follow it instead, so that the piece stretches. */
  readonly tiedTo?: Part;
}

interface BlockStyle {
  readonly turn?: Triple;
  /** The width of the top, as a share of the bottom's. */
  readonly taper?: number;
  readonly bevel?: number;
}

const UP = new Vector3(0, 1, 0);

function bevelledBox([width, height, depth]: Triple, bevel: number, taper: number): BufferGeometry {
  const points: Vector3[] = [];
  for (let corner = 0; corner < 8; corner++) {
    const signs = new Vector3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
    for (let axis = 0; axis < 3; axis++) {
      const point = new Vector3(width / 2, height / 2, depth / 2).subScalar(bevel);
      point.setComponent(axis, point.getComponent(axis) + bevel).multiply(signs);
      const narrowing = signs.y > 0 ? taper : 1;
      points.push(point.set(point.x * narrowing, point.y, point.z * narrowing));
    }
  }
  return new ConvexGeometry(points);
}

function tube(from: Triple, to: Triple, startRadius: number, endRadius: number, sides: number): BufferGeometry {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const length = span.length();
  return new CylinderGeometry(endRadius, startRadius, length, sides)
    .translate(0, length / 2, 0)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()))
    .translate(...from);
}

/** One joint and the rigid pieces that move with it. Positions are measured from the joint. */
export class Part {
  readonly bone = new Bone();
  readonly pieces: Piece[] = [];
  readonly children: Part[] = [];

  constructor(
    readonly name: JointName,
    at: Triple = ORIGIN,
    turn: Triple = ORIGIN,
  ) {
    this.bone.name = name;
    this.bone.position.set(...at);
    this.bone.rotation.set(...turn, 'YXZ');
  }

  joint(name: JointName, at: Triple, turn?: Triple): Part {
    const child = new Part(name, at, turn);
    this.children.push(child);
    this.bone.add(child.bone);
    return child;
  }

  /** A box with cut edges. */
  block(color: string, size: Triple, at: Triple, { turn, taper = 1, bevel }: BlockStyle = {}): void {
    this.place(bevelledBox(size, bevel ?? Math.min(...size) * 0.24, taper), color, at, turn);
  }

  /** A plain box, for details too small to show a bevel. */
  slab(color: string, size: Triple, at: Triple, turn?: Triple): void {
    this.place(new BoxGeometry(...size), color, at, turn);
  }

  ball(color: string, radii: Triple, at: Triple, turn?: Triple): void {
    const isLarge = Math.max(...radii) > 0.2;
    this.place(new SphereGeometry(1, isLarge ? 10 : 6, isLarge ? 6 : 4).scale(...radii), color, at, turn);
  }

  dome(color: string, radii: Triple, at: Triple, turn?: Triple): void {
    this.place(new SphereGeometry(1, 10, 4, 0, Math.PI * 2, 0, Math.PI / 2).scale(...radii), color, at, turn);
  }

  gem(color: string, radii: Triple, at: Triple, turn?: Triple): void {
    this.place(new SphereGeometry(1, 4, 2).scale(...radii), color, at, turn);
  }

  rod(color: string, from: Triple, to: Triple, startRadius: number, endRadius = startRadius, sides = 6): void {
    this.place(tube(from, to, startRadius, endRadius, sides), color, ORIGIN);
  }

  spike(color: string, from: Triple, to: Triple, radius: number): void {
    this.rod(color, from, to, radius, 0, 4);
  }

  /** A tapering tube through several points: a horn, a tail or a branch. */
  curve(color: string, points: readonly Triple[], startRadius: number, endRadius: number): void {
    const radiusAt = (index: number): number => startRadius + ((endRadius - startRadius) * index) / (points.length - 1);
    for (let index = 1; index < points.length; index++) {
      const end = new Vector3(...points[index]);
      // Each length runs a little into the next, which hides the gap at a bend.
      const overlap = end
        .clone()
        .sub(new Vector3(...points[index - 1]))
        .setLength(radiusAt(index) * 0.4);
      this.rod(color, points[index - 1], end.add(overlap).toArray(), radiusAt(index - 1), radiusAt(index));
    }
  }

  /** A ring that faces +z before it is turned. */
  ring(color: string, radius: number, thickness: number, at: Triple, turn?: Triple): void {
    this.place(new TorusGeometry(radius, thickness, 3, 10), color, at, turn);
  }

  /** A cut-out that faces +z before it is turned. */
  plate(color: string, outline: Outline, depth: number, at: Triple, turn?: Triple): void {
    const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
    this.place(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2), color, at, turn);
  }

  /** A painted oval that faces +z before it is turned. */
  dot(color: string, width: number, height: number, at: Triple, turn?: Triple): void {
    this.place(new CircleGeometry(0.5, 8).rotateZ(Math.PI / 8).scale(width, height, 1), color, at, turn);
  }

  /** A string that stays tied to a child joint as it moves. */
  cord(color: string, from: Triple, tiedTo: Part): void {
    this.pieces.push({ geometry: tube(from, tiedTo.bone.position.toArray(), 0.011, 0.011, 3), color, tiedTo });
  }

  private place(geometry: BufferGeometry, color: string, at: Triple, turn: Triple = ORIGIN): void {
    const placement = new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YXZ')).setPosition(...at);
    this.pieces.push({ geometry: geometry.applyMatrix4(placement), color });
  }
}

export function scaled(outline: Outline, across: number, up = Math.abs(across)): Outline {
  return outline.map(([x, y]) => [x * across, y * up]);
}
