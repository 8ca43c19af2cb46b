import type { Challenge, Save } from '../state/save.ts';

export function face(draft: Save, challenge: Challenge): void {
  delete draft.report;
  draft.fight = { kind: 'challenge', challenge, wave: 0, isScouted: false };
}
