const JOINTS = [
  'root',
  'body',
  'neck',
  'head',
  'eyes',
  'jaw',
  'armR',
  'armL',
  'legR',
  'legL',
  'wingR',
  'wingL',
  'tail',
  'weapon',
  'shield',
  'string',
  'arrow',
  'charm',
  'tip',
] as const;
export type JointName = (typeof JOINTS)[number];

/**
 * How a joint departs from rest. Positive `pitch` tips its top forward, so a hanging arm rises with a negative one.
 * `stretch` keeps the volume, `tall` scales the height alone, and `grow` scales everything.
 */
const CHANNELS = ['x', 'y', 'z', 'pitch', 'yaw', 'roll', 'stretch', 'tall', 'grow'] as const;
type Channel = (typeof CHANNELS)[number];

export type Pose = { readonly [Joint in JointName]?: { readonly [Name in Channel]?: number } };

export interface Keyframe {
  readonly at: number;
  readonly values: Float32Array;
}

export type Clip = readonly Keyframe[];

export const POSE_LENGTH = JOINTS.length * CHANNELS.length;

export function offsetOf(joint: JointName): number {
  return JOINTS.indexOf(joint) * CHANNELS.length;
}

/** The sum of several poses, at one moment of a clip. */
export function key(at: number, ...poses: readonly Pose[]): Keyframe {
  const values = new Float32Array(POSE_LENGTH);
  for (const pose of poses) {
    for (const joint of JOINTS) {
      CHANNELS.forEach((channel, index) => {
        values[offsetOf(joint) + index] += pose[joint]?.[channel] ?? 0;
      });
    }
  }
  return { at, values };
}

export function sample(clip: Clip, progress: number, out: Float32Array): void {
  let next = 1;
  while (next < clip.length - 1 && clip[next].at < progress) next++;
  const from = clip[next - 1];
  const to = clip[next];
  const share = Math.min(1, Math.max(0, (progress - from.at) / (to.at - from.at)));
  const eased = share * share * (3 - 2 * share);
  for (let index = 0; index < POSE_LENGTH; index++) {
    out[index] = from.values[index] * (1 - eased) + to.values[index] * eased;
  }
}
