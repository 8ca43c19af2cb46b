import { Battle, DEFEAT, DRAW, ROUND_LIMIT_RULES, Rules } from '../combat/components.ts';
import { defineSystem } from '../ecs/mods/mod.ts';

const ENDS_IN_DRAW = ROUND_LIMIT_RULES.indexOf('draw');
const ENDS_IN_DEFEAT = ROUND_LIMIT_RULES.indexOf('defeat');

/** When a round ends with both sides standing, the round limit ends the battle or raises the stakes. */
export const penalty = defineSystem({
  name: 'penalty',
  at: 'limit',
  run(world) {
    const { round, overtime, outcome } = world.use(Battle);
    const { roundLimit, atRoundLimit, overtimePercent, maxRounds } = world.use(Rules);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const battle = handed[index];
        if (round[battle] < roundLimit[battle]) continue;
        if (atRoundLimit[battle] === ENDS_IN_DEFEAT) outcome[battle] = DEFEAT;
        else if (atRoundLimit[battle] === ENDS_IN_DRAW || round[battle] >= maxRounds[battle]) outcome[battle] = DRAW;
        else overtime[battle] = 100 + (round[battle] + 1 - roundLimit[battle]) * overtimePercent[battle];
      }
    };
  },
});
