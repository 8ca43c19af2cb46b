import { parseHTML } from 'linkedom';
import type { Language } from '../../content/wording.ts';
import type { Answer, Provenance } from '../answers.ts';
import { reportIn } from './page.ts';

/** One page that needs no script and no request. A browser has a document of its own, and calls `reportIn`. */
export function renderReport(answer: Answer, provenance: Provenance, language: Language = 'en'): string {
  return reportIn(parseHTML('<!doctype html><html><body></body></html>').document, answer, provenance, language);
}
