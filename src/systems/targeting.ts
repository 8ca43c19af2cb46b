import { Hit } from '../combat/components.ts';
import { EVERYONE } from '../combat/sides.ts';
import { int32 } from '../ecs/bits.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

/** A hit that has no target yet goes to its source's usual one. The battle's mode says who that is. */
export const targeting = defineSystem({
  name: 'targeting',
  at: 'target',
  run(world) {
    const { source, target } = world.use(Hit);
    const { handed, usualTarget } = world;
    return (start, end) => {
      for (let index = int32(start); index < end; index++) {
        const battle = handed[index];
        target[battle] = usualTarget(source[battle], EVERYONE);
      }
    };
  },
});
