import type { World } from '../../core-api.ts';
import { Battle, Health } from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import type { Condition } from './vocabulary.ts';

/** Returns a function that says whether a skill's condition holds for one of its targets. */
export function createConditionTest(
  world: World,
): (condition: Condition, threshold: number, owner: number, target: number) => boolean {
  const { hp, maxHp } = world.use(Health);
  const { round } = world.use(Battle);
  const { hasHarmful } = world.use(Statuses);
  const { battleOf, depthOf } = world;
  return (condition, threshold, owner, target) => {
    switch (condition) {
      case 'hpBelow':
        return hp[owner] * 100 <= maxHp[owner] * threshold;
      case 'hpAbove':
        return hp[owner] * 100 >= maxHp[owner] * threshold;
      case 'targetHpBelow':
        return hp[target] * 100 <= maxHp[target] * threshold;
      case 'targetHpAbove':
        return hp[target] * 100 >= maxHp[target] * threshold;
      case 'targetAfflicted':
        return hasHarmful(target);
      case 'fromRound':
        return round[battleOf(owner)] >= threshold;
      case 'inFront':
        return depthOf(owner) === 0;
      case 'inBack':
        return depthOf(owner) === 2;
    }
  };
}
