import {
  type AnimationAction,
  type AnimationClip,
  Box3,
  BufferGeometry,
  Group,
  type Material,
  type Mesh,
  MeshLambertMaterial,
  type MeshStandardMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { AnimationMixer } from 'three/src/animation/AnimationMixer.js';
import { unknownName } from '../../content/problems.ts';
import type { RecordOf } from '../../content/values.ts';
import { ANIMATIONS, type modelsTable } from '../../mods/presentation.ts';
import type { AnimationName, Figure } from '../contracts.ts';

type ModelRow = RecordOf<typeof modelsTable.columns>;

/** What a figure does as a whole where its file has no clip: how far it leans forward, and how high it hops. */
const PLAIN_MOTIONS: Readonly<Partial<Record<AnimationName, (progress: number) => [lean: number, hop: number]>>> = {
  run: (progress) => [0.2, 0.12 * Math.abs(Math.sin(progress * 2 * Math.PI))],
  windUp: (progress) => [-0.3 * progress, 0],
  attack: (progress) => [0.5 * Math.sin(progress * Math.PI), 0],
  hit: (progress) => [-0.35 * Math.sin(progress * Math.PI), 0],
  dodge: (progress) => [0, 0.4 * Math.sin(progress * Math.PI)],
  death: (progress) => [-1.5 * progress, 0],
  victory: (progress) => [0, 0.25 * Math.abs(Math.sin(progress * 2 * Math.PI))],
};

function meshesIn(root: Object3D): Mesh[] {
  return root.getObjectsByProperty('isMesh', true) as Mesh[];
}

/** The page has the shaders of this one material, which also makes the model match ours. */
function matte(source: Material, geometry: BufferGeometry): MeshLambertMaterial {
  const { color, map, vertexColors, transparent, opacity, alphaTest, side } = source as MeshStandardMaterial;
  const material = new MeshLambertMaterial({ map, vertexColors, transparent, opacity, alphaTest, side });
  material.color.copy(color);
  material.flatShading = !geometry.hasAttribute('normal');
  return material;
}

function figureOf({ scene, animations }: GLTF, row: ModelRow, bounds: Box3): Figure {
  const body = clone(scene);
  const materials = meshesIn(body).map((mesh) => {
    mesh.castShadow = true;
    mesh.frustumCulled = false;
    const material = matte(mesh.material as Material, mesh.geometry);
    mesh.material = material;
    return material;
  });
  const scale = row.height / (bounds.max.y - bounds.min.y);
  const centre = bounds.getCenter(new Vector3());
  const standing = new Group().add(body);
  standing.scale.setScalar(scale);
  standing.position.set(centre.x, bounds.min.y, centre.z).multiplyScalar(-scale);
  // A glTF model faces +z, and figures face +x.
  const leaning = new Group().add(standing);
  leaning.rotation.set(0, Math.PI / 2, 0, 'YXZ');
  const mixer = new AnimationMixer(body);
  const clipOf = (name: AnimationName): AnimationClip | undefined =>
    animations.find((clip) => clip.name.toLowerCase() === (row[name] ?? name).toLowerCase());
  let playing: AnimationAction | undefined;

  return {
    object: new Group().add(leaning),
    height: row.height,
    pose(animation, progress) {
      const own = clipOf(animation);
      [leaning.rotation.x, leaning.position.y] = (!own && PLAIN_MOTIONS[animation]?.(progress)) || [0, 0];
      const clip = own ?? clipOf('idle');
      const action = clip && mixer.clipAction(clip);
      if (action !== playing) mixer.stopAllAction();
      playing = action?.play();
      if (clip && playing) playing.time = own ? progress * clip.duration : 0;
      mixer.update(0);
    },
    flash(amount) {
      for (const material of materials) material.emissive.setScalar(amount);
    },
    weaponTip: (out) =>
      body.getObjectByName('tip')?.getWorldPosition(out) ?? leaning.localToWorld(out.set(0, row.height / 2, 0.3)),
    dispose() {
      for (const material of materials) material.dispose();
    },
  };
}

/** Resolves to a function that makes the model's figures. `warn` is told of each clip that the row names in vain. */
export async function loadModel(url: string, row: ModelRow, warn: (cause: string) => void): Promise<() => Figure> {
  const model = await new GLTFLoader().loadAsync(url).catch((error) => {
    // The loader reads as JSON whatever is not a binary model.
    throw error instanceof SyntaxError ? new Error('it is not a glTF model') : error;
  });
  // The loader has a copy of three.js to itself, whose ids would clash with those that the renderer knows.
  for (const mesh of meshesIn(model.scene)) mesh.geometry = new BufferGeometry().copy(mesh.geometry);
  // A clip finds a nameless node by its uuid, which a copy does not keep.
  model.scene.traverse((node) => {
    node.name ||= node.uuid;
  });
  const bounds = new Box3().setFromObject(model.scene);
  if (!(bounds.max.y > bounds.min.y)) throw new Error('it has no shape to draw');
  const clips = model.animations.map(({ name }) => name);
  for (const name of ANIMATIONS.flatMap((animation) => row[animation] ?? [])) {
    if (!clips.some((clip) => clip.toLowerCase() === name.toLowerCase())) warn(unknownName('clip', name, clips));
  }
  return () => figureOf(model, row, bounds);
}
