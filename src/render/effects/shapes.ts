import { BufferGeometry, CircleGeometry, CylinderGeometry, Float32BufferAttribute, RingGeometry, Vector3 } from 'three';
import { Model, type SHAPES } from '../diorama/model.ts';

/** Makes a geometry white, with the opacity that `alphaAt` gives each corner. */
function faded(geometry: BufferGeometry, alphaAt: (corner: Vector3) => number): BufferGeometry {
  const { position } = geometry.attributes;
  const colors: number[] = [];
  for (let index = 0; index < position.count; index++) {
    colors.push(1, 1, 1, alphaAt(new Vector3().fromBufferAttribute(position, index)));
  }
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 4));
}

export function solid(shape: keyof typeof SHAPES): BufferGeometry {
  return new Model().add(shape, '#ffffff', [0, 0, 0], [1, 1, 1]).geometry();
}

export function softDisc(): BufferGeometry {
  return faded(new RingGeometry(0, 0.5, 16, 5), (corner) => 0.5 + 0.5 * Math.cos(corner.length() * 2 * Math.PI));
}

export function disc(): BufferGeometry {
  return new CircleGeometry(0.5, 16);
}

export function star(points: number, waist: number): BufferGeometry {
  const geometry = new CircleGeometry(0.5, points * 2);
  const { position } = geometry.attributes;
  for (let index = 2; index < position.count; index += 2) {
    position.setXY(index, position.getX(index) * waist, position.getY(index) * waist);
  }
  return geometry;
}

/** A needle from 0.55 to 1 along +x, which flies outwards as it grows. */
export function ray(): BufferGeometry {
  const corners = [new Vector3(0.55, 0), new Vector3(0.85, -0.5), new Vector3(1, 0), new Vector3(0.85, 0.5)];
  return new BufferGeometry().setFromPoints(corners).setIndex([0, 1, 2, 0, 2, 3]);
}

/** A ring with a hard outer edge that fades inwards. */
export function shockwave(): BufferGeometry {
  return faded(new RingGeometry(0.4, 0.5, 40, 2), (corner) => (corner.length() > 0.42 ? 1 : 0));
}

/** An arc that bulges towards +y and tapers to both tips. */
export function crescent(): BufferGeometry {
  const geometry = new RingGeometry(0.25, 0.5, 18, 1, 0, Math.PI);
  const { position } = geometry.attributes;
  for (let index = 0; index < position.count / 2; index++) {
    position.setXY(index, position.getX(index) * 2, position.getY(index) * 1.25);
  }
  return geometry.translate(0, -0.35, 0);
}

/** An open tube that stands on its origin and fades towards its top. */
export function beam(): BufferGeometry {
  return faded(new CylinderGeometry(0.5, 0.5, 1, 20, 1, true).translate(0, 0.5, 0), (corner) => 1 - corner.y);
}

/** Its point is at the origin, and it flies along +x. */
export function arrow(): BufferGeometry {
  const alongX: [number, number, number] = [0, 0, -Math.PI / 2];
  const model = new Model();
  model.add('post', '#9a6234', [-0.52, 0, 0], [0.055, 0.8, 0.055], alongX);
  model.add('spike', '#f2f6ff', [-0.12, 0, 0], [0.19, 0.26, 0.19], alongX);
  for (const roll of [0, Math.PI / 2]) {
    model.add('gem', '#ff5a48', [-0.8, 0, 0], [0.34, 0.28, 0.03], [roll, 0, 0]);
    model.add('gem', '#ffffff', [-0.9, 0, 0], [0.2, 0.25, 0.035], [roll, 0, 0]);
  }
  return model.geometry();
}

/** Half of a trap: an upright arch, hinged along x, whose teeth point along +z. */
export function jaw(): BufferGeometry {
  const model = new Model().add('arch', '#6b7386', [0, 0, 0], [1, 1, 1.3]);
  for (let tooth = 1; tooth < 8; tooth++) {
    const angle = (tooth / 8) * Math.PI;
    model.add(
      'spike',
      '#ffffff',
      [Math.cos(angle) / 2, Math.sin(angle) / 2, 0.13],
      [0.14, 0.22, 0.14],
      [Math.PI / 2, 0, 0],
    );
  }
  return model.geometry();
}
