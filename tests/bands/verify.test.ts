import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { LARGE_NURSERY } from '../../tools/node-flags.ts';

test('the game’s tables meet every band', { timeout: 600_000 }, async () => {
  // The other cores are busy with tests, and each thread would have to warm the engine up.
  const command = [...LARGE_NURSERY, 'dist/lib/cli.js', 'verify', '--workers', '1'];
  const { error, report } = await new Promise((resolve) => {
    execFile(process.execPath, command, (error, report) => resolve({ error, report }));
  });
  expect(error, report).toBeNull();
  expect(report).toMatch(/^Bands missed: 0 of [1-9]\d*\.$/m);
});
