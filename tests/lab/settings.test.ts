import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { ask, createLab, createLocalRunner } from '../../src/lab/index.ts';
import { about, answer, coinToss, engine, lab } from './support.js';

const table = (name) => readFileSync(`data/${name}.csv`, 'utf8');
const stage = { kind: 'sim', stage: '1-5', runs: 200 };

test.each([
  ['elementPercent', '90', 'rules', /^(elementPercent,)\d+/m],
  ['rules.defaultCritDamage', '400', 'rules', /^(defaultCritDamage,)\d+/m],
  ['heroes.mage.maxHp', '500', 'heroes', /^(mage,(?:[^,]*,){4})\d+/m],
  ['stages.S1-5.level', '20', 'stages', /^(S1-5,(?:[^,]*,){6})\d+/m],
  ['drops.beast.1.chance', '99.5', 'drops', /^(beast,[^,]*,)[\d.]+/m],
])('setting %s is the same as editing the table', async (key, value, name, cell) => {
  const edited = createEngine({ content: { [`${name}.csv`]: table(name).replace(cell, (_, start) => start + value) } });
  const { results } = await ask(
    createLocalRunner(createLab(edited), () => 0),
    stage,
  );
  expect((await answer({ ...stage, set: { [key]: value } })).results).toEqual(results);
  expect((await answer(stage)).results).not.toEqual(results);
});

test.each(['settings.summonGems', 'expedition-settings.enemyStrength'])('%s needs no column', (key) => {
  const [short, long] = [key, `${key}.value`].map((each) => lab.engineWith({ [each]: '77' }).content.hash);
  expect(short).toBe(long);
  expect(short).not.toBe(engine.content.hash);
});

test('a floor may go by its number after the tower’s name', async () => {
  expect((await answer({ kind: 'sim', stage: 'tower:14', runs: 1 })).results[0].subject.stage).toBe('F14');
});

test('a rule or a unit field needs no other engine, and wins over the file', async () => {
  const file = { ...coinToss(0), rules: { minDamage: 1 } };
  for (const set of [{ 'aria.attack': '1,500' }, { minDamage: '150' }, { 'imp.maxHp': '100' }]) {
    expect(lab.engineWith(set)).toBe(engine);
    expect((await answer({ kind: 'sim', ...about(file), set, runs: 1 })).results[0].counts.victory).toBe(1);
  }
  expect((await answer({ kind: 'sim', ...about(file), runs: 1 })).results[0].counts.victory).toBe(0);
});

test.each([
  [{ set: { elemntPercent: '1' } }, 'nearest known: "elementPercent"'],
  [{ set: { 'monsters.slim.atack': '1' } }, 'nearest known: "monsters.slime.attack"'],
  [{ set: { roundTarget: '1' } }, 'write TABLE.ROW.roundTarget, where TABLE is one of: stages'],
  [{ set: { staminaCap: '1' } }, 'lacks its table; write "settings.staminaCap"'],
  [{ set: { 'settings.sumonGems': '1' } }, 'nearest known: "settings.summonGems")'],
  [{ set: { 'settings.sumonGems.value': '1' } }, 'nearest known: "settings.summonGems")'],
  [{ set: { 'heroes.paladin': '1' } }, /names only a row; add one of its columns: .*maxHp/],
  [{ set: { 'paladin.attack': '1' } }, 'these battles have no unit "paladin", only "warrior"'],
  [{ stage: 'vault-3' }, 'nearest known: "dungeons:vault-3"'],
  [{ stage: 'dungeon:vault-3' }, 'nearest known: "dungeons:vault-3"'],
  [{ stage: 'vault' }, 'add a tier, as in dungeons:vault-1'],
  [{ stage: 'dragon' }, 'nearest known: "raid:dragon"'],
  [{ set: { 'mag.attack': '1' } }, 'nearest known: "mage.attack"'],
  [{ set: { elementPercent: '101' } }, 'elementPercent: expected a whole number from 0 to 100'],
  [{ set: { 'monsters.slime.attack': 'x' } }, /^monsters.slime.attack=x: .*expected a whole number/],
  [{ party: 'warior' }, 'nearest known: "warrior"'],
  [{ party: 'mage@1,priest@1' }, 'cell 1 is used twice'],
  [{ party: 'mage,mage,mage,mage,mage' }, 'expected 1 to 4 heroes, got 5'],
  [{ levels: [11] }, 'the cap of grade 1'],
  [{ stage: '9-9' }, 'unknown stage "9-9"'],
  [{ stage: undefined }, 'expected a battle file or a stage'],
  [{ stage: undefined, ...about({ heroes: 3 }) }, 'test.json: heroes: expected a list'],
  [{ stage: undefined, ...about(null) }, 'test.json: expected a battle'],
])('%j is refused', async (change, message) => {
  await expect(answer({ ...stage, ...change })).rejects.toThrow(message);
});
