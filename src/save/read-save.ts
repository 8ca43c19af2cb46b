import type { core } from 'zod/mini';
import { type Save, saveSchema } from '../game/state/save.ts';
import { inconsistencies } from './consistency.ts';
import { migrate } from './migrations.ts';
import { asRefusal, SaveRefusal } from './refusal.ts';

/** Listing every fault of a long list of junk would take seconds. */
const FIRST_FAULT_ONLY: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function causeOf(issue: core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return `expected ${issue.expected}`;
  if (issue.code === 'too_small') return `expected at least ${issue.minimum}`;
  if (issue.code === 'too_big') return `expected at most ${issue.maximum}`;
  if (issue.code === 'unrecognized_keys') return `unknown field ${issue.keys[0]}`;
  return issue.code.replaceAll('_', ' ');
}

/** Parsed JSON of any known version as a sound save of today's, or else a SaveRefusal. */
export function checkSave(json: unknown): Save {
  if (!isObject(json)) throw new SaveRefusal('damaged', 'expected an object');
  const { data: save, error } = saveSchema.safeParse(migrate(json), FIRST_FAULT_ONLY);
  if (!save) {
    const [issue] = error.issues;
    throw new SaveRefusal('damaged', `${issue.path.join('.') || 'save'}: ${causeOf(issue)}`);
  }
  const [fault] = inconsistencies(save);
  if (fault) throw new SaveRefusal('damaged', fault);
  return save;
}

/** The save in a text, or why there is none. */
export function readSave(text: string): Save | SaveRefusal {
  try {
    return checkSave(JSON.parse(text));
  } catch (error) {
    return asRefusal(error);
  }
}
