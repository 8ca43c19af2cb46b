import { distance } from 'fastest-levenshtein';

/** One thing wrong with some input: where it is, and why it is wrong. */
export interface Problem {
  readonly place: string;
  readonly cause: string;
  /** Set for problems in a table, so that a tool can point at the cell. */
  readonly file?: string;
  readonly row?: number;
  readonly column?: string;
  /** In a workbook: its address, such as `F3`. */
  readonly cell?: string;
  /** The input was taken all the same. */
  readonly isWarning?: boolean;
}

const MOST_PROBLEMS_SHOWN = 200;
const LONGEST_QUOTE = 70;
const MOST_NAMES_LISTED = 8;

/** Input that was refused. The message lists the problems, one a line. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).map(describeProblem);
    if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
    super(lines.join('\n'));
    this.problems = problems;
  }

  static at(place: string, cause: string): InputError {
    return new InputError([{ place, cause }]);
  }

  /** The same problems, placed inside a file or a list. */
  within(outer: string): InputError {
    return new InputError(
      this.problems.map((problem) => ({
        ...problem,
        place: problem.place ? `${outer}: ${problem.place}` : outer,
      })),
    );
  }
}

/** Runs `work`, and places any refusal inside `outer`. */
export function within<T>(outer: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error.within(outer) : error;
  }
}

export function describeProblem({ place, cause }: Problem): string {
  return printable([place, cause].filter(Boolean).join(': '));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Control characters, line separators and the marks that reverse the direction of text.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters that a terminal would obey. Valid JSON on one line stays valid. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A short description of any value, for an error message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

function abbreviates(short: string, long: string): boolean {
  if (short.length < 2) return false;
  if (long.endsWith(short)) return true;
  let matched = 0;
  for (const letter of long) matched += Number(letter === short[matched]);
  return long[0] === short[0] && matched === short.length;
}

/** Two letters that have changed places count as one edit. */
function editsBetween(word: string, known: string): number {
  const at = [...word].findIndex((letter, index) => letter !== known[index]);
  const swapped = word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  return swapped === known ? 1 : distance(word, known);
}

/** A slip of the finger: one edit in a short word, or two in a longer one. */
export function isMisspelling(word: string, known: string): boolean {
  return word.length <= LONGEST_QUOTE && editsBetween(word, known) <= (word.length < 6 ? 1 : 2);
}

/** As "atk" is for "attack". A few letters are found in order in many long words, so those do not count. */
export function isAbbreviation(word: string, known: string): boolean {
  return known.endsWith(`:${word}`) || (word.length >= 0.4 * known.length && abbreviates(word, known));
}

/** Misspelt, cut short or drawn out. Names with dots, such as `mage.attack`, must be near in each part. */
function isNear(word: string, known: string): boolean {
  const [parts, knownParts] = [word.split('.'), known.split('.')];
  if (parts.length > 1 && parts.length === knownParts.length)
    return parts.every((part, index) => isNear(part, knownParts[index]));
  const isDrawnOut = known.length > 3 && word.startsWith(known);
  return isMisspelling(word, known) || isAbbreviation(word, known) || isDrawnOut;
}

/** The known name that `word` most likely means, if any is near it. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const wanted = word.slice(0, LONGEST_QUOTE).toLowerCase();
  let best: string | undefined;
  let bestDistance = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    // Abbreviations such as "atk" and "hp" are many edits from their word, yet plainly mean it.
    const edits = editsBetween(wanted, lower);
    const score = abbreviates(wanted, lower) ? Math.min(edits, 1.5 - 1 / lower.length) : edits;
    if (score < bestDistance && isNear(wanted, lower)) {
      best = candidate;
      bestDistance = score;
    }
  }
  return best;
}

/** Says that `word` is not a known `kind`, and names one that is near it, or the mods that share it, or all if they are few. */
export function unknownName(kind: string, word: string, known: Iterable<string>): string {
  // A mod's code may pass the thing itself.
  if (typeof word !== 'string') return `expected the ${kind}’s name as text, got ${quote(word)}`;
  const names = [...known];
  const meant = names.filter((name) => name.endsWith(`:${word}`));
  if (meant.length > 1) return `ambiguous ${kind} ${quote(word)}: write ${meant.map(quote).join(' or ')}`;
  const suggestion = nearest(word, names);
  const unknown = `unknown ${kind} ${quote(word)}`;
  if (suggestion !== undefined) return `${unknown} (nearest known: ${quote(suggestion)})`;
  const areFew = names.length > 0 && names.length <= MOST_NAMES_LISTED;
  return areFew ? `${unknown} (known: ${names.map(quote).join(', ')})` : unknown;
}

/** For options that a mod's code gives, where a misspelt key would be ignored in silence. */
export function refuseUnknownKeys(options: object, known: readonly string[], place = ''): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw InputError.at(place, `unknown key ${quote(unknown)}; the keys are ${known.join(', ')}`);
}

/** Runs a mod's own code while an engine is made. Whatever it throws becomes a refusal at `place`. */
export function settingUp<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error.within(place) : InputError.at(place, messageOf(error));
  }
}
