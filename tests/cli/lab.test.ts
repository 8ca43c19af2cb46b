import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ninefold, startNinefold } from '../support/command.ts';

const BATTLE = 'examples/full-depth.json';
const hasParallel = spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout?.startsWith('GNU parallel');

function json(...args) {
  const { status, stdout, stderr } = ninefold([...args, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** A mod that runs `code` at the start of every battle. */
function modThat(code) {
  const source = `import { isMainThread } from 'node:worker_threads';
    import { defineMod } from 'ninefold';
    let told = 0;
    const system = { name: 'probe', at: 'battleStart', each: () => () => { ${code} } };
    export default defineMod({ name: 'probe', systems: [system] });`;
  return join(folderWith({ 'probe.js': source }), 'probe.js');
}

test("sim starts from the file's seed, and its examples can be fought again", () => {
  const folder = folderWith();
  const { seed, runs, counts, examples } = json('sim', BATTLE, '--runs', '500', '--replays', folder);
  expect([seed, runs, counts.victory + counts.draw + counts.defeat]).toEqual([1, 500, 500]);
  const result = json('battle', BATTLE, '--seed', String(examples.worst.seed));
  expect(result.outcome).toBe(examples.worst.outcome);
  expect(readdirSync(folder)).toEqual(['best.replay.json', 'typical.replay.json', 'worst.replay.json']);
  expect(JSON.parse(readFileSync(join(folder, 'worst.replay.json'), 'utf8')).result).toEqual(result);
});

test('solve has its figures at the top level', () => {
  expect(json('solve', 'examples/duel.json')).toMatchObject({
    placements: 9,
    winning: 9,
    best: Array.from({ length: 9 }, (_, index) => ({ cells: { aria: index + 1 }, winRate: 1 })),
  });
});

test('workers have the mods and tables, and stop at the same margin', () => {
  const data = folderWith({ 'rules.csv': 'rule,value\nelementPercent,80\n' });
  const args = ['sim', 'examples/mods/thorns.json', '--mod', 'examples/mods/thorns.ts', '--data', data];
  const hero = JSON.parse(readFileSync(args[1], 'utf8')).heroes[0];
  args.push('--set', `${hero.id ?? hero.unit}.critChance=50`, '--margin', '1');
  expect(json(...args, '--workers', '3')).toEqual(json(...args, '--workers', '1'));
});

test('compare reads a second folder, and prints CSV', () => {
  const data = folderWith({ 'rules.csv': 'rule,value\nminDamage,1000\n' });
  const { stdout } = ninefold(['compare', BATTLE, '--new-data', data, '--runs', '500', '--csv', '--workers', '2']);
  expect(stdout).toMatch(/^battle,before,beforeLow,beforeHigh,after,.*,verdict\n.*,real\n$/);
});

test('verify exits with 1 when a band is missed', () => {
  const bands = 'stage,grade,level,party,formation,least,most\nS1-1,3,max,mage,best,99,\nS3-10,,,,1 2 3 4,50,\n';
  const data = folderWith({ 'bands.csv': bands });
  const { status, stdout } = ninefold(['verify', '--data', data, '--runs', '100']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/S1-1 .* met\n.*S3-10 .*warrior@1 .* MISSED\n/);
  expect(ninefold(['verify', '--data', data, '--stage', '1-1']).status).toBe(0);
});

test('a dead worker fails the run with its range of seeds', () => {
  const mod = modThat('if (!isMainThread) process.exit(3);');
  const { status, stdout, stderr } = ninefold(['sim', BATTLE, '--mod', mod, '--workers', '2']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/failed in runs \d+ to \d+ of seed 1 .*code: 3/);
});

test.each(['1', '2'])('Ctrl-C prints what is known, on %s workers', async (workers) => {
  const mod = modThat('told += 1; if (told === 5000) console.error("at work");');
  const child = startNinefold(['sim', BATTLE, '--mod', mod, '--runs', '4000000000', '--workers', workers, '--json']);
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  const { partial, runs, counts } = JSON.parse(output);
  expect([partial, counts.victory + counts.draw + counts.defeat]).toEqual([true, runs]);
});

test.skipIf(!hasParallel)('shards run by GNU parallel merge to exactly the unsharded output', () => {
  const folder = folderWith();
  const question = ['sweep', BATTLE, '--vary', 'elementPercent=0,60', '--runs', '1001', '--json'];
  const job = `node dist/lib/cli.js ${question.join(' ')} --workers 1 --shard {}/3 > ${folder}/{}.json`;
  execFileSync('parallel', ['--halt', 'now,fail=1', job, ':::', '1', '2', '3'], { stdio: 'pipe' });
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(ninefold(['merge', ...files, '--json'])).toEqual(ninefold(question));
  expect(ninefold(['merge', ...files.slice(1)])).toEqual({ status: 2, stdout: '', stderr: 'missing: shard 1/3\n' });
});

test.each([
  [['sim', BATTLE, '--shard', '1/2', '--json'], 'it needs --runs and --json'],
  [['sim', BATTLE, '--shard', '0/2'], 'with I from 1 to N'],
  [['sim', BATTLE, '--stage', '1-1'], 'takes no stage'],
  [['sim', BATTLE, '--runs', '5', '--margin', '1'], 'cannot be used with'],
  [['compare', BATTLE], 'say what changed'],
])('%j is bad usage', (args, message) => {
  expect(ninefold(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
