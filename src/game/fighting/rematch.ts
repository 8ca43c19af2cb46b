import { firstWave } from '../activities/facing.ts';
import type { Save } from '../state/save.ts';

/** For asking about the fight whose result is being shown: the save with that fight waiting again, from its first wave. */
export function facingAgain({ report, ...save }: Save): Save {
  // An activity's own heroes have moved on since.
  return report?.kind === 'battle' && !report.fight.heroes
    ? { ...save, fight: firstWave(report.fight.activity, report.fight.plan) }
    : save;
}
