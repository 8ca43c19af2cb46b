import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { Piscina } from 'piscina';
import { InputError, messageOf } from '../content/problems.ts';
import { packagePath } from '../node/files.ts';
import type { BatchSettings } from './batch-worker.ts';
import { type BlockResult, fightBlock, lostBlock, ONE_TO_A_LINE } from './fight-block.ts';
import { nameOfInput, readChunks } from './input.ts';
import { type LineBlock, lineBlocks } from './line-blocks.ts';
import { loadEngine } from './load-engine.ts';
import { examples, wholeNumber, withEngineOptions } from './options.ts';
import { BAD_INPUT, createProgressLine, FAULT, formatCount, printError, writeOutput } from './terminal.ts';

interface BatchOptions extends BatchSettings {
  readonly workers?: number;
}

interface Fighters {
  readonly threads: number;
  fight(block: LineBlock): Promise<BlockResult>;
  close(): Promise<void>;
}

/** Starting threads takes about as long as this much input does on one. */
const BYTES_BEFORE_THREADS_PAY = 4 * 2 ** 20;
/** Slow battles, such as Slingshot's, make them pay after far less input. */
const MILLISECONDS_BEFORE_THREADS_PAY = 2000;
/** More than this, and reading and writing become the limit. */
const MOST_THREADS_BY_DEFAULT = 8;
const BLOCKS_AHEAD_PER_THREAD = 3;
const FAILURES_REPEATED_ON_STDERR = 10;

async function createFighters({ data, mod, log = false, workers }: BatchOptions): Promise<Fighters> {
  // Loaded here even when threads will do the work, so that a bad table or mod is reported once.
  const engine = await loadEngine({ data, mod });
  const threads = workers ?? Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT);
  let bytesBeforeThreads = workers === undefined ? BYTES_BEFORE_THREADS_PAY : 0;
  let millisecondsAlone = 0;
  let pool: Promise<Piscina> | undefined;

  async function startPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const started = new Piscina({
      filename: pathToFileURL(packagePath('dist/lib/batch-worker.js')).href,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: 2,
      workerData: { data, mod, log },
    });
    // A thread that dies with a block fails that block. One that dies idle is replaced, and nothing is lost.
    return started.on('error', () => {});
  }

  return {
    threads,
    async fight(block) {
      bytesBeforeThreads -= block.bytes?.length ?? 0;
      if (threads === 1 || (bytesBeforeThreads > 0 && millisecondsAlone < MILLISECONDS_BEFORE_THREADS_PAY)) {
        const start = performance.now();
        const result = fightBlock(engine, block, log);
        millisecondsAlone += performance.now() - start;
        return result;
      }
      pool ??= startPool();
      return (await pool).run(block).catch((error) => lostBlock(block, messageOf(error)));
    },
    close: async () => (await pool)?.destroy(),
  };
}

/** Such a file would give an error for each of its lines, and none would name the cause. */
function refuseIfIndented(file: string, { firstLine, bytes }: LineBlock): void {
  if (firstLine > 1 || !bytes || !/^\s*[[{]\s*\n[ \t]+["{]/.test(new TextDecoder().decode(bytes.subarray(0, 200))))
    return;
  throw InputError.at(nameOfInput(file), `this JSON is spread over many lines; ${ONE_TO_A_LINE}`);
}

async function fightAll(file: string, options: BatchOptions): Promise<void> {
  // V8 lets the heap grow to four times what is in use, which with long logs is a gigabyte of garbage.
  if (options.log) setFlagsFromString('--heap-growing-percent=30');
  const fighters = await createFighters(options);
  const progress = createProgressLine();
  const totals = { battles: 0, refused: 0, faults: 0, lost: 0 };
  let complaints = 0;
  let isRead = true;

  function complain(message: string): void {
    if (++complaints > FAILURES_REPEATED_ON_STDERR) return;
    progress.clear();
    printError(`${nameOfInput(file)}, ${message}`);
  }

  async function write({ output, battles, failures, lost }: BlockResult): Promise<void> {
    for (const { line, error, isFault } of failures) {
      totals[isFault ? 'faults' : 'refused']++;
      complain(`line ${line}: ${error}`);
    }
    if (lost) {
      totals.lost += battles;
      complain(lost);
    }
    totals.battles += battles;
    if (!process.stdout.isTTY) progress.show(() => `${formatCount(totals.battles)} battles`);
    isRead &&= await writeOutput(output);
  }

  async function fightAndWrite(block: LineBlock, earlier: Promise<void> | undefined): Promise<void> {
    for (let rest: LineBlock | undefined = block; rest && isRead; ) {
      const [result]: [BlockResult, unknown] = await Promise.all([fighters.fight(rest), earlier]);
      await write(result);
      rest = result.rest;
    }
  }

  // Each block is written as soon as it and those before it are done, without waiting for more input.
  const writes: Promise<void>[] = [];
  try {
    for await (const block of lineBlocks(readChunks(file))) {
      if (!isRead) break;
      refuseIfIndented(file, block);
      const written = fightAndWrite(block, writes.at(-1));
      // A failure is thrown where the write is awaited, which may be later than it happens.
      written.catch(() => {});
      writes.push(written);
      if (writes.length > fighters.threads * BLOCKS_AHEAD_PER_THREAD) await writes.shift();
    }
    await writes.at(-1);
  } finally {
    progress.clear();
    await fighters.close();
  }

  if (totals.battles === 0) printError(`${nameOfInput(file)}: it is empty, so no battle was fought`);
  const failed = totals.refused + totals.faults + totals.lost;
  if (failed === 0) return;
  printError(
    `${formatCount(failed)} of ${formatCount(totals.battles)} lines gave no result; each has its error in the output`,
  );
  process.exitCode = totals.refused > 0 && totals.lost === 0 ? BAD_INPUT : FAULT;
}

export function addBatchCommand(program: Command): void {
  const command = program
    .command('batch')
    .description('fight a battle for each line, and print a result for each in the same order')
    .argument('<file>', 'a file of one battle to a line, or - for standard input')
    .option('--log', 'include each battle’s log')
    .option(
      '--workers <n>',
      'threads to fight on (by default one for small input, else one for each core)',
      wholeNumber(1, 64),
    );
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples(
        'ninefold batch examples/battles.jsonl',
        'ninefold batch many.jsonl --workers 4 > results.jsonl',
        'node make-battles.js | ninefold batch - --log | head -1',
      ),
    )
    .action(fightAll);
}
