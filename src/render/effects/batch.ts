import {
  type BufferGeometry,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  Euler,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  ShaderMaterial,
  Vector3,
} from 'three';

/**
 * `solid` is opaque and shaded, and `glow` is translucent and unlit.
 * A `sprite` is a glow that faces the camera, and a `flash` is a sprite that nothing hides.
 */
export type Finish = 'solid' | 'glow' | 'sprite' | 'flash';

const VERTEX_SHADER = `
attribute vec4 tint;
varying vec4 paint;
void main() {
  paint = tint * color;
  #ifdef FACES_CAMERA
    vec4 seen = modelViewMatrix * instanceMatrix[3] + vec4(mat3(instanceMatrix) * position, 0.0);
  #else
    vec4 seen = modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  #endif
  #ifdef SHADED
    paint.rgb *= 0.74 + 0.36 * dot(normalize(mat3(instanceMatrix) * normal), vec3(-0.48, 0.77, 0.42));
  #endif
  gl_Position = projectionMatrix * seen;
}`;

export const PAINT_SHADER = `
varying vec4 paint;
void main() {
  gl_FragColor = clamp(paint, 0.0, 1.0);
  #include <colorspace_fragment>
}`;

/** Enlarges whatever is drawn next, about a point. */
export const lens = { center: new Vector3(), size: 1 };

const FORWARD = new Vector3(1, 0, 0);
const matrix = new Matrix4();
const position = new Vector3();
const scale = new Vector3();
const euler = new Euler(0, 0, 0, 'YXZ');

/** The shader multiplies by a colour with alpha, which not every geometry comes with. */
function ensureColors(geometry: BufferGeometry): void {
  const { color, position } = geometry.attributes;
  if (color?.itemSize === 4) return;
  const colors = new Float32BufferAttribute(new Float32Array(position.count * 4).fill(1), 4);
  for (let index = 0; color && index < position.count; index++) {
    colors.setXYZ(index, color.getX(index), color.getY(index), color.getZ(index));
  }
  geometry.setAttribute('color', colors);
}

function createMaterial(finish: Finish): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: PAINT_SHADER,
    defines: { FACES_CAMERA: finish === 'sprite' || finish === 'flash', SHADED: finish === 'solid' },
    vertexColors: true,
    side: DoubleSide,
    transparent: finish !== 'solid',
    depthWrite: finish === 'solid',
    depthTest: finish !== 'flash',
  });
}

/** Many copies of one shape in one draw call, laid out afresh between `begin` and `end`. */
export class Batch {
  readonly mesh: InstancedMesh;
  private readonly tints: InstancedBufferAttribute;
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly scale = new Vector3();

  constructor(geometry: BufferGeometry, finish: Finish, capacity: number) {
    ensureColors(geometry);
    this.tints = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4).setUsage(DynamicDrawUsage);
    geometry.setAttribute('tint', this.tints);
    this.mesh = new InstancedMesh(geometry, createMaterial(finish), capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.begin();
    this.end();
  }

  begin(): void {
    this.mesh.count = 0;
  }

  /** Starts a copy, unturned and one unit in size. */
  at(x: number, y: number, z: number): this {
    this.position.set(x, y, z);
    this.rotation.identity();
    return this.size(1);
  }

  /** Starts a copy `height` above a point. */
  on(point: Vector3, height = 0): this {
    return this.at(point.x, point.y + height, point.z);
  }

  size(x: number, y = x, z = x): this {
    this.scale.set(x, y, z);
    return this;
  }

  turn(x: number, y: number, z: number): this {
    this.rotation.setFromEuler(euler.set(x, y, z));
    return this;
  }

  /** Points the shape's +x along a unit vector. */
  aim(direction: Vector3): this {
    this.rotation.setFromUnitVectors(FORWARD, direction);
    return this;
  }

  /** Finishes the copy. A full batch drops it. */
  draw(color: Color, alpha = 1): void {
    const index = this.mesh.count;
    if (index >= this.tints.count || alpha <= 0 || this.scale.x <= 0) return;
    position.lerpVectors(lens.center, this.position, lens.size);
    scale.copy(this.scale).multiplyScalar(lens.size);
    this.mesh.setMatrixAt(index, matrix.compose(position, this.rotation, scale));
    this.tints.setXYZW(index, color.r, color.g, color.b, Math.min(1, alpha));
    this.mesh.count++;
  }

  end(): void {
    this.mesh.visible = this.mesh.count > 0;
    if (!this.mesh.visible) return;
    this.mesh.instanceMatrix.needsUpdate = true;
    this.tints.needsUpdate = true;
  }
}
