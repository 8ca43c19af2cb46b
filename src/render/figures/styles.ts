import type { Pose } from './clip.ts';
import { motionOf } from './motion.ts';

const ARMS_UP: Pose = { armR: { roll: -2.2 }, armL: { roll: 2.2 }, head: { pitch: -0.15 } };
const WEAPON_ALOFT: Pose = { armR: { pitch: -2.1, yaw: -1.9 }, weapon: { pitch: 2.4 }, armL: { roll: 0.7 } };
const LUNGE: Pose = { root: { z: 0.25 }, legR: { pitch: -0.6 }, legL: { pitch: 0.6 }, jaw: { tall: 0.4 } };

export const SWORD = motionOf({
  stance: {
    armR: { pitch: 0.15, roll: -0.7 },
    weapon: { pitch: -0.75, roll: 0.9 },
    armL: { pitch: -0.9, roll: 0.2 },
    shield: { pitch: 0.8 },
  },
  windUp: {
    body: { yaw: -0.45, pitch: -0.2 },
    head: { yaw: 0.45 },
    armR: { pitch: -2.8, roll: -0.7 },
    weapon: { pitch: 1.9 },
    armL: { pitch: -1.3 },
    shield: { pitch: 1.3 },
  },
  strike: {
    ...LUNGE,
    body: { yaw: 0.4, pitch: 0.35 },
    head: { yaw: -0.3, pitch: -0.2 },
    armR: { pitch: -1.2, roll: -0.2 },
    weapon: { pitch: 2.6 },
    armL: { roll: 0.6 },
    tail: { pitch: 0.5 },
  },
  cheer: WEAPON_ALOFT,
});

const AIM: Pose = {
  body: { yaw: -0.7 },
  head: { yaw: 0.8 },
  armL: { pitch: -1.5, yaw: 0.8, x: 0.08, z: 0.08 },
  weapon: { pitch: 1.45, y: -0.04, grow: 0.15 },
  legR: { pitch: 0.3 },
  legL: { pitch: -0.3 },
};

export const BOW = motionOf({
  stance: { armL: { pitch: -1.3, yaw: 0.25, z: 0.08 }, weapon: { pitch: 1.45 }, armR: { roll: -0.35 } },
  windUp: {
    ...AIM,
    root: { pitch: -0.08 },
    armR: { pitch: -1.6, yaw: 0.9 },
    string: { z: -0.28 },
    eyes: { tall: -0.3 },
  },
  strike: {
    ...AIM,
    root: { z: -0.1 },
    armR: { pitch: -1.3, yaw: -1.2 },
    string: { z: 0.04 },
    arrow: { z: 0.6, grow: -1 },
    tail: { pitch: 0.3 },
  },
  cheer: {
    armL: { pitch: -2.1, yaw: 0.7, x: 0.1, z: 0.1 },
    weapon: { pitch: 1.7 },
    armR: { roll: -2.2 },
    arrow: { grow: -1 },
  },
});

/** A staff is held on the far side, where it stands clear of the face. */
const STAFF_POSES = {
  stance: { armL: { pitch: -1.25, yaw: 0.45, z: 0.05 }, weapon: { pitch: 1.45 }, armR: { roll: -0.35 } },
  windUp: {
    body: { pitch: -0.15 },
    armL: { pitch: -2, yaw: 0.45, y: 0.08, z: 0.08 },
    weapon: { pitch: 2.3 },
    armR: { roll: -1.3 },
    tip: { grow: 0.7, yaw: 2 },
  },
  strike: {
    ...LUNGE,
    body: { pitch: 0.2, yaw: -0.4 },
    head: { yaw: 0.4, pitch: -0.1 },
    armL: { pitch: -1.6, yaw: 0.4 },
    weapon: { pitch: 2.35 },
    armR: { pitch: 0.7, roll: -0.5 },
    tail: { pitch: 0.5 },
  },
  cheer: { armL: { pitch: -2, yaw: 0.6, y: 0.08 }, weapon: { pitch: 2.2 }, armR: { roll: -2.2 }, tip: { grow: 0.4 } },
};

export const STAFF = motionOf(STAFF_POSES);
export const FLYING_STAFF = motionOf({ ...STAFF_POSES, gait: 'fly' });

export const SMASH = motionOf({
  stance: { armR: { roll: -0.22, pitch: -0.15 }, armL: { roll: 0.22, pitch: -0.3 } },
  windUp: {
    body: { pitch: -0.3 },
    armR: { pitch: -2.9, roll: -0.2 },
    armL: { pitch: -2.9, roll: 0.2 },
    jaw: { tall: 0.5 },
  },
  strike: {
    ...LUNGE,
    body: { pitch: 0.3 },
    head: { pitch: -0.3 },
    armR: { pitch: -1.5 },
    armL: { pitch: -1.5 },
  },
  cheer: ARMS_UP,
});

export const SHAMBLE = motionOf({
  stance: { armR: { pitch: -1.3 }, armL: { pitch: -1.55 }, head: { roll: 0.14 } },
  windUp: { body: { pitch: -0.3, yaw: -0.4 }, armR: { pitch: -2.8, roll: -0.6 }, armL: { pitch: -1.8 } },
  strike: { ...LUNGE, body: { pitch: 0.4, yaw: 0.4 }, armR: { pitch: -1.1 }, armL: { pitch: -0.4 } },
  cheer: ARMS_UP,
});

export const THROW = motionOf({
  stance: { armR: { roll: -0.3 }, armL: { roll: 0.3 } },
  windUp: { body: { pitch: -0.25, yaw: -0.5 }, armR: { pitch: -3.2, roll: -0.5 }, armL: { pitch: -0.9 } },
  strike: {
    ...LUNGE,
    body: { pitch: 0.35, yaw: 0.4 },
    armR: { pitch: -1.3 },
    armL: { pitch: 0.7 },
    weapon: { grow: -1 },
    jaw: { pitch: 0.4 },
  },
  cheer: ARMS_UP,
});

export const BRISTLE = motionOf({
  windUp: { body: { pitch: -0.3, grow: 0.12 }, armR: { pitch: -0.8 }, armL: { pitch: -0.8 } },
  strike: { body: { pitch: 0.35 }, armR: { pitch: 1.4 }, armL: { pitch: 1.4 }, jaw: { tall: 0.6 } },
  cheer: { body: { roll: 0.15 }, armR: { roll: 0.4 }, armL: { roll: -0.4 } },
  gait: 'hop',
});

const BOUNCE_POSES = {
  windUp: {
    root: { stretch: -0.25, z: -0.15, pitch: -0.15 },
    head: { pitch: -0.2 },
    armR: { roll: -1 },
    armL: { roll: 1 },
  },
  strike: { root: { stretch: 0.2, z: 0.35, y: 0.15, pitch: 0.45 }, jaw: { tall: 0.9 }, charm: { grow: 0.6, z: 0.25 } },
  cheer: ARMS_UP,
};

export const BOUNCE = motionOf({ ...BOUNCE_POSES, gait: 'hop', fall: 'melt' });
export const HEADBUTT = motionOf(BOUNCE_POSES);
export const FLICKER = motionOf({ ...BOUNCE_POSES, gait: 'fly', fall: 'melt' });

const BITE_POSES = {
  windUp: {
    root: { z: -0.18 },
    body: { pitch: -0.15 },
    neck: { pitch: -0.35 },
    head: { pitch: -0.25 },
    jaw: { pitch: 0.7 },
    tail: { pitch: 0.3 },
  },
  strike: {
    root: { z: 0.35 },
    body: { pitch: 0.15 },
    neck: { pitch: 0.5 },
    head: { yaw: 0.2, pitch: -0.25, z: 0.08 },
    jaw: { pitch: -0.1 },
    armR: { pitch: -0.9 },
    armL: { pitch: -0.9 },
    legR: { pitch: 0.5 },
    legL: { pitch: 0.5 },
  },
  cheer: {
    body: { pitch: -0.25 },
    head: { pitch: -0.55 },
    jaw: { pitch: 0.3 },
    armR: { pitch: -0.6 },
    armL: { pitch: -0.4 },
  },
};

export const BITE = motionOf({ ...BITE_POSES, fall: 'sideways' });
export const BURROW = motionOf({ ...BITE_POSES, gait: 'hop', fall: 'melt' });

export const BREATHE = motionOf({
  windUp: { ...BITE_POSES.windUp, jaw: {}, wingR: { roll: -0.5 }, wingL: { roll: 0.5 } },
  strike: {
    body: { pitch: 0.2 },
    neck: { pitch: 0.6 },
    head: { pitch: -0.55, yaw: 0.3 },
    jaw: { pitch: 0.75 },
    wingR: { roll: 0.6 },
    wingL: { roll: -0.6 },
  },
  cheer: BITE_POSES.cheer,
  gait: 'fly',
  fall: 'sideways',
});

export const STING = motionOf({
  windUp: { root: { z: -0.15 }, tail: { pitch: -0.5 }, armR: { yaw: -0.6 }, armL: { yaw: 0.6 } },
  strike: {
    root: { z: 0.3 },
    body: { pitch: 0.2 },
    tail: { pitch: 0.75, y: 0.2, z: 0.15 },
    armR: { yaw: 0.35 },
    armL: { yaw: -0.35 },
  },
  cheer: { armR: { pitch: -1 }, armL: { pitch: -1 }, body: { pitch: -0.2 } },
  fall: 'sideways',
});

export const RATTLE = motionOf({
  windUp: { root: { pitch: -0.1 } },
  strike: { root: { pitch: 0.15 } },
  cheer: {},
  gait: 'still',
  fall: 'melt',
});
