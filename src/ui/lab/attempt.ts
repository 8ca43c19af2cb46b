import { messageOf } from '../../content/problems.ts';

/** What `work` gives, or why it gave nothing. A user's tables and mods can make any battle fail. */
export function attempt<T>(work: () => T): { readonly value?: T; readonly error?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
