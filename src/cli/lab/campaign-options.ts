import { Option } from 'commander';
import { InputError } from '../../content/problems.ts';
import { MOST_DAYS } from '../../lab/economy/measure-ids.ts';
import type { CampaignQuestion } from '../../lab/economy/question.ts';
import type { Scope } from '../../lab/questions.ts';
import { wholeNumber } from '../options.ts';

export type CampaignOptions = Partial<Pick<CampaignQuestion, 'days' | 'player' | 'without'>>;

export const campaignOptions = (days: string): Option[] => [
  new Option('--days <n>', days).argParser(wholeNumber(1, MOST_DAYS)),
  new Option('--player <kind>', 'with --days: casual, regular (the default), keen, or another row of players.csv'),
];

/** Nothing without `--days`. A campaign builds its own party and battles, so it refuses the options that name them. */
export function campaignQuestion(
  scope: Scope,
  { days, player, without }: CampaignOptions,
): CampaignQuestion | undefined {
  if (days === undefined) {
    if (player !== undefined) throw InputError.at('--player', 'it needs --days');
    return undefined;
  }
  const { set, seed, runs, ...subject } = scope;
  if (Object.values(subject).some((part) => part !== undefined))
    throw InputError.at(
      '--days',
      'the bot plays a new game, so it takes no battle file, stage, party, save, grade or level',
    );
  return { kind: 'campaign', days, player, without, set, seed, runs };
}
