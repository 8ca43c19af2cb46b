import type { Command } from 'commander';
import { InputError, unknownName } from '../content/problems.ts';
import type { Campaign } from '../game/bot/campaign.ts';
import { loadEngine } from './load-engine.ts';
import type { GameSources } from './options.ts';
import { examples, wholeNumber, withEngineOptions } from './options.ts';
import { createProgressLine, formatCount, formatTable, printJson, printLines } from './terminal.ts';

interface Options extends GameSources {
  readonly seed: number;
  readonly until?: string;
  readonly json?: boolean;
}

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

async function campaign({ seed, until, json, ...sources }: Options): Promise<void> {
  // Loaded here, so that the other commands start without the game.
  const [{ createGame }, { playCampaign }] = await Promise.all([
    import('../game/game.ts'),
    import('../game/bot/campaign.ts'),
  ]);
  const game = createGame(await loadEngine(sources), sources.without);
  if (!game.activities.has('stages'))
    throw InputError.at('campaign', 'the config file leaves out the stages, which are what it plays');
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

export function addCampaignCommand(program: Command): void {
  const command = program
    .command('campaign')
    .description('have a bot play a new game, and report what each stage cost')
    .option('--seed <n>', 'the seed of the new save', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--until <stage>', 'stop after this stage')
    .option('--json', 'print the report as JSON');
  withEngineOptions(command)
    .addHelpText('after', examples('ninefold campaign', 'ninefold campaign --seed 7 --until 1-10 --json'))
    .action(campaign);
}
