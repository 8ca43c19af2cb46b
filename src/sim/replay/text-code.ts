import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';

const CHECKSUM_BYTES = 6;
/** Deflate expands about a thousandfold at most, so one step cannot pass the limit by much over 1 MiB. */
const INFLATE_STEP_BYTES = 1024;

export type Expanded = { readonly text: string } | { readonly fault: 'damaged' | 'oversized' };

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (char) => char.charCodeAt(0));
}

function checksumOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECKSUM_BYTES);
}

function inflateWithin(largestBytes: number, packed: Uint8Array): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    parts.push(part);
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP_BYTES) {
    const end = start + INFLATE_STEP_BYTES;
    inflater.push(packed.subarray(start, end), end >= packed.length);
    if (size > largestBytes) return undefined;
  }
  return concatBytes(...parts);
}

/** Compresses text, and writes it with a checksum as base64url. Nothing, if `expandText` would find it oversized. */
export function compressText(text: string, largestBytes: number): string | undefined {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > largestBytes) return undefined;
  const packed = deflateSync(bytes, { level: 9 });
  return toBase64Url(concatBytes(checksumOf(packed), packed));
}

export function expandText(code: string, largestBytes: number): Expanded {
  if (/[^\w-]/.test(code) || code.length % 4 === 1) return { fault: 'damaged' };
  const bytes = fromBase64Url(code);
  const packed = bytes.subarray(CHECKSUM_BYTES);
  if (!checksumOf(packed).every((byte, index) => byte === bytes[index])) return { fault: 'damaged' };
  try {
    const inflated = inflateWithin(largestBytes, packed);
    return inflated ? { text: new TextDecoder('utf-8', { fatal: true }).decode(inflated) } : { fault: 'oversized' };
  } catch {
    return { fault: 'damaged' };
  }
}
