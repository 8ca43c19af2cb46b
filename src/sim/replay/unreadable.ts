import { InputError } from '../../content/problems.ts';

export type Flaw = 'damaged' | 'oversized' | 'foreign' | 'newer';

/** A refused link or replay. It keeps the kind of flaw, so that a page can name it in the player's language. */
export class Unreadable extends InputError {
  readonly flaw: Flaw;

  constructor(flaw: Flaw, place: string, cause: string) {
    super([{ place, cause }]);
    this.flaw = flaw;
  }
}

/** Runs `read`, and counts any refusal that names no flaw as damage. */
export function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof Unreadable) throw error;
    const [{ place, cause }] = error.problems;
    throw new Unreadable('damaged', place, cause);
  }
}
