import { Turn } from '../combat/components.ts';
import { lowestBit } from '../ecs/bits.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

/** Slots alternate between the two lines, heroes first, so the lowest one still waiting is next. */
export const turnOrder = defineSystem({
  name: 'turn-order',
  at: 'turn',
  run(world) {
    const { waiting } = world.use(Turn);
    const { handed, startTurn } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const battle = handed[index];
        startTurn(battle, lowestBit(waiting[battle]));
      }
    };
  },
});
