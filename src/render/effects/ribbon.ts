import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, ShaderMaterial, Vector3 } from 'three';
import { PAINT_SHADER } from './batch.ts';

type PointAt = (out: Vector3) => Vector3;

const SAMPLES = 32;
const FADE_SECONDS = 0.18;
/** However fast frames come, the samples then reach back as far as the fade does. */
const SAMPLE_SECONDS = FADE_SECONDS / (SAMPLES - 2);

/** Widens the line across its direction on screen, so that it is never seen edge on. */
const VERTEX_SHADER = `
uniform vec3 tint;
attribute vec4 flow;
attribute float edge;
varying vec4 paint;
void main() {
  vec2 along = (mat3(modelViewMatrix) * flow.xyz).xy;
  vec2 across = vec2(-along.y, along.x) / max(length(along), 0.0001);
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  seen.xy += across * edge * flow.w * 0.15;
  paint = vec4(tint, flow.w * 1.3);
  gl_Position = projectionMatrix * seen;
}`;

const tangent = new Vector3();

/** A fading strip behind a moving point. */
export class Ribbon {
  readonly mesh: Mesh;
  readonly color = new Color();
  /** Newest first. */
  private readonly points = Array.from({ length: SAMPLES }, () => new Vector3());
  private readonly times = new Float32Array(SAMPLES);
  private readonly positions = new BufferAttribute(new Float32Array(SAMPLES * 6), 3);
  /** The direction of travel, and the strength left. */
  private readonly flows = new BufferAttribute(new Float32Array(SAMPLES * 8), 4);
  private pointAt: PointAt | undefined;
  private age = 0;
  private seconds = 0;

  constructor() {
    const edges = Float32Array.from({ length: SAMPLES * 2 }, (_, vertex) => (vertex % 2 ? 1 : -1));
    const quads = Array.from({ length: SAMPLES - 1 }, (_, quad) =>
      [0, 1, 2, 2, 1, 3].map((corner) => quad * 2 + corner),
    );
    const geometry = new BufferGeometry().setIndex(quads.flat());
    geometry.setAttribute('position', this.positions).setAttribute('flow', this.flows);
    geometry.setAttribute('edge', new BufferAttribute(edges, 1));
    const material = new ShaderMaterial({
      uniforms: { tint: { value: this.color } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: PAINT_SHADER,
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.stop();
  }

  start(pointAt: PointAt, seconds: number): void {
    this.pointAt = pointAt;
    this.seconds = seconds;
    this.age = 0;
    this.times.fill(0);
    const first = pointAt(tangent);
    for (const point of this.points) point.copy(first);
    this.mesh.visible = true;
    this.writeVertices();
  }

  stop(): void {
    this.pointAt = undefined;
    this.mesh.visible = false;
  }

  advance(seconds: number): void {
    if (!this.pointAt) return;
    const following = this.age < this.seconds;
    this.age += seconds;
    if (this.age >= this.seconds + FADE_SECONDS) {
      this.stop();
      return;
    }
    if (following) this.record(this.pointAt(tangent));
    this.writeVertices();
  }

  private record(point: Vector3): void {
    if (this.times[0] - this.times[1] >= SAMPLE_SECONDS) {
      for (let index = SAMPLES - 1; index > 0; index--) this.points[index].copy(this.points[index - 1]);
      this.times.copyWithin(1, 0);
    }
    this.points[0].copy(point);
    this.times[0] = this.age;
  }

  private writeVertices(): void {
    for (let index = 0; index < SAMPLES; index++) {
      const { x, y, z } = this.points[index];
      tangent.subVectors(this.points[Math.max(0, index - 1)], this.points[Math.min(SAMPLES - 1, index + 1)]);
      const strength = Math.max(0, 1 - (this.age - this.times[index]) / FADE_SECONDS);
      for (let vertex = index * 2; vertex < index * 2 + 2; vertex++) {
        this.positions.setXYZ(vertex, x, y, z);
        this.flows.setXYZW(vertex, tangent.x, tangent.y, tangent.z, strength);
      }
    }
    this.positions.needsUpdate = true;
    this.flows.needsUpdate = true;
  }
}
