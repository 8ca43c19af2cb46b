import { Box3, BufferGeometry, type Color, Float32BufferAttribute, Uint16BufferAttribute, Vector3 } from 'three';
import type { Part } from './part.ts';

/** Each piece darkens toward its underside, which keeps neighbours of one colour apart. */
const UNDERSIDE_SHADE = 0.74;
const TIE_REACH = 0.05;

/** Merges the pieces of all parts, each bound rigidly to its own bone. The bones' world matrices must be current. */
export function skinOf(parts: readonly Part[], paintOf: (color: string, part: Part) => Color): BufferGeometry {
  const positions: number[] = [];
  const colors: number[] = [];
  const bones: number[] = [];
  const weights: number[] = [];
  const point = new Vector3();
  parts.forEach((part, boneIndex) => {
    for (const { geometry, color, tiedTo } of part.pieces) {
      const vertices = (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position');
      const paint = paintOf(color, part);
      const { min, max } = new Box3().setFromArray(vertices.array);
      for (let index = 0; index < vertices.count; index++) {
        point.fromBufferAttribute(vertices, index);
        const depth = (max.y - point.y) / Math.max(max.y - min.y, 0.3);
        const shade = 1 - (1 - UNDERSIDE_SHADE) * depth;
        const isTied = tiedTo !== undefined && point.distanceTo(tiedTo.bone.position) < TIE_REACH;
        point.applyMatrix4(part.bone.matrixWorld);
        positions.push(point.x, point.y, point.z);
        colors.push(paint.r * shade, paint.g * shade, paint.b * shade);
        bones.push(isTied ? parts.indexOf(tiedTo) : boneIndex, 0, 0, 0);
        weights.push(1, 0, 0, 0);
      }
    }
  });
  const skin = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3))
    .setAttribute('skinIndex', new Uint16BufferAttribute(bones, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(weights, 4));
  // Flat shading needs no normals, but a shadow's normal bias does.
  skin.computeVertexNormals();
  skin.computeBoundingBox();
  return skin;
}
