import { changesOf } from './changes.ts';
import type { CampaignAnswer } from './question.ts';

/** A lone campaign is at the top level, as it is without `--days`. Variants leave out their single campaigns. */
export function campaignJson(answer: CampaignAnswer): object {
  const { results, varied, isComparison, ...rest } = answer;
  const variants = results.map(({ campaigns: _, ...variant }) => variant);
  if (isComparison) return { ...rest, before: variants[0], after: variants[1], changes: changesOf(answer) };
  if (varied.length > 0) return { ...rest, varied, results: variants };
  if (results.length === 0) return rest;
  const [{ values: _, campaigns, ...means }] = results;
  return campaigns.length === 1
    ? { ...rest, ...campaigns[0], measures: means.measures }
    : { ...rest, ...means, campaigns };
}
