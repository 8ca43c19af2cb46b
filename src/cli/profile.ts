import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { within } from '../content/problems.ts';
import { withFile } from '../node/files.ts';
import type { Batch } from '../sim/batch/batch.ts';
import type { Profile } from '../sim/batch/profile.ts';
import type { Engine } from '../sim/engine.ts';
import { nameOfInput, readBattleFile } from './input.ts';
import { loadEngine } from './load-engine.ts';
import { type EngineSources, examples, wholeNumber, withEngineOptions } from './options.ts';
import { formatCount, formatTable, printJson, printLines } from './terminal.ts';

interface ProfileCommandOptions extends EngineSources {
  readonly runs?: number;
  readonly json?: boolean;
  readonly trace?: string;
}

const WARM_UP_MILLISECONDS = 400;
/** Slow battles get longer to warm up, until this many have been fought. */
const WARM_UP_RUNS = 32;
const LONGEST_WARM_UP_MILLISECONDS = 4000;
const DEFAULT_MILLISECONDS = 1000;
const MOST_TRACED_RUNS = 2000;

/** Lets the compiler reach the code that a long run would use. Returns the rate, in battles a millisecond. */
function warmUp(engine: Engine, batch: Batch, seed: number, mostRuns: number): number {
  const start = performance.now();
  let fought = 0;
  for (let runs = 1; ; runs = Math.min(runs * 2, mostRuns)) {
    const { battlesPerSecond } = engine.profile(batch, { runs, seed });
    fought += runs;
    const wanted = fought < WARM_UP_RUNS ? LONGEST_WARM_UP_MILLISECONDS : WARM_UP_MILLISECONDS;
    if (performance.now() - start >= wanted) return battlesPerSecond / 1000;
  }
}

function reportLines({ runs, milliseconds, battlesPerSecond, engine, systems }: Profile): string[] {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = systems
    .filter(({ calls }) => calls > 0)
    .map(({ name, mod, moment, share, calls, entities, nsPerEntity }) => [
      name,
      mod,
      moment,
      percent(share),
      formatCount(calls),
      formatCount(entities),
      nsPerEntity.toFixed(1),
    ]);
  const idle = systems.filter(({ calls }) => calls === 0).map(({ name }) => name);
  return [
    `${formatCount(runs)} battles in ${formatCount(milliseconds)} ms: ${formatCount(battlesPerSecond)} a second`,
    '',
    ...formatTable([['system', 'mod', 'moment', 'share', 'calls', 'entities', 'ns/entity'], ...rows], 'lllrrrr'),
    '',
    `Shares are of the time inside systems. Of the whole run, loading battles took ${percent(engine.loadingMilliseconds / milliseconds)} and scheduling ${percent(engine.schedulingMilliseconds / milliseconds)}.`,
    ...(idle.length > 0 ? [`Never called: ${idle.join(', ')}`] : []),
  ];
}

async function profile(file: string, options: ProfileCommandOptions): Promise<void> {
  const battle = await readBattleFile(file);
  const engine = await loadEngine(options);
  within(nameOfInput(file), () => engine.run(battle));
  const batch = engine.pack([battle]);
  const { seed = 0 } = battle;
  const rate = warmUp(engine, batch, seed, options.runs ?? Number.MAX_SAFE_INTEGER);
  const runs = options.runs ?? Math.max(1, Math.round(rate * DEFAULT_MILLISECONDS));
  const result = engine.profile(batch, { runs, seed });

  const { trace: traceFile } = options;
  if (traceFile !== undefined) {
    // A run of its own, because timing every call would distort the shares.
    const { trace } = engine.profile(batch, { runs: Math.min(runs, MOST_TRACED_RUNS), seed, trace: true });
    withFile(traceFile, () => writeFileSync(traceFile, JSON.stringify(trace)));
  }
  if (options.json) printJson(result);
  else printLines(reportLines(result));
}

export function addProfileCommand(program: Command): void {
  const command = program
    .command('profile')
    .description('fight one battle many times, and list the systems hottest first')
    .argument('<file>', 'a battle file, or - for standard input')
    .option(
      '--runs <n>',
      'battles to fight, each with its own seed (about a second of them by default)',
      wholeNumber(1, 1e9),
    )
    .option('--json', 'print the profile as JSON')
    .option('--trace <out>', 'also write a trace for Perfetto or Chrome DevTools');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples(
        'ninefold profile examples/full-depth.json',
        'ninefold profile mods/thorns.json --mod mods/thorns.ts --trace trace.json',
      ),
    )
    .action(profile);
}
