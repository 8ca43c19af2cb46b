import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { inStorage, skipTitle, spaceOutPresses } from '../support/browser.js';
import { ninefold } from '../support/command.ts';
import { freshTab } from '../support/profiles.js';
import { useSite, withoutWebGl } from '../support/site.ts';

const MOD = `import { defineMod } from 'ninefold';
export default defineMod({
  name: 'extras',
  client: () => import('./extras.client.jsx'),
  rows: {
    models: [{ id: 'wolf', file: 'broken.glb' }],
    sounds: [{ id: 'hit', file: 'absent.wav' }],
    icons: [{ id: 'dot', file: 'my dot.svg' }],
  },
});`;

const CLIENT = `import { useState } from 'preact/hooks';
import { Button, defineClient, say } from 'ninefold/client';
import './extras.css';

function Parry({ steering }) {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('snapped');
  return (
    <>
      <Button shortcut="P" isOff={!steering.question} onClick={() => steering.answer({ parry: true })}>
        Parry {steering.question?.about.damage}
      </Button>
      <Button onClick={() => setBroken(true)}>Break</Button>
    </>
  );
}

export default defineClient({
  controls: [{ questions: [{ name: 'parry' }], when: ({ combatants }) => combatants[0].fields.parries, Panel: Parry }],
  screens: [{ title: { en: 'Credits' }, Screen: () => <p>{say({ en: 'By us', fr: 'Par nous' })}</p> }],
  panels: { field: () => null.nothing },
  badges: [({ combatant }) => combatant.fields.parries && { name: { en: 'Fencer' }, icon: 'dot' }],
  overlays: [({ pointOf }) => <b class="halo" style={{ left: pointOf('fencer')?.x + 'px' }}>halo</b>],
  languages: { fr: { name: 'Français', words: { Credits: 'Générique', Close: 'Fermer' } } },
});`;

const DUEL = {
  heroes: [{ id: 'fencer', cell: 1, maxHp: 100, attack: 10, defense: 0, parries: 2 }],
  enemies: [{ id: 'ogre', cell: 1, maxHp: 45, attack: 13, defense: 0 }],
};

const plainSite = useSite();
const cwd = mkdtempSync(join(tmpdir(), 'ninefold-client-'));
let server;
let warnings;

beforeAll(async () => {
  mkdirSync(join(cwd, 'assets'));
  const files = {
    'extras.js': MOD,
    'extras.client.jsx': CLIENT,
    'extras.css': '.halo { position: absolute; }',
    'parry.json': JSON.stringify(DUEL),
    // Without its own control, whose timer would race the test.
    'parry.ts': readFileSync('examples/mods/parry.ts', 'utf8').replace(/^ *client:.*/m, ''),
    'assets/broken.glb': 'Not Found',
    'assets/my dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  ninefold(['mod', 'new', 'bouts', '--activity'], '', { cwd });
  ninefold(['mod', 'new', 'clock', '--mode'], '', { cwd });
  const mods = ['extras.js', 'parry.ts', 'mods/bouts.ts', 'mods/clock.ts'].flatMap((mod) => ['--mod', mod]);
  warnings = ninefold(['build', ...mods, '--out', 'site'], '', { cwd }).stderr;
  server = await preview({
    configFile: false,
    build: { outDir: join(cwd, 'site') },
    preview: { host: '127.0.0.1', port: 0 },
  });
});

afterAll(() => Promise.all([server?.close(), rm(cwd, { recursive: true })]));

async function open(route, locale = 'en') {
  const page = await freshTab({ locale, serviceWorkers: 'block' }, [withoutWebGl, spaceOutPresses, skipTitle]);
  const uncaught = [];
  const logged = [];
  page.on('pageerror', (error) => uncaught.push(error.message));
  page.on('console', (message) => logged.push(message.text()));
  onTestFinished(() => expect(uncaught).toEqual([]));
  await page.goto(server.resolvedUrls.local[0] + route);
  return { page, logged, press: (name) => page.getByRole('button', { name }).click() };
}

async function inTown(locale, change = {}) {
  const opened = await open('', locale);
  const { page } = opened;
  await page.locator('.skip-scene').click();
  await page.locator('.field-screen').waitFor();
  await page.evaluate(inStorage, { ...(await page.evaluate(inStorage)), ...change });
  await page.reload();
  return opened;
}

test('a control answers a question by its key; when it throws, the policy goes on without it', async () => {
  const { page, press } = await open('#/battle?file=parry.json&speed=3');
  await page.getByRole('button', { name: 'Parry 13' }).waitFor();
  expect(await page.locator('.halo').evaluate(({ offsetLeft }) => offsetLeft)).toBeGreaterThan(0);
  await page
    .getByRole('button', { name: /fencer.*Fencer/ })
    .locator('img.file-icon')
    .waitFor();
  await page.keyboard.press('p');
  await page.getByText('fencer parries').waitFor({ state: 'attached' });
  await press('Break');
  await page.getByRole('alert').getByText('Part of the mod extras failed: snapped').waitFor();
  await page.locator('.result.victory').waitFor();
  expect(await page.getByText('fencer parries').count()).toBe(1);

  await press('Edit battle');
  await page.waitForURL(/mods=parry(&|$)/);
  const plain = await plainSite(new URL(page.url()).hash, { beforeLoad: withoutWebGl });
  await plain.getByText('This link needs the mod "parry"').waitFor();
});

test('a mode is drawn by its scene', async () => {
  const { page, press } = await open('#/battle?file=clock.json');
  await page.locator('.mode-field [data-unit=wolf]').click();
  await page.locator('.inspector').getByText('Wolf').first().waitFor();
  await page.keyboard.press('Escape');
  await press('Skip');
  await page.locator('.result').waitFor();
});

test('an activity has a house in town, and comes back to it; a broken panel and broken files cost only themselves', async () => {
  const { page, logged, press } = await inTown();
  await page.getByRole('alert').getByText('Part of the mod extras failed').waitFor();
  for (const name of [/^Town/, /^Bouts/, 'Next bout', /^Fight/, 'Skip', /^Back$/]) await press(name);
  await page.getByText('Wins in a row: 1').waitFor();
  expect(logged.join('\n')).toMatch(/absent\.wav cannot be used.*broken\.glb cannot be used: it is not a glTF model/s);
  expect(warnings).toContain('"absent.wav"');
});

test('a damaged slice is explained, and can be started over', async () => {
  const { page, press } = await inTown('en', { slices: { 'bouts:streak': { version: 1, data: { wins: 'many' } } } });
  for (const name of [/^Town/, /^Bouts/]) await press(name);
  await page.getByText('bouts:streak: wins: expected a whole number').waitFor();
  await press('Start this part over');
  await page.getByText('Wins in a row: 0').waitFor();
});

test('a mod’s language translates its screens and ours', async () => {
  const { page, press } = await inTown('fr-FR');
  for (const name of ['Menu', 'Générique']) await press(name);
  await page.getByText('Par nous').waitFor();
  await press('Fermer');
  expect(await page.locator('dialog').count()).toBe(0);
});
