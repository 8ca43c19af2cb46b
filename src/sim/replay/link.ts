import { LARGEST_REPLAY_BYTES } from './replay-format.ts';
import { compressText, expandText } from './text-code.ts';
import { type Flaw, Unreadable } from './unreadable.ts';

/** In characters. Browsers take addresses of at least twice this. */
const LONGEST_LINK = 500_000;

const LINK_VERSION = 1;

const DAMAGED = 'it is cut off or damaged; copy the whole link again';
const TOO_LONG = `it is too long: a link may have at most ${LONGEST_LINK} characters; share a file instead`;
const HOLDS_TOO_MUCH = `it holds too much: at most ${LARGEST_REPLAY_BYTES / 2 ** 20} MiB fit in a link`;

function refusal(flaw: Flaw, cause: string): Unreadable {
  return new Unreadable(flaw, 'link', cause);
}

function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** Packs anything that JSON can hold into text that needs no escaping in an address. */
export function encodeLink(value: unknown): string {
  const json = jsonOf(value);
  if (json === undefined) throw refusal('foreign', 'it can only hold what JSON can');
  const code = compressText(json, LARGEST_REPLAY_BYTES);
  if (code === undefined) throw refusal('oversized', HOLDS_TOO_MUCH);
  const link = `nf${LINK_VERSION}-${code}`;
  if (link.length > LONGEST_LINK) throw refusal('oversized', TOO_LONG);
  return link;
}

/** The value in a link. It is still unchecked: pass it to `readReplay` or to an engine. */
export function decodeLink(text: string): unknown {
  if (text.length > LONGEST_LINK) throw refusal('oversized', TOO_LONG);
  const [prefix, version] = text.match(/^nf([1-9]\d{0,3})-/) ?? [];
  if (prefix === undefined) throw refusal('foreign', 'this is not a Ninefold link');
  if (Number(version) > LINK_VERSION) {
    throw refusal(
      'newer',
      `it is from a newer Ninefold: it is version ${version}, and this one reads version ${LINK_VERSION}`,
    );
  }
  const reading = expandText(text.slice(prefix.length), LARGEST_REPLAY_BYTES);
  if ('fault' in reading) throw refusal(reading.fault, reading.fault === 'oversized' ? HOLDS_TOO_MUCH : DAMAGED);
  try {
    return JSON.parse(reading.text);
  } catch {
    throw refusal('damaged', DAMAGED);
  }
}
