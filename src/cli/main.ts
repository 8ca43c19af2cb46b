#!/usr/bin/env node

import { Command, CommanderError } from 'commander';
import { InputError, printable } from '../content/problems.ts';
import { packageVersion } from '../node/files.ts';
import { SystemError } from '../sim/batch/runner.ts';
import { settleSources } from './config.ts';
import { examples } from './options.ts';
import { BAD_INPUT, FAULT, printableLines, printError } from './terminal.ts';
import { withListsJoined } from './windows-shells.ts';

interface CommandFile {
  /** Left out for a file of several commands. */
  readonly name?: string;
  load(): Promise<(program: Command) => void>;
}

/** In the order of the help. A command that is named loads no other, and so starts sooner. */
const COMMANDS: readonly CommandFile[] = [
  { name: 'battle', load: async () => (await import('./battle.ts')).addBattleCommand },
  { name: 'replay', load: async () => (await import('./replay.ts')).addReplayCommand },
  { name: 'batch', load: async () => (await import('./batch.ts')).addBatchCommand },
  { load: async () => (await import('./lab/commands.ts')).addLabCommands },
  { name: 'check', load: async () => (await import('./check.ts')).addCheckCommand },
  { name: 'tables', load: async () => (await import('./tables/command.ts')).addTablesCommand },
  { name: 'skills', load: async () => (await import('./skills.ts')).addSkillsCommand },
  { name: 'campaign', load: async () => (await import('./campaign.ts')).addCampaignCommand },
  { name: 'profile', load: async () => (await import('./profile.ts')).addProfileCommand },
  { name: 'mod', load: async () => (await import('./mod-new.ts')).addModCommand },
  { name: 'play', load: async () => (await import('./play/command.ts')).addPlayCommand },
  { name: 'build', load: async () => (await import('./play/command.ts')).addBuildCommand },
];

async function createProgram(firstWord: string): Promise<Command> {
  const program = new Command('ninefold')
    .description('Fight, balance, check and profile Ninefold battles, or play with your own mods.')
    .version(packageVersion())
    .hook('preAction', (_, command) => settleSources(command))
    .exitOverride()
    .showHelpAfterError('(add --help for usage and examples)')
    .configureOutput({ writeErr: (text) => process.stderr.write(printableLines(text)) });
  const named = COMMANDS.filter(({ name }) => name === firstWord);
  for (const { load } of named.length > 0 ? named : COMMANDS) (await load())(program);
  return program.addHelpText(
    'after',
    `${examples('ninefold battle examples/duel.json', 'ninefold batch examples/battles.jsonl > results.jsonl', 'ninefold check my-tables')}

Exit status: 0 done, whoever won; 1 a failed check or a fault; 2 bad input or usage.`,
  );
}

async function exitStatusFor(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof InputError) {
    printError(error.message);
    return BAD_INPUT;
  }
  if (error instanceof (await import('../lab/runner.ts')).LabError) {
    printError(error.message);
    return FAULT;
  }
  if (error instanceof SystemError) {
    // The first frame of the cause is the line in the mod that threw.
    const frame =
      error.cause instanceof Error
        ? error.cause.stack?.match(/^\s+at (?!.*(?:dist[\\/]lib|commander|node:|<anonymous>\))).*$/m)?.[0]
        : undefined;
    printError(frame ? `${error.message}\n${frame}` : error.message);
    return FAULT;
  }
  printError(`internal fault: ${error instanceof Error ? error.stack : printable(String(error))}`);
  return FAULT;
}

// A reader such as `head` has all that it wanted. The rest of the work, and its exit status, do not depend on that.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  printError(`cannot write the output: ${error.message}`);
  process.exit(FAULT);
});
process.stderr.on('error', () => {});

try {
  const program = await createProgram(process.argv[2] ?? '');
  await program.parseAsync(withListsJoined(process.argv));
} catch (error) {
  process.exitCode = await exitStatusFor(error);
}
