import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { duel } from '../support/battles.ts';
import { folderWith, fromLines, ninefold, startNinefold } from '../support/command.ts';

const GOOD = JSON.stringify(duel());
const COIN = JSON.stringify({
  heroes: [{ id: 'h', cell: 1, maxHp: 1, attack: 10, defense: 0, critChance: 50, critDamage: 200 }],
  enemies: [{ id: 'e', cell: 1, maxHp: 20, attack: 100, defense: 0 }],
});
const modWith = (body) => `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
let rounds = 0;
export default { name: 'm', systems: [{ name: 's', at: 'roundStart', each: () => () => { ${body} } }] };`;

async function outcomeOf(child) {
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
  });
  const [status] = await once(child, 'close');
  return { status, stdout };
}

describe('a closed pipe drops only what was meant for it', () => {
  test('so results and the exit status outlive standard error', async () => {
    const child = startNinefold(['batch', '-']);
    child.stderr.destroy();
    child.stdin.end(`${`${GOOD}\n`.repeat(9)}{oops\n`.repeat(300));
    const { status, stdout } = await outcomeOf(child);
    expect([status, fromLines(stdout).length]).toEqual([2, 3000]);
  });

  test('so a report is written, and a missed band still fails', async () => {
    const cwd = folderWith({ 'bands.csv': 'stage,most\nS1-1,1\n' });
    const child = startNinefold(['verify', '--data', '.', '--runs', '50', '--report', 'r.html'], { cwd });
    child.stdout.destroy();
    expect((await outcomeOf(child)).status).toBe(1);
    expect(existsSync(join(cwd, 'r.html'))).toBe(true);
  });
});

test.each([
  ['at once', 0, []],
  ['after a while', 600, []],
  ['in a worker', 600, ['--workers', '2']],
])('Ctrl-C ends a mod that spins %s', async (_, rounds, flags) => {
  const mod = modWith(`if (rounds++ < ${rounds}) return; writeSync(2, 'spinning'); for (;;);`);
  const cwd = folderWith({ 'coin.json': COIN, 'm.mjs': mod });
  const child = startNinefold(['sim', 'coin.json', '--mod', 'm.mjs', ...flags], { cwd });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await outcomeOf(child)).status).toBe(130);
});

describe('batch', () => {
  test('names the lines that a dead thread took with it', () => {
    const cwd = folderWith({ 'm.mjs': modWith('if (!isMainThread) process.exit(3);') });
    const { status, stdout, stderr } = ninefold(
      ['batch', '-', '--workers', '2', '--mod', 'm.mjs'],
      `${GOOD}\n\n${GOOD}\n`,
      { cwd },
    );
    expect([status, fromLines(stdout).map(({ line }) => line)]).toEqual([1, [1, 3]]);
    expect(stderr).toMatch(/^standard input, lines 1 to 3 were lost: .*3\n2 of 2 lines gave no result/);
  });

  test('keeps long logs in order, though it hands them over in parts', () => {
    const side = (id) =>
      [1, 2, 3, 4].map((cell) => ({ id: id.repeat(60) + cell, cell, maxHp: 1e9, attack: 1, defense: 0 }));
    const long = { rules: { roundLimit: 1000, atRoundLimit: 'draw' }, heroes: side('h'), enemies: side('e') };
    const lines = ['a', 'b', 'c', 'd'].map((combatId) => JSON.stringify({ combatId, ...long }));
    const results = fromLines(ninefold(['batch', '-', '--log'], `${lines.join('\n')}\n{\n`).stdout);
    expect(results.map(({ combatId, line }) => combatId ?? line)).toEqual(['a', 'b', 'c', 'd', 5]);
  });

  test('reads CR as the end of a line', () => {
    expect(fromLines(ninefold(['batch', '-'], `${GOOD}\r${GOOD}\r\n${GOOD}\r`).stdout)).toHaveLength(3);
  });

  test.each([
    [`[${GOOD}]`, 2, 'got a list; a batch has one whole battle on each line'],
    [JSON.stringify([duel()], null, 2), 2, 'this JSON is spread over many lines'],
    [GOOD.replace(/"attack":\d+/, '"attack":NaN'), 2, 'JSON has no NaN'],
  ])('names the cause, %#', (input, expected, cause) => {
    const { status, stderr } = ninefold(['batch', '-'], input);
    expect([status, stderr]).toEqual([expected, expect.stringContaining(cause)]);
  });
});

describe('as the shells of Windows pass them', () => {
  test('a list may come as several words, or as one with spaces', () => {
    const rest = ['--runs', '20', '--json'];
    const { stdout } = ninefold([
      'sim',
      '--stage',
      '1-1,1-2',
      '--level',
      '1,max',
      '--party',
      'warrior,priest',
      ...rest,
    ]);
    expect(JSON.parse(stdout).results).toHaveLength(4);
    const split = ['sim', '--stage', '1-1', '1-2', '--level', '1 max', '--party', '전사', '사제', ...rest];
    expect(ninefold(split).stdout).toBe(stdout);
  });

  test('merge expands a pattern itself', () => {
    const question = ['sim', '-', '--runs', '40', '--json'];
    const shard = (index) => [`shard-${index}.json`, ninefold([...question, '--shard', `${index}/2`], COIN).stdout];
    const cwd = folderWith(Object.fromEntries([1, 2].map(shard)));
    expect(JSON.parse(ninefold(['merge', 'shard-*.json', '--json'], '', { cwd }).stdout).runs).toBe(40);
  });
});

test('an edit that changes no stage is warned of', () => {
  const heroes = readFileSync('data/heroes.csv', 'utf8').replace('defense,fire', 'defense,earth');
  const { status, stderr } = ninefold(['check', folderWith({ 'heroes.csv': heroes })]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^warning: .*warrior, column element: earth counts only/),
  ]);
});

test('every table with Korean in it has the byte-order mark that Excel needs', () => {
  const texts = readdirSync('data').map((name) => [name, readFileSync(`data/${name}`, 'utf8')]);
  expect(
    texts.filter(([, text]) => /\P{ASCII}/u.test(text) && !text.startsWith('\ufeff')).map(([name]) => name),
  ).toEqual([]);
});
