import type { AnimationName } from '../contracts.ts';
import { type Clip, key, type Pose } from './clip.ts';

export type Motion = Readonly<Record<AnimationName, Clip>>;

/** The few poses that set a fighter apart. All eight animations are made from them. */
export interface Style {
  readonly stance?: Pose;
  readonly windUp: Pose;
  readonly strike: Pose;
  readonly cheer: Pose;
  readonly gait?: 'walk' | 'hop' | 'fly' | 'still';
  readonly fall?: 'backward' | 'sideways' | 'melt';
}

const BLINK: Pose = { eyes: { tall: -0.85 } };
const CROUCH: Pose = { root: { stretch: -0.16 } };
const WINGS_UP: Pose = { wingR: { roll: -0.35, yaw: -0.2 }, wingL: { roll: 0.35, yaw: 0.2 } };
const WINGS_DOWN: Pose = { wingR: { roll: 0.4 }, wingL: { roll: -0.4 } };
const HOVER: Pose = { root: { y: 0.09 } };
const BREATH: Pose = {
  root: { stretch: -0.035 },
  neck: { pitch: 0.05 },
  head: { pitch: 0.04, roll: 0.03 },
  jaw: { pitch: 0.08 },
  armR: { roll: -0.07 },
  armL: { roll: 0.07 },
  tail: { yaw: 0.18, pitch: 0.08 },
  charm: { y: 0.05, yaw: 0.5 },
};
const FLINCH: Pose = {
  root: { z: -0.18, pitch: -0.22, stretch: -0.12 },
  neck: { pitch: -0.2 },
  head: { pitch: -0.25 },
  jaw: { pitch: 0.4, tall: 0.3 },
  armR: { roll: -0.6 },
  armL: { roll: 0.6 },
};
const LEAP_BACK: Pose = {
  root: { z: -0.5, y: 0.22, pitch: -0.25, stretch: 0.08 },
  legR: { pitch: -0.7 },
  legL: { pitch: -0.3 },
  tail: { pitch: -0.2 },
};
const FALLEN: Readonly<Record<NonNullable<Style['fall']>, Pose>> = {
  backward: {
    root: { pitch: -1.45, y: 0.2, z: 0.3 },
    head: { yaw: -0.3, pitch: 0.15 },
    tail: { pitch: -0.4 },
    armR: { roll: -1.2 },
    armL: { roll: 1.2 },
    legR: { roll: -0.3, pitch: -0.3 },
    legL: { roll: 0.3 },
  },
  sideways: {
    root: { roll: -1.5, y: 0.28, x: -0.4 },
    jaw: { pitch: 0.4 },
    legR: { pitch: 0.4 },
    legL: { pitch: -0.4 },
  },
  melt: { root: { stretch: -0.82, grow: -0.3 }, neck: { pitch: 0.5 } },
};

function stride(foot: number): Pose {
  return {
    root: { y: 0.11, stretch: 0.05 },
    body: { yaw: 0.14 * foot },
    legR: { pitch: -0.95 * foot },
    legL: { pitch: 0.95 * foot },
    armR: { pitch: 0.5 * foot },
    armL: { pitch: -0.5 * foot },
    tail: { yaw: 0.2 * foot },
  };
}

function runOf({ stance = {}, gait = 'walk' }: Style): Clip {
  const lean: Pose = { root: { pitch: 0.18 }, head: { pitch: -0.12 }, tail: { pitch: 0.4 } };
  if (gait === 'walk') {
    const footfall: Pose = { root: { stretch: -0.06 } };
    const steps = [footfall, stride(1), footfall, stride(-1), footfall];
    return steps.map((step, index) => key(index / 4, stance, lean, step));
  }
  if (gait === 'fly') {
    return [key(0, stance, lean, WINGS_UP), key(0.5, stance, lean, WINGS_DOWN, HOVER), key(1, stance, lean, WINGS_UP)];
  }
  const airborne: Pose = { root: { y: 0.3, stretch: 0.16 }, neck: { pitch: 0.2 } };
  return [key(0, stance, CROUCH), key(0.5, stance, lean, airborne), key(1, stance, CROUCH)];
}

function idleOf({ stance = {}, gait }: Style): Clip {
  if (gait === 'still') return [key(0), key(0.5, { charm: { grow: 0.6, yaw: 1 } }), key(1)];
  const exhaled = gait === 'fly' ? [stance, BREATH, WINGS_DOWN, HOVER] : [stance, BREATH, WINGS_UP];
  return [key(0, stance), key(0.45, ...exhaled), key(0.9, stance), key(0.95, stance, BLINK), key(1, stance)];
}

export function motionOf(style: Style): Motion {
  const { stance = {}, windUp, strike, cheer, fall = 'backward' } = style;
  const coiled: Pose = { root: { stretch: -0.08 } };
  const jump: Pose = {
    root: { y: 0.32, stretch: 0.12, yaw: -0.35 },
    jaw: { pitch: 0.3, tall: 0.3 },
    legR: { pitch: 0.5 },
  };
  return {
    idle: idleOf(style),
    run: runOf(style),
    windUp: [key(0, stance), key(0.75, windUp), key(1, windUp, coiled)],
    attack: [key(0, windUp, coiled), key(0.28, strike, { root: { stretch: 0.06 } }), key(0.58, strike), key(1, stance)],
    hit: [
      key(0, stance),
      key(0.18, stance, FLINCH, BLINK, WINGS_UP),
      key(0.65, stance, BLINK, { root: { pitch: 0.07, stretch: 0.05 } }),
      key(1, stance),
    ],
    dodge: [
      key(0, stance),
      key(0.12, stance, CROUCH),
      key(0.42, stance, LEAP_BACK, WINGS_DOWN),
      key(0.7, stance, CROUCH, { root: { z: -0.4 } }),
      key(1, stance),
    ],
    death: [
      key(0, stance),
      key(0.25, stance, FLINCH, BLINK, { root: { y: 0.15, stretch: 0.24 } }),
      key(0.65, FALLEN[fall], BLINK),
      key(0.8, FALLEN[fall], BLINK, { root: { y: 0.08 } }),
      key(1, FALLEN[fall], BLINK),
    ],
    victory: [
      key(0, cheer, CROUCH, WINGS_UP),
      key(0.45, cheer, jump, WINGS_DOWN),
      key(0.8, cheer, BLINK),
      key(1, cheer, CROUCH, WINGS_UP),
    ],
  };
}
