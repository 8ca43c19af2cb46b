import { Health, Hit } from '../combat/components.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

/** A unit with no HP left dies. A system that runs before this one can save it by healing it. */
export const death = defineSystem({
  name: 'death',
  at: 'lethal',
  run(world) {
    const { target } = world.use(Hit);
    const { hp } = world.use(Health);
    const { handed, kill } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = target[handed[index]];
        if (hp[unit] <= 0) kill(unit);
      }
    };
  },
});
