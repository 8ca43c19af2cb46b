import { once } from 'node:events';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { duel } from '../support/battles.ts';
import { fromLines, ninefold, startNinefold, toLines } from '../support/command.ts';
import { generate, variedBattle } from '../support/random-battles.js';

const engine = createEngine();
const GOOD = JSON.stringify(duel());
const battles = generate(7000, 7, variedBattle);
const [input, output] = [toLines(battles), toLines(engine.runAll(battles))];

test.each([[[]], [['--workers', '1']], [['--workers', '2']], [['--workers', '5']]])(
  'results keep their order with %j',
  (flags) => {
    const { status, stdout, stderr } = ninefold(['batch', '-', ...flags], input);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout === output).toBe(true);
  },
);

test('the log comes only with --log', () => {
  expect(fromLines(ninefold(['batch', '-', '--log'], GOOD).stdout)).toEqual([engine.run(duel())]);
  expect(fromLines(ninefold(['batch', '-'], GOOD).stdout)[0]).not.toHaveProperty('log');
});

test.each(['1', '2'])('a bad line gives its error in its place, on %s workers', (workers) => {
  const lines = [
    `\ufeff${GOOD}`,
    '',
    '{oops',
    '  ',
    JSON.stringify(duel({ cell: 0 })),
    'x'.repeat(3 * 2 ** 20),
    'null',
    GOOD,
  ];
  const { status, stdout, stderr } = ninefold(['batch', '-', '--workers', workers], lines.join('\r\n'));
  expect(status).toBe(2);
  expect(fromLines(stdout)).toMatchObject([
    { outcome: 'victory' },
    { line: 3, error: expect.stringContaining('column 2: not valid JSON') },
    { line: 5, error: 'heroes[0].cell: expected a whole number from 1 to 9, got 0' },
    { line: 6, error: expect.stringMatching(/^too large: a line may be at most 1 MiB/) },
    { line: 7, error: 'expected a battle, which is an object, got null' },
    { outcome: 'victory' },
  ]);
  expect(stderr).toContain('standard input, line 5: heroes[0].cell');
});

test('a line of exactly 1 MiB runs, and one byte more does not', () => {
  const { stdout } = ninefold(['batch', '-'], `${GOOD.padEnd(2 ** 20)}\r\n${GOOD.padEnd(2 ** 20 + 1)}\n`);
  expect(fromLines(stdout)).toMatchObject([{ outcome: 'victory' }, { line: 2 }]);
});

test('UTF-16, as PowerShell writes it, is read', () => {
  const input = Buffer.from(`\ufeff${toLines([duel({ id: '용사' })])}`, 'utf16le');
  expect(fromLines(ninefold(['batch', '-'], input).stdout)[0].mvp).toBe('용사');
});

test('empty input gives nothing but a word on why', () => {
  const stderr = 'standard input: it is empty, so no battle was fought\n';
  expect(ninefold(['batch', '-'], '\n')).toEqual({ status: 0, stdout: '', stderr });
});

test('a result comes out before the input ends', async () => {
  const child = startNinefold(['batch', '-']);
  child.stdin.write(`${GOOD}\n`);
  const [first] = await once(child.stdout, 'data');
  expect(JSON.parse(first).outcome).toBe('victory');
});

test.each(['1', '2'])('it stops quietly when its reader goes, on %s workers', async (workers) => {
  const child = startNinefold(['batch', '-', '--workers', workers]);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  child.stdin.write(toLines(battles));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
