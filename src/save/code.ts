import { compressText, expandText } from '../sim/replay/text-code.ts';

/** A kind of code that players pass around as text. */
export interface CodeFormat {
  readonly name: 'SAVE' | 'PARTY';
  readonly version: number;
  /** Of what a code inflates to. */
  readonly largestBytes: number;
}

/** `otherCode` is one of the other format. */
export type CodeFault = 'empty' | 'foreign' | 'link' | 'otherCode' | 'newer' | 'cutOff' | 'oversized';

const PREFIX = /NF(SAVE|PARTY)(\d{1,4}):/i;
const LINK = /(^|=)nf\d+-/;
/** Spaces, line breaks, soft hyphens, zero-width characters and direction marks. */
const INVISIBLE = /[\s\p{Cf}]/gu;
/** Quotes of any kind, and the marks before quoted lines of mail. */
const QUOTES = /[\p{Quotation_Mark}`<>]/gu;

/** Nothing, if the code would be too large to be read back. */
export function writeCode({ name, version, largestBytes }: CodeFormat, text: string): string | undefined {
  const packed = compressText(text, largestBytes);
  // Messengers take _ for italics and turn -- into a dash, but leave + and / alone.
  return packed && `NF${name}${version}:${packed.replaceAll('-', '+').replaceAll('_', '/')}`;
}

export function readCode(format: CodeFormat, pasted: string): { text: string } | { fault: CodeFault; detail?: string } {
  const code = pasted.replace(INVISIBLE, '').replace(QUOTES, '');
  if (code === '') return { fault: 'empty' };
  const prefix = PREFIX.exec(code);
  if (!prefix) return { fault: LINK.test(code) ? 'link' : 'foreign' };
  if (prefix[1].toUpperCase() !== format.name) return { fault: 'otherCode' };
  if (Number(prefix[2]) > format.version) return { fault: 'newer', detail: prefix[0] };
  const body = code.slice(prefix.index + prefix[0].length);
  const reading = expandText(body.replaceAll('+', '-').replaceAll('/', '_'), format.largestBytes);
  if ('text' in reading) return reading;
  return { fault: reading.fault === 'oversized' ? 'oversized' : 'cutOff' };
}
