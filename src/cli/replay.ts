import type { Command } from 'commander';
import { within } from '../content/problems.ts';
import type { Engine } from '../sim/engine.ts';
import { checkReplay, type ReplayCheck, type ReplayDifference } from '../sim/replay/check-replay.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import { LARGEST_REPLAY_BYTES } from '../sim/replay/replay-format.ts';
import { readReplay } from '../sim/replay/replay-schema.ts';
import { nameOfInput, readJsonFile } from './input.ts';
import { loadEngine } from './load-engine.ts';
import { type EngineSources, examples, ONE_LANE, withEngineOptions } from './options.ts';
import { FAULT, printJson, printLines } from './terminal.ts';

interface ReplayOptions extends EngineSources {
  readonly json?: boolean;
}

const LONGEST_VALUE_SHOWN = 400;

function shown(value: unknown): string {
  const json = value === null ? 'nothing' : JSON.stringify(value);
  return json.length > LONGEST_VALUE_SHOWN ? `${json.slice(0, LONGEST_VALUE_SHOWN)}…` : json;
}

function differenceLines(difference: ReplayDifference): string[] {
  if (difference.kind === 'refused') {
    const causes = difference.message.split('\n').map((line) => `  ${line}`);
    return ['Different: the battle can no longer be fought.', ...causes];
  }
  const place = difference.kind === 'event' ? `events[${difference.index}]` : `result.${difference.key}`;
  return [
    `Different: the first change is at ${place}.`,
    `  recorded  ${shown(difference.recorded)}`,
    `  today     ${shown(difference.today)}`,
  ];
}

function reportLines(
  engine: Engine,
  { result, mods }: Replay,
  { difference, contentChanged, modsChanged }: ReplayCheck,
): string[] {
  const [verdict, ...details] = difference
    ? differenceLines(difference)
    : [`Same: today's rules still give this ${result.outcome} in round ${result.rounds}.`];
  const missing = mods.filter((name) => !engine.mods.some((mod) => mod.name === name));
  if (missing.length > 0)
    return [verdict, `It was recorded with mods that are not loaded: ${missing.join(', ')} (see --mod).`, ...details];
  const lines = [verdict, ...details];
  if (contentChanged) lines.push('The tables are not those that it was recorded with (see --data).');
  if (modsChanged) lines.push('The mods are not those that it was recorded with, or are in another order (see --mod).');
  return lines;
}

async function checkOne(file: string, options: ReplayOptions): Promise<void> {
  const json = await readJsonFile(file, 'a replay', LARGEST_REPLAY_BYTES);
  const replay = within(nameOfInput(file), () => readReplay(json));
  const engine = await loadEngine(options, ONE_LANE);
  const check = checkReplay(engine, replay);
  if (options.json) printJson(check);
  else printLines(reportLines(engine, replay, check));
  if (!check.same) process.exitCode = FAULT;
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description("say whether today's rules still give a replay's result")
    .argument('<file>', 'a replay, or - for standard input')
    .option('--json', 'print the comparison as JSON');
  const usage = examples(
    'ninefold battle examples/boss.json --replay boss.replay.json',
    'ninefold replay boss.replay.json',
    'ninefold replay boss.replay.json --json --data my-tables',
  );
  withEngineOptions(command)
    .addHelpText('after', `${usage}\n\nExit status: 0 the same; 1 different; 2 bad input or usage.`)
    .action(checkOne);
}
