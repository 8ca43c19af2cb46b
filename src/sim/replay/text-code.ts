import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';

const CHECKSUM_BYTES = 6;
/** Deflate expands about a thousandfold at most, so one step cannot pass the limit by much over 1 MiB. */
const INFLATE_STEP_BYTES = 1024;

export type Expanded = { readonly text: string } | { readonly fault: 'damaged' | 'oversized' };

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
  return base64urlnopad.encode(concatBytes(checksumOf(packed), packed));
}

export function expandText(code: string, largestBytes: number): Expanded {
  try {
    const bytes = base64urlnopad.decode(code);
    const packed = bytes.subarray(CHECKSUM_BYTES);
    if (!checksumOf(packed).every((byte, index) => byte === bytes[index])) return { fault: 'damaged' };
    const inflated = inflateWithin(largestBytes, packed);
    return inflated ? { text: new TextDecoder('utf-8', { fatal: true }).decode(inflated) } : { fault: 'oversized' };
  } catch {
    return { fault: 'damaged' };
  }
}
