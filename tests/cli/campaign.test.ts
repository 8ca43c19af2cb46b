import { expect, test } from 'vitest';
import { ninefold } from '../support/command.ts';

test('the bot clears the first region in at most 80 battles, the same way each time', () => {
  const run = () => ninefold(['campaign', '--seed', '4', '--until', '1-10', '--json']).stdout;
  const text = run();
  const { cleared, battles, stages } = JSON.parse(text);
  expect(cleared).toBe(10);
  expect(battles).toBeLessThanOrEqual(80);
  expect(stages.reduce((sum, stage) => sum + stage.battles, 0)).toBe(battles);
  expect(run()).toBe(text);
});

test('it prints a row for each stage, and refuses an unknown one', () => {
  expect(ninefold(['campaign', '--until', '1-2']).stdout).toMatch(
    /^stage +battles +defeats +grade +level +day\n1-1 .*\n1-2 /,
  );
  const { status, stderr } = ninefold(['campaign', '--until', '1-11']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('unknown stage "1-11"')]);
});

test('with --days it prints the books, the same on any number of workers', () => {
  const run = (...more) => ninefold(['campaign', '--days', '1', '--player', 'casual', '--runs', '2', ...more]).stdout;
  const text = run();
  expect(text).toMatch(/^The casual player over one day, on 2 seeds\n +Currency +Earned +Spent/);
  expect(run('--workers', '2')).toBe(text);
});

test.each([
  [['campaign', '--report', 'out.html'], '--report: it needs --days'],
  [['compare', '--days', '2', '--stage', '1-5', '--new-set', 'elementPercent=5'], 'plays a new game'],
  [['campaign', '--days', '365', '--report', 'nowhere/out.html'], 'no such folder'],
  [['campaign', '--days', '365', '--report', 'docs'], 'this is a folder'],
  [['sim', '--stage', '1-1', '--party', 'tests/fixtures/party-code-v1.txt'], 'is a file; give it to --save'],
  [['sweep', '--days', '2'], 'it needs --vary'],
])('%j is refused', (words, cause) => {
  const { status, stderr } = ninefold(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
