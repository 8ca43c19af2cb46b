import { Bone, Color, type Euler, Group, MeshLambertMaterial, Skeleton, SkinnedMesh, type Vector3 } from 'three';
import type { AnimationName, Figure, Look } from '../contracts.ts';
import { offsetOf, POSE_LENGTH, sample } from './clip.ts';
import { slime } from './models/forest.ts';
import { isDistant, MODELS, type ModelName } from './models/index.ts';
import { Part } from './part.ts';
import { skinOf } from './skin.ts';
import { DISTINCTIONS } from './variants.ts';
import { partAwaited, wardrobe } from './wardrobe.ts';

interface Joint {
  readonly bone: Bone;
  readonly offset: number;
  readonly restPosition: Vector3;
  readonly restRotation: Euler;
}

/** A scale of zero would make a bone's matrix singular. */
const SMALLEST_SCALE = 0.001;
/** No variant grows past this, so that its plate stays on the screen. */
const TALLEST = 3.1;
/** Hovering pieces are brighter than any paint, so that they seem to glow. */
const GLOW = 2;

const values = new Float32Array(POSE_LENGTH);

function withDescendants(part: Part): Part[] {
  return [part, ...part.children.flatMap(withDescendants)];
}

function jointOf({ bone, name }: Part): Joint {
  return { bone, offset: offsetOf(name), restPosition: bone.position.clone(), restRotation: bone.rotation.clone() };
}

/** Reads the channels in the order in which clips store them. */
function moveJoint({ bone, offset, restPosition: at, restRotation: turn }: Joint): void {
  bone.position.set(at.x + values[offset], at.y + values[offset + 1], at.z + values[offset + 2]);
  bone.rotation.set(turn.x + values[offset + 3], turn.y + values[offset + 4], turn.z + values[offset + 5]);
  const stretch = values[offset + 6];
  const tall = values[offset + 7];
  const size = Math.max(1 + values[offset + 8], SMALLEST_SCALE);
  const girth = size * (1 - stretch / 2);
  bone.scale.set(girth, size * (1 + stretch + tall), girth);
}

function sculptFigure(look: Look): Figure {
  const root = new Part('root');
  const sculpt = (Object.hasOwn(MODELS, look.model) && MODELS[look.model as ModelName]) || slime;
  const motion = sculpt(root, look);
  const body = withDescendants(root);
  const joints = body.map(jointOf);
  const distinction = look.variant && DISTINCTIONS[look.variant];
  const hovering = distinction?.adorn(body) ?? [];
  const parts = [...body, ...hovering.map(({ part }) => part)];
  const tip = (parts.find(({ name }) => name === 'tip') ?? root).bone;

  // Models are sculpted facing +z, and figures face +x.
  const facing = new Bone().add(root.bone, ...hovering.map(({ part }) => part.bone));
  facing.rotation.y = Math.PI / 2;
  facing.updateMatrixWorld(true);

  const geometry = skinOf(parts, (color, part) => {
    const paint = new Color(color);
    if (!body.includes(part)) return paint.multiplyScalar(GLOW);
    return part.name === 'eyes' || part.name === 'jaw' ? paint : (distinction?.dye?.(paint) ?? paint);
  });
  const height = geometry.boundingBox?.max.y ?? 0;
  const scale = Math.max(1, Math.min(distinction?.scale ?? 1, TALLEST / height));
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const skeleton = new Skeleton(parts.map(({ bone }) => bone));
  const mesh = new SkinnedMesh(geometry, material).add(facing);
  mesh.bind(skeleton);
  mesh.scale.setScalar(scale);
  mesh.castShadow = true;
  mesh.frustumCulled = false;

  const figure: Figure = {
    object: new Group().add(mesh),
    height: height * scale,
    pose(animation, progress) {
      sample(motion[animation], progress, values);
      joints.forEach(moveJoint);
      for (const { move } of hovering) move(progress * Math.PI * 2);
    },
    flash(amount) {
      material.color.setScalar(1 - amount);
      material.emissive.setScalar(amount);
    },
    weaponTip: (out) => tip.getWorldPosition(out),
    dispose() {
      geometry.dispose();
      material.dispose();
      skeleton.dispose();
    },
  };
  figure.pose('idle', 0);
  return figure;
}

function figureOf(look: Look): Figure {
  return (look.fromFile !== undefined && wardrobe.models?.figureOf(look.fromFile)) || sculptFigure(look);
}

/** A figure that is drawn before its body, its emblem or its file has arrived changes as soon as that does. */
export function createFigure(look: Look): Figure {
  let worn = figureOf(look);
  const awaited = partAwaited(look);
  if (!awaited) return worn;
  // Nothing is better than a slime in a dragon's place.
  if (isDistant(look.model)) for (const part of worn.object.children) part.visible = false;

  let lastPose: [AnimationName, number] | undefined = ['idle', 0];
  const { object } = worn;
  const figure = {
    object,
    height: worn.height,
    pose(...pose: [AnimationName, number]) {
      lastPose = pose;
      worn.pose(...pose);
    },
    flash: (amount: number) => worn.flash(amount),
    weaponTip: (out: Vector3) => worn.weaponTip(out),
    dispose() {
      lastPose = undefined;
      worn.dispose();
    },
  };
  function dress(): void {
    if (!lastPose) return;
    worn.dispose();
    worn = figureOf(look);
    worn.pose(...lastPose);
    figure.height = worn.height;
    object.clear().add(...worn.object.children);
  }
  awaited.then(dress, console.warn);
  return figure;
}
