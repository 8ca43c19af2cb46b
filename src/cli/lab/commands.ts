import { type Command, Option } from 'commander';
import { InputError } from '../../content/problems.ts';
import { BOTS } from '../../expedition/run.ts';
import { MOST_EXPLAINED } from '../../lab/questions/sim.ts';
import type { Axis, ExpeditionQuestion, Level, Question, Scope, Settings } from '../../lab/questions.ts';
import { createMerger } from '../../lab/shards/shards.ts';
import { nameOfInput, readBattleFile, readJsonFile } from '../input.ts';
import { examples, wholeNumber } from '../options.ts';
import { expandPattern } from '../windows-shells.ts';
import { type CampaignOptions, campaignOptions, campaignQuestion } from './campaign-options.ts';
import { addRerun } from './experiments.ts';
import {
  axis,
  percent,
  repeated,
  setting,
  shardOption,
  withOutputOptions,
  withRunOptions,
  withSubjectOptions,
} from './options.ts';
import { type OutputOptions, printAnswer } from './output.ts';
import { playerIn } from './player.ts';
import { type RunOptions, runQuestion } from './run.ts';

interface Options extends RunOptions, CampaignOptions, Pick<Scope, 'stage' | 'set' | 'seed' | 'runs' | 'rested'> {
  readonly save?: string;
  readonly explain?: number;
  /** Only a matrix takes more than one. */
  readonly party?: readonly string[];
  readonly grade?: readonly number[];
  readonly level?: readonly Level[];
  readonly margin?: number;
  readonly roster?: true | string;
  readonly vary?: readonly Axis[];
  readonly worth?: boolean;
  readonly target: number;
  readonly tolerance?: number;
  readonly newSet?: Settings;
}

const ABOUT_DAYS =
  'ask about the whole game instead: the bot plays this many days, on 6 seeds unless --runs says otherwise';
const LARGEST_SHARD_BYTES = 16 * 2 ** 20;
const PARTY =
  'a party code, or heroes as class[:palette][@cell][+level=8][+gear=item]… with commas between; the first leads (default: the save’s party, or the starters)';

/** Also returns the options, with any party code written out. */
async function scopeOf(file: string | undefined, options: Options): Promise<[Scope, Options]> {
  const { stage, grade, level, set, seed, runs, rested } = options;
  const { save, parties } = await playerIn(options);
  const battle = file === undefined ? undefined : { name: nameOfInput(file), file: await readBattleFile(file) };
  const scope = { battle, stage, save, rested, party: parties?.at(-1), grades: grade, levels: level, set, seed, runs };
  return [scope, { ...options, party: parties }];
}

/** A command that asks about a battle file or stages. */
function addQuestion(
  program: Command,
  help: { name: string; about: string; runs: string; party?: string; examples: readonly string[] },
  questionOf: (scope: Scope, options: Options) => Question,
  ...own: Option[]
): void {
  const command = withSubjectOptions(program.command(help.name).description(help.about));
  command.option('--party <heroes>', help.party ?? PARTY, repeated);
  for (const option of own) command.addOption(option);
  withRunOptions(command, help.runs)
    .addHelpText('after', examples(...help.examples.map((example) => `ninefold ${help.name} ${example}`)))
    .action(async (file: string | undefined, options: Options) => {
      await runQuestion(questionOf(...(await scopeOf(file, options))), options);
    });
}

function addSim(program: Command): void {
  addQuestion(
    program,
    {
      name: 'sim',
      about: 'say how often a battle or stage is won',
      runs: 'runs to fight (default: 10,000, or 1,000 for each of several stages; a twentieth in Slingshot)',
      examples: [
        'examples/full-depth.json --margin 0.5',
        '--stage 1-5 --level 3',
        '--stage all --grade 1,2 --level 1,max',
        '--save backup.txt --stage dungeons:vault-2',
      ],
    },
    (scope, { margin, explain }) => ({ kind: 'sim', ...scope, margin, explain }),
    new Option('--margin <percent>', 'go on until the rates are known to this many points either way')
      .argParser(percent)
      .conflicts('runs'),
    new Option(
      '--explain <n>',
      'how many of the first runs to explain (default: 500, or 50 for each of several stages)',
    ).argParser(wholeNumber(0, MOST_EXPLAINED)),
    new Option('--replays <dir>', 'write replays of a typical, the best and the worst run to this folder'),
    shardOption(),
  );
}

function addSolve(program: Command): void {
  addQuestion(
    program,
    {
      name: 'solve',
      about: 'find where the heroes should stand',
      runs: 'runs behind each rate shown; the search grows with it (default: 1,000)',
      examples: ['examples/full-depth.json', '--stage 1-5 --roster warrior,paladin,archer,mage,priest'],
    },
    (scope, { roster }) => {
      if (typeof roster !== 'string') return { kind: 'solve', ...scope, roster };
      if (scope.party !== undefined) throw InputError.at('--roster', 'list the heroes here or in --party, not both');
      return { kind: 'solve', ...scope, party: roster, roster: true };
    },
    new Option(
      '--roster [heroes]',
      'also choose the party, from these heroes or from all that the file lists, or from a save’s party and the best of its bench',
    ),
  );
}

function addSweep(program: Command): void {
  addQuestion(
    program,
    {
      name: 'sweep',
      about: 'show how the win rate follows one or two values, or what a point of each stat is worth',
      runs: 'runs for each point (default: 2,000, or 100 in Slingshot)',
      examples: ['--stage 1-5 --level 3 --vary elementPercent=0..60:10', 'examples/full-depth.json'],
    },
    (scope, { vary = [], worth, ...options }) => {
      const campaign = campaignQuestion(scope, options);
      if (!campaign) return { kind: 'sweep', ...scope, vary, worth };
      if (vary.length === 0 || worth || options.shard)
        throw InputError.at('--days', 'it needs --vary, and takes neither --worth nor --shard');
      return { ...campaign, vary };
    },
    ...campaignOptions(ABOUT_DAYS),
    new Option('--vary <key=values>', 'a key as for --set, and from..to[:step] or a list (up to twice)').argParser(
      axis,
    ),
    new Option('--worth', 'measure the worth of a point of each stat, as it does without --vary'),
    shardOption(),
  );
}

function addTune(program: Command): void {
  addQuestion(
    program,
    {
      name: 'tune',
      about: 'find the value that gives a win rate',
      runs: 'runs for each value tried (default: 2,000, or 100 in Slingshot)',
      examples: ['--stage 1-5 --vary stages.1-5.strength=30..200 --target 60'],
    },
    (scope, { vary = [], target }) => {
      if (vary.length > 1) throw InputError.at('--vary', 'tune moves one value; give the others with --set');
      return { kind: 'tune', ...scope, vary: vary[0], target };
    },
    new Option('--vary <key=range>', 'a key as for --set, and from..to[:step]').argParser(axis).makeOptionMandatory(),
    new Option('--target <percent>', 'the win rate wanted').argParser(percent).default(60),
    new Option('--write', 'put the value that is found into its table in the --data folder'),
  );
}

function addMatrix(program: Command): void {
  addQuestion(
    program,
    {
      name: 'matrix',
      about: 'rank classes, elements and skills, and set parties against each other or against a stage',
      runs: 'random draws, and runs for each match-up (default: 2,000, shared between stages)',
      party: 'a party for the match-ups, as class[:palette][@cell] with commas between (repeatable)',
      examples: ['--grade 2 --level max', '--party warrior,mage --party paladin,archer', '--stage 1-5'],
    },
    (scope, { party, tolerance }) => ({ kind: 'matrix', ...scope, party: undefined, parties: party, tolerance }),
    new Option('--tolerance <points>', 'how far from the mean an outlier is (default: 8)').argParser(percent),
    shardOption(),
  );
}

function addCompare(program: Command): void {
  addQuestion(
    program,
    {
      name: 'compare',
      about: 'say which win rates an edit really changed',
      runs: 'runs on each side (default: 10,000, or 2,000 for each of several stages; a twentieth in Slingshot)',
      examples: ['--stage all --new-data my-tables', 'examples/full-depth.json --new-set elementPercent=50'],
    },
    (scope, { newData, newMod, newSet, ...options }) => {
      if (newData === undefined && !newMod && !newSet)
        throw InputError.at('', 'say what changed, with --new-data, --new-mod or --new-set');
      const campaign = campaignQuestion(scope, options);
      return campaign ? { ...campaign, newSet: newSet ?? {} } : { kind: 'compare', ...scope, newSet };
    },
    ...campaignOptions(ABOUT_DAYS),
    new Option('--new-data <dir>', 'the tables after the edit, in place of those of --data'),
    new Option('--new-mod <file>', 'the mods after the edit, in place of --mod (repeatable)').argParser(repeated),
    new Option('--new-set <key=value>', 'as --set, but only after the edit (repeatable)').argParser(setting),
  );
}

function addAdvise(program: Command): void {
  const command = program
    .command('advise')
    .description('rank what the player of a save could do next, by win rate gained for the price')
    .requiredOption('--save <file>', 'a backup: a file, or the code itself')
    .option('--stage <id>', 'one stage, as for sim (default: the fight that is waiting, or the next stage)');
  withRunOptions(command, 'runs for each step shown (default: 1,000, or 50 in Slingshot)')
    .addHelpText('after', examples('ninefold advise --save backup.txt --stage 1-5'))
    .action(async (options: Options) => {
      const { stage, set, seed, runs } = options;
      const { save } = await playerIn(options);
      await runQuestion({ kind: 'advise', save, stage, set, seed, runs }, options);
    });
}

function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check the bands in bands.csv: win rates, passives, Expedition and the economy')
    .option(
      '--stage <id>',
      'only the bands of this stage, of several with commas, or of passives, expedition, slingshot or campaign (on all its seeds)',
    );
  const usage = examples('ninefold verify', 'ninefold verify --data my-tables --stage 1-5');
  withRunOptions(
    command,
    'runs for each band (default: 2,000, or 16 in Slingshot); leaves out all but the stages and the tower, unless --stage names them',
  )
    .addHelpText('after', `${usage}\n\nExit status: 0 all met; 1 a band missed; 2 bad input or usage.`)
    .action((options: Options) => {
      const { stage, set, seed, runs } = options;
      return runQuestion({ kind: 'verify', stage, set, seed, runs }, options);
    });
}

function addExpedition(program: Command): void {
  const command = program
    .command('expedition')
    .description('have a bot play whole runs of Expedition, and weigh every card')
    .option('--difficulty <d>', 'from 1 (default: 1)', wholeNumber(1, 1000))
    .addOption(
      new Option('--bot <kind>', 'random picks blindly, and still never moves a hero').choices(BOTS).default(BOTS[0]),
    );
  withRunOptions(command, 'runs to play (default: 200)')
    .addHelpText(
      'after',
      examples(
        'ninefold expedition --seed 1 --runs 200',
        'ninefold expedition --set cards.mirage.grade=4 --table builds',
      ),
    )
    .action((options: Options & Pick<ExpeditionQuestion, 'difficulty' | 'bot'>) => {
      const { difficulty, bot, set, seed, runs } = options;
      return runQuestion({ kind: 'expedition', difficulty, bot, set, seed, runs }, options);
    });
}

function addMerge(program: Command): void {
  const command = program
    .command('merge')
    .description('join the shards of a sim, sweep or matrix into its answer')
    .argument('<files...>', 'what each --shard I/N --json printed');
  withOutputOptions(command)
    .addHelpText('after', examples('ninefold merge shard-*.json --json'))
    .action(async (patterns: readonly string[], options: OutputOptions) => {
      const files = (await Promise.all(patterns.map(expandPattern))).flat();
      const merger = createMerger();
      for (const file of files) merger.add(nameOfInput(file), await readJsonFile(file, 'a shard', LARGEST_SHARD_BYTES));
      const { answer, provenance } = merger.finish();
      await printAnswer(answer, provenance, options);
    });
}

export function addLabCommands(program: Command): void {
  const questions = [addSim, addSolve, addSweep, addTune, addMatrix, addCompare, addAdvise, addVerify, addExpedition];
  for (const add of [...questions, addRerun, addMerge]) add(program);
}
