import type { Answer } from './answers.ts';
import { campaignJson } from './economy/json.ts';
import type { Subject } from './scenarios.ts';

/** Whoever asked has the battle file or the save already. */
function withoutFile<T extends object>(result: T): object {
  const { subject } = result as { subject?: Subject };
  if (subject?.kind === 'battle') return { ...result, subject: { kind: subject.kind, name: subject.name } };
  return subject?.player ? { ...result, subject: { ...subject, player: { hash: subject.player.hash } } } : result;
}

/** An answer as it is printed. A lone result's fields are at the top level, in place of `results`. */
export function jsonOf(answer: Answer): object {
  if (answer.kind === 'campaign') return campaignJson(answer);
  const { results: all, ...rest } = answer;
  const results = all.map(withoutFile);
  if (answer.kind === 'expedition') return { ...rest, cards: results };
  if (answer.kind === 'matrix') return { ...rest, results, matchUps: answer.matchUps.map(withoutFile) };
  return results.length === 1 && answer.kind !== 'verify' ? { ...rest, ...results[0] } : { ...rest, results };
}
