import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { createGame } from '../../src/game/index.ts';
import { skipTitle } from '../support/browser.js';
import { addressOf, folderWith, ninefold, startNinefold } from '../support/command.ts';
import { edited, saveAt } from '../support/game.ts';
import { STRETCHED, workbookOf } from '../support/own-tables.ts';
import { freshTab } from '../support/profiles.js';
import { startWithSave, withoutWebGl } from '../support/site.ts';

test('a played workbook’s grade, growth, party, element and biome show in the game, and saving it reloads', async () => {
  const game = createGame(createEngine({ content: STRETCHED, lanes: 1 }));
  const save = edited(saveAt(game, '1-1'), (draft) => {
    draft.heroes.h1.level = 3;
    draft.heroes.h2.grade = 7;
  });
  const workbook = join(folderWith({ 'game.xlsx': await workbookOf(STRETCHED) }), 'game.xlsx');
  const address = await addressOf(startNinefold(['play', '--port', '0', '--data', workbook]));
  const page = await freshTab({ reducedMotion: 'reduce' }, [skipTitle, withoutWebGl]);
  page.setDefaultTimeout(30_000);
  await page.addInitScript(startWithSave, JSON.stringify(save));
  const seen = (text) => page.getByText(text).first().waitFor({ state: 'attached' });
  const groundIn = (rgb) => page.locator(`.field-flat i[style*="${rgb}"]`).first().waitFor({ state: 'attached' });
  const press = (selector) => page.locator(selector).first().press('Enter');

  await page.goto(address);
  await groundIn('122, 59, 59');
  await press('.top-bar > button');
  // Longer than a double press.
  await page.waitForTimeout(600);
  await press('.menu button:has(.lucide-circle-question-mark)');
  await seen('You place up to 6 heroes');
  await seen('Storm beats Fire');
  await seen('Storm beats Water');

  const sandy = { ...STRETCHED, 'biomes.csv': STRETCHED['biomes.csv'].replace('#7a3b3b', '#c0a060') };
  const bytes = await workbookOf(sandy);
  await Promise.all([page.waitForEvent('load'), writeFileSync(workbook, bytes)]);
  await groundIn('192, 160, 96');
  await press('.dock-party button');
  await expect.poll(() => page.locator('dialog[open]').innerText()).toMatch(/Attack\s*67/);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(600);
  await press('.dock-party button >> nth=1');
  await page.getByRole('img', { name: 'Grade 7' }).first().waitFor({ state: 'attached' });
});

test('a built site has a workbook’s tables, and none of its other sheets', () => {
  const out = join(folderWith(), 'site');
  expect(ninefold(['build', '--data', 'tests/fixtures/libreoffice.xlsx', '--out', out]).status).toBe(0);
  const setup = readFileSync(join(out, 'play-setup.js'), 'utf8');
  expect([setup.includes('Warlord'), setup.includes('HP factor')]).toEqual([true, false]);
});
