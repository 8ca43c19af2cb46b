import { partyLimit, sideRule } from '../../combat/party-limits.ts';
import type { Problem } from '../../content/problems.ts';
import type { Engine } from '../../sim/engine.ts';
import { overriddenElements } from './overridden-elements.ts';
import { wavesTable } from './stage-tables.ts';

function wavesOverLimit({ content, rules }: Engine): Problem[] {
  if (sideRule(rules, 'enemies') === 0) return [];
  const limit = partyLimit(rules, 'enemies');
  const over = content.rows(wavesTable).filter(({ enemies }) => enemies.length > limit);
  if (over.length === 0) return [];
  const cause = `it limits battle files and the arena's rivals, but a wave is fought as it is written; waves with more than ${limit} enemies: ${over.length}, such as ${over[0].id}`;
  return [{ place: 'rules.csv, maxEnemies', file: 'rules.csv', cause, isWarning: true }];
}

/** Warnings of edits that do less in the game than their writer would expect. */
export function idleEdits(edited: Engine, bundled: Engine): Problem[] {
  return [...overriddenElements(edited.content, bundled.content), ...wavesOverLimit(edited)];
}
