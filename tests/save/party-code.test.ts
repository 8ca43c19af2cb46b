import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refused } from '../../src/game/index.ts';
import { championsOf } from '../../src/game/long-game.ts';
import { decodeBackup, encodeBackup } from '../../src/save/backup.ts';
import { writeCode } from '../../src/save/code.ts';
import { decodeParty, encodeParty } from '../../src/save/party-code.ts';
import { edited, gameWith, reasonFor, townSave } from '../support/game.ts';

const game = gameWith();
const save = edited(townSave(game, { grade: 3 }), (draft) => {
  draft.training.warrior = 4;
  draft.research.whetstones = 2;
});
const party = championsOf(game, save);
const code = encodeParty(party);

const codeOf = (text) => writeCode({ name: 'PARTY', version: 1, largestBytes: 2 ** 24 }, text);
const row = (cell, grade = 1) => ['mage', 'azure', grade, 1, 1, 0, cell, {}];

test('a party comes back from a code that fits in a short message', () => {
  expect(decodeParty(code)).toEqual(party);
  expect(code).toMatch(/^NFPARTY1:[A-Za-z0-9+/]{40,200}$/);
});

test('a code of version 1 stays readable', () => {
  expect(decodeParty(readFileSync('tests/fixtures/party-code-v1.txt', 'utf8'))).toEqual([
    {
      class: 'warrior',
      palette: 'crimson',
      grade: 3,
      level: 21,
      skillLevel: 2,
      enhance: 4,
      cell: 5,
      bonuses: { attack: 7 },
    },
    { class: 'mage', palette: 'azure', grade: 1, level: 9, skillLevel: 3, enhance: 0, cell: 9, bonuses: {} },
  ]);
});

test('what messengers add does no harm', () => {
  expect(decodeParty(`Beat this: “${code.replace(/.{17}/g, '$&\u200b \r\n> ')}”\n`)).toEqual(party);
});

test.each([
  ['nothing', ' \n', /Paste a party code/],
  ['other text', 'hello', /not a party code/],
  ['a link', 'https://example.org/#/battle?b=nf1-abc', /link to a battle/],
  ['a backup', encodeBackup(save), /backup of a whole game/],
  ['a long backup', `NFSAVE1:${'A'.repeat(1e6)}`, /backup of a whole game/],
  ['a newer code', code.replace('NFPARTY1', 'NFPARTY2'), /newer Ninefold/],
  ['half a code', code.slice(0, 60), /cut off/],
  ['a flood of text', code + ' '.repeat(1e6), /larger than/],
  ['a small code that inflates to megabytes', codeOf(' '.repeat(5e6)), /larger than/],
  ['no JSON', codeOf('[['), /holds no party/],
  ['an empty party', codeOf('[]'), /holds no party/],
  ['two heroes on a cell', codeOf(JSON.stringify([row(1), row(1)])), /holds no party/],
  ['a grade that does not exist', codeOf(JSON.stringify([row(1, 10)])), /holds no party/],
  ['a field too many', codeOf(JSON.stringify([[...row(1), 0]])), /holds no party/],
])('%s is refused with its cause', (_, text, cause) => {
  expect(reasonFor(() => decodeParty(text))).toMatch(cause);
});

test('a party code is recognised where a backup is asked for', () => {
  expect(() => decodeBackup(code)).toThrow(/party code, not a backup/);
});

test('a mutated code, or a sound code of mutated content, gives a party or a refusal in both languages', () => {
  const json = JSON.stringify([row(1), row(2)]);
  const mutations = fc.tuple(fc.boolean(), fc.nat(200), fc.nat(4), fc.string({ maxLength: 4 }));
  fc.assert(
    fc.property(mutations, ([isInside, at, cut, added]) => {
      const mutate = (text) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
      let result;
      try {
        result = decodeParty(isInside ? codeOf(mutate(json)) : mutate(code));
      } catch (error) {
        expect(error).toBeInstanceOf(Refused);
        expect(error.reason.ko).toMatch(/[가-힣]/);
        return;
      }
      expect(decodeParty(encodeParty(result))).toEqual(result);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
