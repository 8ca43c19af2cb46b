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
