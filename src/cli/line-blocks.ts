import { sniffUtf16 } from '../content/encoding.ts';
import { LARGEST_BATTLE_BYTES } from '../content/json.ts';

/** Whole lines of input. Without `bytes`, it stands for one line that was too long to keep. */
export interface LineBlock {
  readonly firstLine: number;
  readonly bytes?: Uint8Array;
}

export const NEWLINE = 10;
const CARRIAGE_RETURN = 13;

/** PowerShell writes UTF-16 when it redirects to a file. Everything else passes through. */
async function* withoutUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  let isFirst = true;
  for await (const chunk of chunks) {
    const encoding = isFirst ? sniffUtf16(chunk) : undefined;
    if (encoding) decoder = new TextDecoder(encoding);
    isFirst = false;
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Turns CRLF, and CR alone, into LF. JSON has neither inside a text. */
async function* withPlainLineEnds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let followsReturn = false;
  for await (const chunk of chunks) {
    const rest = followsReturn && chunk[0] === NEWLINE ? chunk.subarray(1) : chunk;
    followsReturn = chunk.at(-1) === CARRIAGE_RETURN;
    yield rest.includes(CARRIAGE_RETURN)
      ? Buffer.from(rest.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1')
      : rest;
  }
}

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines++;
  return lines;
}

/** Cuts a stream at line ends, never holding much more than the longest line allowed. */
export async function* lineBlocks(chunks: AsyncIterable<Buffer>): AsyncGenerator<LineBlock> {
  let line = 1;
  let unfinished: Buffer[] = [];
  let unfinishedBytes = 0;
  let isSkipping = false;

  for await (const chunk of withPlainLineEnds(withoutUtf16(chunks))) {
    let rest = chunk;
    if (isSkipping) {
      const end = rest.indexOf(NEWLINE);
      if (end < 0) continue;
      rest = rest.subarray(end + 1);
      isSkipping = false;
    }
    const cut = rest.lastIndexOf(NEWLINE) + 1;
    if (cut > 0) {
      const bytes = Buffer.concat([...unfinished, rest.subarray(0, cut)]);
      const firstLine = line;
      line += countLines(bytes);
      unfinished = [];
      unfinishedBytes = 0;
      yield { firstLine, bytes };
    }
    unfinished.push(rest.subarray(cut));
    unfinishedBytes += rest.length - cut;
    if (unfinishedBytes > LARGEST_BATTLE_BYTES) {
      yield { firstLine: line++ };
      unfinished = [];
      unfinishedBytes = 0;
      isSkipping = true;
    }
  }
  if (unfinishedBytes > 0) yield { firstLine: line, bytes: Buffer.concat(unfinished) };
}
