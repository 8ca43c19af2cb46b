import { codexKey } from '../../game/heroes/heroes.ts';
import type { Report, Save } from '../../game/index.ts';
import type { Action } from '../../game/state/action.ts';

const codexBefore = new WeakMap<Report, Save['codex']>();

/** The same action, remembering the codex as it was, since the heroes that it brings are entered there at once. */
export function discovering<Arguments extends unknown[]>(action: Action<Arguments>): Action<Arguments> {
  return (game, save, ...rest) => {
    const after = action(game, save, ...rest);
    if (after.report) codexBefore.set(after.report, save.codex);
    return after;
  };
}

/** The first of a report's heroes of each kind that the codex lacked. After a reload, that is no longer known. */
export function discoveriesIn(save: Save, report: Report): Set<string> {
  const before = codexBefore.get(report);
  if (!before) return new Set();
  const firsts = new Map<string, string>();
  for (const id of report.gains.heroes) {
    const key = codexKey(save.heroes[id]);
    if (!Object.hasOwn(before, key) && !firsts.has(key)) firsts.set(key, id);
  }
  return new Set(firsts.values());
}
