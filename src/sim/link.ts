import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';
import { InputError } from '../content/problems.ts';
import { LARGEST_REPLAY_BYTES } from './replay-schema.ts';

/** In characters. Browsers take addresses of at least twice this. */
export const LONGEST_LINK = 500_000;

const LINK_VERSION = 1;
const CHECKSUM_BYTES = 6;
/** Deflate expands about a thousandfold at most, so one step cannot pass the limit by much over 1 MiB. */
const INFLATE_STEP_BYTES = 1024;

const DAMAGED = 'it is cut off or damaged; copy the whole link again';
const TOO_LONG = `it is too long: a link may have at most ${LONGEST_LINK} characters; share a file instead`;
const HOLDS_TOO_MUCH = `it holds too much: at most ${LARGEST_REPLAY_BYTES / 2 ** 20} MiB fit in a link`;

function refusal(cause: string): InputError {
  return InputError.at('link', cause);
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) throw refusal(DAMAGED);
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (char) => char.charCodeAt(0));
}

function checksumOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECKSUM_BYTES);
}

function inflateWithinLimit(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    if (size > LARGEST_REPLAY_BYTES) throw refusal(HOLDS_TOO_MUCH);
    parts.push(part);
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP_BYTES) {
    const end = start + INFLATE_STEP_BYTES;
    inflater.push(packed.subarray(start, end), end >= packed.length);
  }
  return concatBytes(...parts);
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
  if (json === undefined) throw refusal('it can only hold what JSON can');
  const bytes = new TextEncoder().encode(json);
  if (bytes.length > LARGEST_REPLAY_BYTES) throw refusal(HOLDS_TOO_MUCH);
  const packed = deflateSync(bytes, { level: 9 });
  const link = `nf${LINK_VERSION}-${toBase64Url(concatBytes(checksumOf(packed), packed))}`;
  if (link.length > LONGEST_LINK) throw refusal(TOO_LONG);
  return link;
}

/** The value in a link. It is still unchecked: pass it to `readReplay` or to an engine. */
export function decodeLink(text: string): unknown {
  if (text.length > LONGEST_LINK) throw refusal(TOO_LONG);
  const [prefix, version] = text.match(/^nf([1-9]\d{0,3})-/) ?? [];
  if (prefix === undefined) throw refusal('this is not a Ninefold link');
  if (Number(version) > LINK_VERSION) {
    throw refusal(`it is from a newer Ninefold: it is version ${version}, and this one reads version ${LINK_VERSION}`);
  }
  const bytes = fromBase64Url(text.slice(prefix.length));
  const packed = bytes.subarray(CHECKSUM_BYTES);
  if (!checksumOf(packed).every((byte, index) => byte === bytes[index])) throw refusal(DAMAGED);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(inflateWithinLimit(packed)));
  } catch (error) {
    throw error instanceof InputError ? error : refusal(DAMAGED);
  }
}
