#!/usr/bin/env node

import { Command, CommanderError } from 'commander';
import { InputError, printable } from '../content/problems.ts';
import { LabError } from '../lab/runner.ts';
import { packageVersion } from '../node/files.ts';
import { SystemError } from '../sim/batch/runner.ts';
import { addBatchCommand } from './batch.ts';
import { addBattleCommand } from './battle.ts';
import { addCampaignCommand } from './campaign.ts';
import { addCheckCommand } from './check.ts';
import { settleSources } from './config.ts';
import { addLabCommands } from './lab/commands.ts';
import { addModCommand } from './mod-new.ts';
import { examples } from './options.ts';
import { addBuildCommand, addPlayCommand } from './play/command.ts';
import { addProfileCommand } from './profile.ts';
import { addReplayCommand } from './replay.ts';
import { addSkillsCommand } from './skills.ts';
import { BAD_INPUT, FAULT, printableLines, printError } from './terminal.ts';
import { withListsJoined } from './windows-shells.ts';

function createProgram(): Command {
  const program = new Command('ninefold')
    .description('Fight, balance, check and profile Ninefold battles, or play with your own mods.')
    .version(packageVersion())
    .hook('preAction', (_, command) => settleSources(command))
    .exitOverride()
    .showHelpAfterError('(add --help for usage and examples)')
    .configureOutput({ writeErr: (text) => process.stderr.write(printableLines(text)) });
  addBattleCommand(program);
  addReplayCommand(program);
  addBatchCommand(program);
  addLabCommands(program);
  addCheckCommand(program);
  addSkillsCommand(program);
  addCampaignCommand(program);
  addProfileCommand(program);
  addModCommand(program);
  addPlayCommand(program);
  addBuildCommand(program);
  return program.addHelpText(
    'after',
    `${examples('ninefold battle examples/duel.json', 'ninefold batch examples/battles.jsonl > results.jsonl', 'ninefold check my-tables')}

Exit status: 0 done, whoever won; 1 a failed check or a fault; 2 bad input or usage.`,
  );
}

function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof InputError) {
    printError(error.message);
    return BAD_INPUT;
  }
  if (error instanceof LabError) {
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
  await createProgram().parseAsync(withListsJoined(process.argv));
} catch (error) {
  process.exitCode = exitStatusFor(error);
}
