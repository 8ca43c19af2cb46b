import {
  BoxGeometry,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  OctahedronGeometry,
  Quaternion,
  TorusGeometry,
  Vector3,
  type Vector3Tuple,
} from 'three';
import { noiseBetween } from './noise.ts';

/** Each is one unit across and centred on its origin. */
export const SHAPES = {
  box: new BoxGeometry(),
  cone: new ConeGeometry(0.5, 1, 7),
  spike: new ConeGeometry(0.5, 1, 4),
  post: new CylinderGeometry(0.5, 0.5, 1, 7),
  trunk: new CylinderGeometry(0.36, 0.5, 1, 6),
  disc: new CylinderGeometry(0.47, 0.5, 1, 12),
  ball: new IcosahedronGeometry(0.5, 1),
  lump: new IcosahedronGeometry(0.5),
  rock: new DodecahedronGeometry(0.5),
  gem: new OctahedronGeometry(0.5),
  hoop: new TorusGeometry(0.5, 0.04, 4, 14).rotateX(Math.PI / 2),
  arch: new TorusGeometry(0.5, 0.05, 4, 8, Math.PI),
} as const;

const FACET_VARIATION = 0.035;

/** Gathers coloured shapes into one flat-shaded geometry, which costs one draw call. */
export class Model {
  private readonly positions: number[] = [];
  private readonly colors: number[] = [];
  private readonly frame = new Matrix4();

  /** Sets the origin, scale and heading of the shapes that follow. */
  moveTo(at: Vector3Tuple, scale = 1, heading = 0): this {
    this.frame.makeRotationY(heading).scale(new Vector3(scale, scale, scale));
    this.frame.setPosition(...at);
    return this;
  }

  add(
    shape: keyof typeof SHAPES,
    color: ColorRepresentation,
    at: Vector3Tuple,
    size: Vector3Tuple,
    turn: Vector3Tuple = [0, 0, 0],
  ): this {
    const rotation = new Quaternion().setFromEuler(new Euler(...turn, 'YXZ'));
    const matrix = new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size));
    const { index, attributes } = SHAPES[shape];
    const corner = (number: number): Vector3 =>
      new Vector3().fromBufferAttribute(attributes.position, index ? index.getX(number) : number).applyMatrix4(matrix);
    const count = (index ?? attributes.position).count;
    for (let first = 0; first < count; first += 3) {
      this.face(color, [corner(first), corner(first + 1), corner(first + 2)], 0);
    }
    return this;
  }

  /** A convex face, with its corners anticlockwise. */
  face(color: ColorRepresentation, corners: readonly Vector3[], variation = FACET_VARIATION): this {
    const shade = new Color(color).multiplyScalar(noiseBetween(1 - variation, 1 + variation, this.positions.length));
    for (let next = 2; next < corners.length; next++) {
      for (const corner of [corners[0], corners[next - 1], corners[next]]) {
        this.positions.push(...corner.clone().applyMatrix4(this.frame));
        this.colors.push(shade.r, shade.g, shade.b);
      }
    }
    return this;
  }

  /** The wall between two outlines that have as many corners as each other. */
  wall(color: ColorRepresentation, upper: readonly Vector3[], lower: readonly Vector3[]): this {
    upper.forEach((corner, index) => {
      const next = (index + 1) % upper.length;
      this.face(color, [corner, lower[index], lower[next], upper[next]]);
    });
    return this;
  }

  /** A square stone with clipped corners and a bevelled top edge. */
  slab(color: ColorRepresentation, width: number, top: number, bottom: number, bevel = 0.06): this {
    const surface = clippedSquare(width / 2 - bevel, top);
    const shoulder = clippedSquare(width / 2, top - bevel);
    this.face(color, surface);
    this.wall(new Color(color).multiplyScalar(1.12), surface, shoulder);
    return this.wall(new Color(color).multiplyScalar(0.72), shoulder, clippedSquare(width / 2, bottom));
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute('color', new Float32BufferAttribute(this.colors, 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}

function clippedSquare(half: number, y: number): Vector3[] {
  const up = new Vector3(0, 1, 0);
  const inner = half * 0.87;
  return [0, 1, 2, 3].flatMap((quarter) =>
    [inner, -inner].map((z) => new Vector3(half, y, z).applyAxisAngle(up, (quarter * Math.PI) / 2)),
  );
}

/** A lit mesh that is empty until `showModel` fills it. */
export function createModelMesh(): Mesh {
  const mesh = new Mesh(new Model().geometry(), new MeshLambertMaterial({ vertexColors: true }));
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return mesh;
}

export function showModel(mesh: Mesh, model: Model): void {
  mesh.geometry.dispose();
  mesh.geometry = model.geometry();
}
