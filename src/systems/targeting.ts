import { Hit } from '../combat/components.ts';
import { int32 } from '../ecs/bits.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

/** A hit that has no target yet goes to its source's usual one. The battle's mode says who that is. */
export const targeting = defineSystem({
  name: 'targeting',
  at: 'target',
  run(world) {
    const { target } = world.use(Hit);
    const { handed, usualTargetOfHit } = world;
    return (start, end) => {
      for (let index = int32(start); index < end; index++) {
        const hit = handed[index];
        target[hit] = usualTargetOfHit(hit);
      }
    };
  },
});
