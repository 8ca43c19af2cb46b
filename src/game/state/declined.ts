import type { Save } from './save.ts';

const MOST_REMEMBERED = 200;

export function noteDeclined(draft: Save, key: string): void {
  if (!draft.declined.includes(key)) draft.declined = [...draft.declined, key].slice(-MOST_REMEMBERED);
}
