import { type Command, InvalidArgumentError } from 'commander';

/** Where an engine's tables and mods come from. */
export interface EngineSources {
  readonly data?: string;
  readonly mod?: readonly string[];
}

export interface GameSources extends EngineSources {
  /** From the config file: bundled activities that the game leaves out. */
  readonly without?: readonly string[];
}

/** For a command that fights one battle at a time, or none: such an engine is quicker to make. */
export const ONE_LANE = 1;

export function withEngineOptions(command: Command): Command {
  return command
    .option('--data <dir>', 'use the tables in this folder or .xlsx workbook; any that it lacks are the bundled ones')
    .option(
      '--mod <file>',
      'run this mod: a JavaScript or TypeScript file, or an installed package (repeatable)',
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option('--no-config', 'ignore ninefold.config.json');
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export const seedNumber = wholeNumber(0, 2 ** 32 - 1);

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}
