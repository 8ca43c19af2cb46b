import { InputError } from './problems.ts';

/** What browsers call EUC-KR is all of CP949. Node's own decoder garbles some syllables, so there another is passed in. */
const decodeCp949InBrowser = (bytes: Uint8Array): string => new TextDecoder('euc-kr').decode(bytes);

const SNIFFED_BYTES = 200;

/** UTF-16 shows by its byte-order mark or, without one, by the zero bytes beside ASCII letters. */
export function sniffUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (zeros[1] > sample.length / 4) return 'utf-16le';
  return zeros[0] > sample.length / 4 ? 'utf-16be' : undefined;
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads a file saved as UTF-8, UTF-16 or CP949, and drops its byte-order mark. */
export function decodeText(bytes: Uint8Array, decodeCp949 = decodeCp949InBrowser): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4) {
    throw InputError.at('', 'this is a workbook or a zip archive, not text; save it as "CSV UTF-8"');
  }
  const utf16 = sniffUtf16(bytes);
  const unicode = decodeStrictly(utf16 ?? 'utf-8', bytes);
  if (unicode !== undefined) return unicode;
  if (utf16) throw InputError.at('', 'the UTF-16 text is damaged or cut off');

  const korean = decodeCp949(bytes);
  const damage = korean.indexOf('\ufffd');
  if (damage < 0) return korean;
  const line = korean.slice(0, damage).split('\n').length;
  throw InputError.at(`line ${line}`, 'the text is not UTF-8, UTF-16 or CP949; save it as UTF-8');
}
