import type { Command } from './list.ts';

/**
 * For a system to throw when a command that was sound in its file cannot be obeyed as the battle stands. Whoever gave it
 * is told which one it was, as for any other bad input. `reason` follows the value of `key`, as in `has fallen`.
 */
export class RefusedCommand extends Error {
  constructor(
    readonly command: Pick<Command, 'name' | 'turn'>,
    readonly key: string,
    readonly reason: string,
  ) {
    super(`the ${command.name} of turn ${command.turn} is refused: its ${key} ${reason}`);
  }
}
