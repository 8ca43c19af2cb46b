import { InputError, quote } from '../../content/problems.ts';
import type { Command } from '../../mods/commands/list.ts';
import { RefusedCommand } from '../../mods/commands/refusal.ts';

/** The error for a system's refusal of one of these commands. Nothing if what it threw is something else. */
export function refusalAmong(commands: readonly Command[] | undefined, thrown: unknown): InputError | undefined {
  if (!(thrown instanceof RefusedCommand) || !commands) return undefined;
  const { command, key, reason } = thrown;
  const index = commands.findIndex(({ name, turn }) => name === command.name && turn === command.turn);
  if (index < 0) return undefined;
  return InputError.at(
    `commands[${index}].${key}`,
    `in turn ${command.turn}, ${quote(commands[index][key])} ${reason}`,
  );
}
