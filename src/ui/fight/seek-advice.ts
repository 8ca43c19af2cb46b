import type { Save } from '../../game/state/save.ts';
import type { Advice } from '../../lab/advice/after-defeat.ts';
import { LabWorkers } from '../lab/workers.ts';

let latest: { readonly battle: unknown; readonly advice: Promise<Advice | null> } | undefined;

/**
 * Advice on the fight that this save has just lost, worked out in a worker, or `null` if that failed. For a stage
 * it is asked for as the battle starts to play, and is the same promise when the result asks again.
 */
export function adviceAfter(save: Save): Promise<Advice | null> {
  const battle = save.report?.kind === 'battle' ? JSON.stringify(save.report.battle) : undefined;
  if (!latest || latest.battle !== battle) {
    const workers = new LabWorkers();
    const advice = workers
      .advise(save)
      .catch(() => null)
      .finally(() => workers.close());
    latest = { battle, advice };
  }
  return latest.advice;
}
