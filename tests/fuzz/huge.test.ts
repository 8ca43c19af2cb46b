import { createEngine, decodeLink, InputError } from 'ninefold';
import { expect, test } from 'vitest';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { enterStage, stakeOf } from '../../src/game/index.ts';
import { chestsOwned, openFoundChests } from '../../src/game/long-game.ts';
import { decodeBackup } from '../../src/save/backup.ts';
import { decodeParty } from '../../src/save/party-code.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { compressText } from '../../src/sim/replay/text-code.ts';
import { edited, fightOut, gameWith, saveAt, table, townSave } from '../support/game.ts';

const game = gameWith();
const itemOfKind = (wanted) => game.wares.all.find(({ kind }) => kind === wanted).item;
const withTable = (name, text) => () => createEngine({ content: { [`${name}.csv`]: text } });

test('a short code that inflates past its limit is refused', () => {
  const bomb = compressText(' '.repeat(2 ** 24 + 1), 2 ** 25);
  expect(() => decodeLink(`nf1-${bomb}`)).toThrow('it holds too much');
  expect(() => decodeBackup(`NFSAVE1:${bomb}`)).toThrow('larger than a backup may be');
  expect(() => decodeParty(`NFPARTY1:${compressText(' '.repeat(2 ** 20), 2 ** 20)}`)).toThrow(
    'larger than a party code',
  );
});

test.each(['skills', 'statuses', 'drops'])('a unit with a huge list of wrong %s gets one refusal', (field) => {
  const enemies = [{ unit: 'wolf', cell: 1, [field]: Array(400_000).fill(1) }];
  const [error] = game.engine.runAll([{ heroes: [{ unit: 'warrior', cell: 1 }], enemies }]);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe(`enemies[0].${field}: expected at most 10000 entries`);
});

test('a table with too many rows, cells or characters is refused where it passes the limit', () => {
  expect(withTable('ranks', `id,stars\n${'a,1\n'.repeat(100_000)}`)).toThrow('ranks.csv, row 5002: too many rows');
  expect(withTable('ranks', `id,stars${',x'.repeat(100_000)}`)).toThrow('ranks.csv, row 1: too many cells');
  expect(withTable('waves', `id,enemies\na,${'b '.repeat(100_000)}`)).toThrow('waves.csv, row 2: too long');
  const maps = table('maps');
  const lastLine = `${maps.trimEnd().split('\n').at(-1)}\n`;
  expect(withTable('maps', maps + lastLine.repeat(64))).toThrow('a map may have at most 64 lines');
});

test('blank rows count towards no limit', () => {
  expect(withTable('ranks', table('ranks') + ',,,\n'.repeat(20_000))().content.hash).toBe(game.content.hash);
});

test('a wipe takes its share of a pack of a billion items', () => {
  const item = itemOfKind('loot');
  const save = edited(enterStage(game, saveAt(game, '3-10')), (draft) => {
    draft.pack.items[item] = 1e9;
  });
  const share = 1e7 * game.settings.wipeLossPercent;
  expect(stakeOf(game, save).items).toBe(share);
  expect(fightOut(game, save).save.items[item]).toBe(1e9 - share);
});

test('a billion chests are opened a thousand at a time', () => {
  const save = edited(townSave(game), (draft) => {
    draft.items[itemOfKind('chest')] = 1e9;
  });
  expect(chestsOwned(game, openFoundChests(game, save))).toBe(1e9 - 1000);
});

test('a purse that overflows is full, and its save is not damaged', () => {
  expect(checkSave({ ...townSave(game), gold: 2 ** 53 + 100 }).gold).toBe(Number.MAX_SAFE_INTEGER);
});

test('the bot comes to an end when summons are free', () => {
  const free = gameWith({ settings: { summonGems: 0 } });
  let heroes = 0;
  function onStage(_record, save) {
    heroes = Object.keys(save.heroes).length;
  }
  expect(playCampaign(free, 1, { until: '1-8', onStage }).cleared).toBe(8);
  expect(heroes).toBeGreaterThan(100);
});
