import { type Command, Option } from 'commander';
import { InputError, unknownName } from '../content/problems.ts';
import { type Campaign, createCampaignGame, playCampaign } from '../game/bot/campaign.ts';
import type { Scope } from '../lab/questions.ts';
import { type CampaignOptions, campaignOptions, campaignQuestion } from './lab/campaign-options.ts';
import { withRunOptions } from './lab/options.ts';
import { type RunOptions, runQuestion } from './lab/run.ts';
import { loadEngine } from './load-engine.ts';
import type { GameSources } from './options.ts';
import { examples } from './options.ts';
import { createProgressLine, formatCount, formatTable, printJson, printLines } from './terminal.ts';

interface Options extends GameSources, RunOptions, CampaignOptions, Pick<Scope, 'set' | 'seed' | 'runs'> {
  readonly until?: string;
}

const ONLY_WITH_DAYS = ['runs', 'set', 'workers', 'csv', 'table', 'report'] as const;

function account({ stages, cleared, battles, defeats, days }: Campaign): string[] {
  const rows = stages.map((record) => [
    record.stage,
    formatCount(record.battles),
    formatCount(record.defeats),
    record.grade.toFixed(1),
    record.level.toFixed(1),
    String(record.day),
    record.cleared ? '' : 'gave up',
  ]);
  return [
    ...formatTable([['stage', 'battles', 'defeats', 'grade', 'level', 'day', ''], ...rows], 'lrrrrrl'),
    '',
    `Stages cleared: ${cleared}. Battles: ${formatCount(battles)}, of which not won: ${formatCount(defeats)}. Days: ${days}.`,
  ];
}

async function playStory({ seed = 1, until, json, ...sources }: Options): Promise<void> {
  const game = createCampaignGame(await loadEngine(sources), sources.without);
  if (until !== undefined && !game.stages.find(until)) {
    throw InputError.at(
      '--until',
      unknownName(
        'stage',
        until,
        game.stages.all.map(({ id }) => id),
      ),
    );
  }
  const progress = createProgressLine();
  const result = playCampaign(game, seed, {
    until,
    onStage: ({ stage }, { battles }) => progress.show(() => `stage ${stage}, ${formatCount(battles)} battles`),
  });
  progress.clear();
  if (json) printJson(result);
  else printLines(account(result));
}

function campaign(options: Options): Promise<void> {
  const { set, seed, runs } = options;
  const question = campaignQuestion({ set, seed, runs }, options);
  if (question) return runQuestion(question, options);
  const stray = ONLY_WITH_DAYS.find((name) => options[name] !== undefined);
  if (stray) throw InputError.at(`--${stray}`, 'it needs --days, such as --days 45');
  return playStory(options);
}

export function addCampaignCommand(program: Command): void {
  const command = program
    .command('campaign')
    .description('have a bot play a new game, and report what each stage cost, or with --days the whole economy')
    .addOption(new Option('--until <stage>', 'stop after this stage').conflicts('days'));
  for (const option of campaignOptions('play this many days, use every feature, and keep books'))
    command.addOption(option);
  withRunOptions(
    command,
    'with --days: how many seeds in a row to play (default: 1)',
    'the seed of the new save (default: 1)',
  )
    .addHelpText(
      'after',
      examples(
        'ninefold campaign --seed 7 --until 1-10 --json',
        'ninefold campaign --days 45 --report economy.html',
        'ninefold campaign --days 14 --player casual --runs 10',
      ),
    )
    .action(campaign);
}
