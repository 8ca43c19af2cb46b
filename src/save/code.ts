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

/** A line may break anywhere, even here. */
const PREFIX = /N\s*F\s*(S\s*A\s*V\s*E|P\s*A\s*R\s*T\s*Y)((?:\s*\d){1,4})\s*:/i;
const LINK = /(^|=)nf\d+-/;
/** Each try reads the whole body again. */
const MOST_CHARACTERS_TRIED = 4_000_000;
const LEAST_COST_OF_A_TRY = 2000;
/** Soft hyphens, zero-width characters and direction marks. */
const INVISIBLE = /\p{Cf}/gu;
/** Quotes of any kind, and the marks before quoted lines of mail. */
const QUOTES = /[\p{Quotation_Mark}`<>]/gu;

/** Nothing, if the code would be too large to be read back. */
export function writeCode({ name, version, largestBytes }: CodeFormat, text: string): string | undefined {
  const packed = compressText(text, largestBytes);
  // Messengers take _ for italics and turn -- into a dash, but leave + and / alone.
  return packed && `NF${name}${version}:${packed.replaceAll('-', '+').replaceAll('_', '/')}`;
}

/** Where a body may end, longest first. Mail wraps a code over lines, so a break may be inside it or before a signature. */
function* possibleBodies(text: string): Generator<string> {
  const words = (text.match(/^[\w+/\s-]*/)?.[0] ?? '').split(/\s+/).filter(Boolean);
  let body = words.join('');
  for (
    let budget = MOST_CHARACTERS_TRIED;
    body !== '' && budget > 0;
    budget -= Math.max(body.length, LEAST_COST_OF_A_TRY)
  ) {
    yield body;
    body = body.slice(0, body.length - (words.pop()?.length ?? 0));
  }
}

/** The kind of code that a text holds, whether or not it can be read. */
export function codeNameIn(pasted: string): string | undefined {
  return PREFIX.exec(pasted.replace(INVISIBLE, '').replace(QUOTES, ' '))?.[1].replace(/\s/g, '').toUpperCase();
}

export function readCode(format: CodeFormat, pasted: string): { text: string } | { fault: CodeFault; detail?: string } {
  const text = pasted.replace(INVISIBLE, '').replace(QUOTES, ' ');
  if (text.trim() === '') return { fault: 'empty' };
  const found = PREFIX.exec(text);
  if (!found) return { fault: LINK.test(text.replace(/\s/g, '')) ? 'link' : 'foreign' };
  const [prefix, name, version] = found.map((part) => part.replace(/\s/g, ''));
  if (name.toUpperCase() !== format.name) return { fault: 'otherCode' };
  if (Number(version) > format.version) return { fault: 'newer', detail: prefix };
  for (const body of possibleBodies(text.slice(found.index + found[0].length))) {
    const reading = expandText(body.replaceAll('+', '-').replaceAll('/', '_'), format.largestBytes);
    if ('text' in reading) return reading;
    if (reading.fault === 'oversized') return { fault: 'oversized' };
  }
  return { fault: 'cutOff' };
}
