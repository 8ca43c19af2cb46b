import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { ninefold } from '../support/command.ts';

const FEW = ['expedition', '--seed', '3', '--runs', '3'];
const answer = JSON.parse(ninefold([...FEW, '--json', '--workers', '1']).stdout);

test('it gives every card’s offers, picks and win rate', () => {
  const cards = createEngine()
    .content.tables.get('cards')
    .filter(({ trigger }) => trigger);
  expect(answer).toMatchObject({ runs: 3, wins: expect.any(Number), difficulty: 1, bot: 'sensible' });
  expect(answer.cards.map(({ id }) => id)).toEqual(cards.map(({ id }) => id));
  for (const { offered, taken, win } of answer.cards) {
    expect(taken).toBeLessThanOrEqual(offered);
    expect(taken === 0 ? win === null : win.low <= win.rate && win.rate <= win.high).toBe(true);
  }
  expect(answer.cards.some(({ taken }) => taken > 0)).toBe(true);
});

test('workers change nothing', () => {
  expect(JSON.parse(ninefold([...FEW, '--json', '--workers', '2']).stdout)).toEqual(answer);
});

test('it takes --set, --csv and --report', () => {
  const report = join(mkdtempSync(join(tmpdir(), 'ninefold-')), 'report.html');
  const hopeless = ['--set', 'expedition-settings.enemyStrength.value=1000'];
  const { stdout } = ninefold([...FEW, ...hopeless, '--csv', '--table', 'runs', '--report', report]);
  expect(stdout.split('\n')[1]).toMatch(/^3,0,0,0,0,/);
  expect(readFileSync(report, 'utf8')).toContain('high-perch');
});

test.each([
  [['--difficulty', '11'], 'from 1 to 10'],
  [['--set', 'cards.mirag.grade=2'], 'cards.mirage.grade'],
])('%j is refused', (flags, cause) => {
  expect(ninefold([...FEW, ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('verify misses Expedition’s bands when nobody can win', () => {
  const flags = [
    '--stage',
    'expedition',
    '--runs',
    '2',
    '--set',
    'expedition-settings.enemyStrength.value=1000',
    '--json',
  ];
  const { status, stdout } = ninefold(['verify', ...flags]);
  const missed = JSON.parse(stdout).expedition.filter(({ met }) => !met);
  expect([status, missed.map(({ measure }) => measure)]).toEqual([
    1,
    ['wins', 'random', 'still', 'weakestBuild', 'uselessCards'],
  ]);
});
