import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { OPTIMISING_LESS } from '../../tools/node-flags.ts';

const COMMAND = resolve('dist/lib/cli.js');
const BRIEFLY = [...OPTIMISING_LESS, '--min-semi-space-size=16'];

export function ninefold(args, input = '', options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...BRIEFLY, COMMAND, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function startNinefold(args, options = {}) {
  const child = spawn(process.execPath, [...BRIEFLY, COMMAND, ...args], options);
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return child;
}

/** The address that `ninefold play` prints once it is serving. */
export function addressOf(server) {
  return new Promise((resolve, reject) => {
    let errors = '';
    server.stderr.on('data', (text) => {
      errors += text;
    });
    server.stdout.once('data', (text) => resolve(String(text).match(/http:\S+/)[0]));
    server.once('close', () => reject(new Error(errors)));
  });
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ninefold-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

export const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const fromLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
