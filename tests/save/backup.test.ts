import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAVE_VERSION } from '../../src/game/state/save.ts';
import { decodeBackup, encodeBackup, LARGEST_BACKUP_BYTES, readBackupFile } from '../../src/save/backup.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { SaveRefusal } from '../../src/save/refusal.ts';
import { encodeLink } from '../../src/sim/replay/link.ts';
import { compressText } from '../../src/sim/replay/text-code.ts';
import { crowded, fixtureText } from './support.js';

const json = fixtureText(SAVE_VERSION);
const save = JSON.parse(json);
const code = encodeBackup(save);
const codeOf = (text) => `NFSAVE1:${compressText(text, Number.POSITIVE_INFINITY)}`;
const emptyHeroes = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`h${index}`, {}]));
const every = (length, mark) => code.replace(new RegExp(`.{${length}}`, 'g'), `$&${mark}`);

function outcomeOf(text) {
  try {
    return decodeBackup(text);
  } catch (error) {
    expect(error).toBeInstanceOf(SaveRefusal);
    expect(error.wording.ko).toMatch(/[가-힣]/);
    return error.reason;
  }
}

test.each([
  ['as it is', code],
  ['wrapped', every(60, '\r\n')],
  ['spaced', ` ${every(3, ' \u00a0\t')} `],
  ['with invisible marks', `\ufeff${every(5, '\u200b\u200d\u2060\u00ad\u200e')}`],
  ['in quotes', `“${code}”`],
  ['in Korean brackets', `「${code}」`],
  ['in a code block', `\`\`\`\n${code}\n\`\`\``],
  ['quoted in a reply', `> ${every(70, '\n> ')}`],
  ["after a sender's name", `[12:03] me: ${code}`],
  ['as exported JSON', json],
])('a backup is read %s', (_, text) => {
  expect(decodeBackup(text)).toEqual(save);
});

test('a code has nothing that a messenger takes for formatting', () => {
  expect(encodeBackup(crowded(save, 100))).toMatch(/^NFSAVE1:[A-Za-z0-9+/]+$/);
});

test('a code of the first version stays readable', () => {
  const written = readFileSync('tests/fixtures/save-code-v1.txt', 'utf8');
  expect(decodeBackup(written)).toMatchObject({ seed: 20240, gold: 480 });
});

test('2,000 heroes and 2,000 pieces of gear go there and back', () => {
  const large = crowded(save, 2000);
  expect(decodeBackup(encodeBackup(large))).toEqual(large);
});

test('no code is given that could not be read back', () => {
  expect(() => encodeBackup(crowded(save, 20_000))).toThrow('larger than a backup may be');
});

test.each([
  ['nothing', ' \n', 'empty'],
  ['words', 'hello there', 'foreign'],
  ['a battle file', readFileSync('examples/duel.json', 'utf8'), 'foreign'],
  ['a replay', readFileSync('tests/fixtures/replay-v1.json', 'utf8'), 'foreign'],
  ['a code of something else', codeOf('[1]'), 'foreign'],
  ['a link', `./#/battle?data=${encodeLink({})}`, 'link'],
  ['a newer code', code.replace('NFSAVE1', 'NFSAVE2'), 'newer'],
  ['a newer save', encodeBackup({ ...save, version: SAVE_VERSION + 1 }), 'newer'],
  ['an unsound save', encodeBackup({ ...save, heroes: {} }), 'damaged'],
  ['half a JSON file', json.slice(0, 200), 'damaged'],
  ['endless nesting', codeOf(`{"version":1,"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`), 'damaged'],
  ['too long a text', 'A'.repeat(LARGEST_BACKUP_BYTES + 1), 'oversized'],
  ['a small code that inflates hugely', codeOf(' '.repeat(40 * 2 ** 20)), 'oversized'],
  ['a million wrong values', codeOf(JSON.stringify({ ...save, party: Array(1e6).fill({}) })), 'oversized'],
  [
    'too many values in all',
    codeOf(JSON.stringify({ ...save, presets: Array(999).fill(Array(999).fill(0)) })),
    'oversized',
  ],
  ['a roster of empty heroes', codeOf(JSON.stringify({ ...save, heroes: emptyHeroes })), 'damaged'],
])('%s is refused', (_, text, reason) => {
  expect(outcomeOf(text)).toBe(reason);
});

test('a code is refused wherever it is cut, and wherever a character is changed', () => {
  // The last character has bits to spare.
  for (let at = 'NFSAVE1:'.length; at < code.length - 1; at++) {
    expect(outcomeOf(code.slice(0, at))).toBe('cutOff');
    expect(outcomeOf(code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1))).toBe('cutOff');
  }
});

test('mutations under a right checksum give a sound save or a refusal', () => {
  const compact = JSON.stringify(save);
  const values = [...compact.matchAll(/(?<=:)("[^"]*"|\w+)/g)];
  const insertion = fc.oneof(fc.json({ maxDepth: 2 }), fc.string(), fc.nat(12).map(String));
  const seen = new Set();
  const property = fc.property(fc.constantFrom(...values), insertion, (value, inserted) => {
    const mutant = compact.slice(0, value.index) + inserted + compact.slice(value.index + value[0].length);
    const outcome = outcomeOf(codeOf(mutant));
    seen.add(typeof outcome);
    if (typeof outcome === 'object') expect(checkSave(JSON.parse(JSON.stringify(outcome)))).toEqual(outcome);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(seen).toEqual(new Set(['object', 'string']));
});

test('a file is read in UTF-8 or UTF-16, and not at all when it is too large', async () => {
  for (const encoding of ['utf8', 'utf16le']) {
    expect(await readBackupFile(new Blob([Buffer.from(`\ufeff${code}\r\n`, encoding)]))).toEqual(save);
  }
  await expect(readBackupFile({ size: 2 ** 31 })).rejects.toMatchObject({ reason: 'oversized' });
});
