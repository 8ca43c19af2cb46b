import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel } from '../support/battles.ts';
import { folderWith, ninefold } from '../support/command.ts';

const CONTROL_CHARACTER = /(?!\n)[\p{Cc}\u202e]/u;

describe('battle', () => {
  test('tells the battle', () => {
    const { status, stdout } = ninefold(['battle', 'examples/duel.json']);
    expect(status).toBe(0);
    expect(stdout).toContain('Round 1/10\n  aria hits imp for 49 (strong), 51 HP left');
    expect(stdout).toContain('Victory in round 3');
  });

  test('--json prints what the library returns, and a defeat is no failure', () => {
    const battle = duel({ maxHp: 5 });
    const { status, stdout } = ninefold(['battle', '-', '--json'], `\ufeff${JSON.stringify(battle)}\r\n`);
    expect([status, JSON.parse(stdout)]).toEqual([0, createEngine().run(battle)]);
  });

  test.each(['boss', 'forest', 'full-depth', 'guard'])('tells %s alike with and without the game’s tables', (name) => {
    const alone = ninefold(['battle', `examples/${name}.json`]);
    expect(alone.status).toBe(0);
    expect(alone.stdout).toBe(ninefold(['battle', `examples/${name}.json`, '--data', 'data']).stdout);
  });

  test('tells a synergy in a sentence', () => {
    const heroes = [1, 2].map((cell) => ({ id: `h${cell}`, cell, element: 'fire', maxHp: 99, attack: 9, defense: 0 }));
    const { stdout } = ninefold(['battle', '-'], JSON.stringify({ ...duel(), heroes, rules: { synergy: true } }));
    expect(stdout).toContain('h1’s side has 2 of Fire, and so has 10% more attack');
  });

  test('--data changes the numbers', () => {
    const data = folderWith({ 'rules.csv': 'rule;value\nelementPercent;50' });
    expect(JSON.parse(ninefold(['battle', 'examples/duel.json', '--json', '--data', data]).stdout).log[0].damage).toBe(
      57,
    );
  });

  test.each([[[]], [['--json']]])('keeps control characters from the terminal (%j)', (flags) => {
    const id = 'a\u001b[2J\u009b\u202e\n';
    const { stdout } = ninefold(['battle', '-', ...flags], JSON.stringify({ combatId: id, ...duel({ id }) }));
    expect(stdout).not.toMatch(CONTROL_CHARACTER);
    expect(stdout).toContain('a\\u001b[2J\\u009b\\u202e');
  });
});

describe('bad input exits with 2, a place and a cause, and no stack trace', () => {
  test.each([
    [['battle', 'nowhere.json'], '', 'nowhere.json: no such file or folder'],
    [['battle', 'examples'], '', 'examples: this is a folder, not a file'],
    [['battle', '-'], '', 'standard input: the file is empty'],
    [['battle', '-'], '{\n  "seed": 1,\n}', 'line 3, column 1: not valid JSON: expected a key in double quotes'],
    [['battle', '-'], '{"seed": ', 'not valid JSON: it ends too early'],
    [['battle', '-'], '['.repeat(500_000), 'not valid JSON'],
    [['battle', '-'], ' '.repeat(2 ** 20 + 1), 'too large: a battle file may be at most 1 MiB'],
    [['battle', '-'], JSON.stringify(duel({ '\u001b[2J': 1 })), 'heroes[0]: unknown key "\\u001b[2J"'],
    [['battle', 'examples/duel.json', '--data', 'nowhere'], '', 'nowhere: no such file or folder'],
    [['batch', 'nowhere.jsonl'], '', 'nowhere.jsonl: no such file or folder'],
    [['batch', '-', '--workers', '0'], '', 'Expected a whole number from 1 to 64'],
    [['battle'], '', "missing required argument 'file'"],
    [['batle'], '', 'Did you mean battle?'],
    [[], '', 'Usage: ninefold'],
  ])('%j', (args, input, message) => {
    const { status, stdout, stderr } = ninefold(args, input);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(stderr).not.toMatch(CONTROL_CHARACTER);
  });
});

describe('check', () => {
  test('gives the hash and the row counts', () => {
    const { hash, tables } = JSON.parse(ninefold(['check', '--json']).stdout);
    expect(hash).toBe(createEngine().content.hash);
    expect(tables.elements).toBe(4);
    expect(JSON.parse(ninefold(['check', 'data', '--json']).stdout).hash).toBe(hash);
  });

  test('says which tables a folder lacks', () => {
    const folder = folderWith({ 'items.csv': readFileSync('data/items.csv') });
    expect(ninefold(['check', folder]).stdout).toMatch(/heroes +6 +not in the folder/);
  });

  test('lists the errors of every file, unreadable ones included', () => {
    const folder = folderWith({ 'rules.csv': 'rule,value\nminDamage,-1', 'items.csv': 'PK\u0003\u0004' });
    const { status, stdout, stderr } = ninefold(['check', folder, '--json']);
    expect(status).toBe(2);
    expect(stderr).toContain(
      `${join(folder, 'rules.csv')}, row 2, column value: expected a whole number from 0 to 1000, got -1`,
    );
    expect(JSON.parse(stdout).errors).toMatchObject([
      { file: 'items.csv' },
      { file: 'rules.csv', row: 2, column: 'value' },
    ]);
  });
});

test.each(['battle', 'batch', 'check', 'skills', 'profile', 'mod'])('%s --help shows examples', (command) => {
  const { status, stdout } = ninefold([command, '--help']);
  expect(status).toBe(0);
  expect(stdout).toContain(`Examples:\n  ninefold ${command}`);
});
