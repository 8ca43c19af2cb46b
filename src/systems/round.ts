import { Battle, Board, UNDECIDED } from '../combat/components.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

/** Play stops when a side falls or both lines are used up. The first ends the battle, the second the round. */
export const round = defineSystem({
  name: 'round',
  at: 'settle',
  run(world) {
    const { outcome } = world.use(Battle);
    const { verdict } = world.use(Board);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const battle = handed[index];
        if (outcome[battle] === UNDECIDED) outcome[battle] = verdict[battle];
      }
    };
  },
});
