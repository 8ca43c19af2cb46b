import stringWidth from 'string-width';
import { printable } from '../content/problems.ts';

export const FAULT = 1;
export const BAD_INPUT = 2;

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

/** Each line is made safe whole, so a line break inside a name cannot start a line of its own. */
export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Waits until the text has been taken. False if nobody reads the output any more. */
export function writeOutput(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

export function printJson(value: unknown): void {
  printLines(JSON.stringify(value, null, 2).split('\n'));
}

export function printError(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en');
}

/** Lines up cells in columns. `alignment` has an `l` or an `r` for each. */
export function formatTable(rows: readonly (readonly string[])[], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = [...alignment].map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ''))));
  return cells.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat(widths[column] - stringWidth(cell));
        return alignment[column] === 'r' ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

const PROGRESS_INTERVAL_MILLISECONDS = 200;

/** A line on standard error that rewrites itself, shown only on a terminal. */
export function createProgressLine(): { show(text: () => string): void; clear(): void } {
  let shownAt = performance.now();
  let isShown = false;
  return {
    show(text) {
      if (!process.stderr.isTTY || performance.now() - shownAt < PROGRESS_INTERVAL_MILLISECONDS) return;
      process.stderr.write(`\r${text()}\x1b[K`);
      shownAt = performance.now();
      isShown = true;
    },
    clear() {
      if (isShown) process.stderr.write('\r\x1b[K');
      isShown = false;
    },
  };
}
