import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startNinefold } from '../support/command.ts';

test('the game’s tables meet every band', { timeout: 600_000 }, async () => {
  // The other cores are busy with tests, and each thread would have to warm the engine up.
  const verify = startNinefold(['verify', '--workers', '1']);
  const [report, errors, [status]] = await Promise.all([
    text(verify.stdout),
    text(verify.stderr),
    once(verify, 'close'),
  ]);
  expect(status, report + errors).toBe(0);
  expect(report).toMatch(/^Bands missed: 0 of [1-9]\d*\.$/m);
});
