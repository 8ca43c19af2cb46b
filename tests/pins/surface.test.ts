/** The public surface may only grow. `npm run pin` adds what is new to the list, and never takes a line away. */
import { readFileSync, writeFileSync } from 'node:fs';
import * as library from 'ninefold';
import { expect, test } from 'vitest';
import { clientSurface, commandSurface, librarySurface } from '../support/surface.js';

const FILE = 'tests/fixtures/surface.txt';
const pinned = () => readFileSync(FILE, 'utf8').trim().split('\n');
const today = [...librarySurface(library), ...clientSurface(), ...commandSurface('dist/lib/cli.js')];

if (process.env.npm_lifecycle_event === 'pin') {
  writeFileSync(FILE, `${[...new Set([...pinned(), ...today])].sort().join('\n')}\n`);
}

test('no export, member, system, event, rule, command or flag is gone', () => {
  expect(pinned().filter((name) => !today.includes(name))).toEqual([]);
});

test('each new one is pinned, so that it cannot go unnoticed later', () => {
  expect(today.filter((name) => !pinned().includes(name))).toEqual([]);
});
