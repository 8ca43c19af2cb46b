import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { formatCell, formatPercent, tablesOf } from '../../src/lab/index.ts';
import { drawChart } from '../../src/lab/report/chart.ts';
import { chartsOf } from '../../src/lab/report/charts.ts';
import { renderReport } from '../../src/lab/report/index.ts';
import { folderWith, ninefold } from '../support/command.ts';
import { about, answer, coinToss, engine, lab, sureThing } from './support.js';

const PROVENANCE = { command: 'ninefold sim', seed: 7, contentHash: 'c0ffee', modsHash: 'beef', version: '1.2.3' };
const toss = { ...about(coinToss(30)), runs: 200 };
const chance = { key: 'aria.critChance', values: '10..40:10' };

const QUESTIONS = {
  'one battle': [{ kind: 'sim', ...toss }, ['outcomes', 'rounds', 'margins', 'dealt', 'suffered', 'taken', 'falls']],
  'all stages': [{ kind: 'sim', stage: 'all', runs: 4 }, ['progression']],
  'stages by level': [{ kind: 'sim', stage: '1-1,1-5', levels: [1, 5], runs: 20 }, ['progression']],
  solve: [{ kind: 'solve', ...toss }, ['formations', 'other formations']],
  'a sweep of numbers': [{ kind: 'sweep', ...toss, vary: [chance] }, ['sweep']],
  'a sweep of words': [
    { kind: 'sweep', ...toss, vary: [{ key: 'aria.skills', values: 'cleave,double-shot' }] },
    ['sweep'],
  ],
  'a sweep of two values': [
    { kind: 'sweep', ...toss, vary: [chance, { key: 'imp.maxHp', values: '90,150' }] },
    ['sweep test.json'],
  ],
  'a sweep that always loses': [
    { kind: 'sweep', ...toss, vary: [{ key: 'imp.maxHp', values: '300,900' }] },
    ['sweep', 'margins test.json'],
  ],
  worth: [{ kind: 'sweep', ...toss, vary: [] }, ['worth test.json']],
  tune: [{ kind: 'tune', ...toss, vary: { ...chance, values: '0..50' }, target: 25 }, ['tune test.json']],
  matrix: [{ kind: 'matrix', runs: 40 }, ['match-ups', 'class', 'element', 'skill']],
  compare: [{ kind: 'compare', ...toss, newSet: { 'aria.critChance': '5' } }, ['changes']],
  verify: [{ kind: 'verify', stage: '1-1', runs: 20 }, ['bands']],
};

const pageOf = (result, language) => parseHTML(renderReport(result, PROVENANCE, language)).document;
const textsOf = (parent, selector) => [...parent.querySelectorAll(selector)].map((node) => node.textContent);
const draw = (chart, width = 900) => drawChart(chart, parseHTML('<html></html>').document, width, 'en');

test.each(Object.entries(QUESTIONS))('the report of %s has its charts and every cell', async (_, [question, ids]) => {
  const result = await answer(question);
  expect(chartsOf(result).map(({ id }) => id)).toEqual(ids);
  for (const language of ['en', 'ko']) {
    const page = pageOf(result, language);
    expect(page.querySelectorAll('.wide svg')).toHaveLength(ids.length);
    expect(page.toString()).not.toMatch(/NaN|undefined|\[object|<script|\b(src|href)=|url\(|@import/);
    const cells = tablesOf(result).flatMap(({ rows, columns }) =>
      rows.flatMap((row) => row.cells.map((cell, index) => formatCell(cell, columns[index], language))),
    );
    expect(textsOf(page, 'td')).toEqual(cells);
    expect(textsOf(page, 'pre, dd')).toEqual(['ninefold sim', '7', 'c0ffee', 'beef', '1.2.3']);
  }
  const watches = chartsOf(result).flatMap((chart) => draw(chart).watches);
  expect(watches.length > 0).toBe(question !== QUESTIONS.worth[0]);
  for (const watch of watches) {
    expect(lab.battlesOf(watch).battles.length).toBeGreaterThan(0);
  }
});

test.each(Object.entries(QUESTIONS))('%s, cancelled at once, still gives a report', async (_, [question]) => {
  const result = await answer(question, { signal: { aborted: true } });
  expect(pageOf(result).querySelector('header').textContent).toContain('Stopped before it was finished');
});

test.each([900, 300])('at %i pixels, each cell of a heat map has its own rate and its own battle', async (width) => {
  const result = await answer(QUESTIONS['a sweep of two values'][0]);
  const { svg, watches } = draw(chartsOf(result)[0], width);
  const shapes = [...svg.querySelectorAll('[data-watch]')];
  expect(shapes).toHaveLength(8);
  for (const { values, win } of result.results[0].points) {
    const shape = shapes.find(({ textContent }) => textContent.includes(`= ${values[0]}\nimp.maxHp = ${values[1]}\n`));
    expect(shape.textContent).toContain(`\n${formatPercent(win.rate, win.certain)} (`);
    const [battle] = lab.battlesOf(watches[shape.getAttribute('data-watch')]).battles;
    expect([battle.heroes[0].critChance, battle.enemies[0].maxHp]).toEqual(values.map(Number));
  }
});

test('each curve has a band of its own', async () => {
  const vary = [{ key: 'elementPercent', values: '0..20:10' }];
  const [chart] = chartsOf(await answer({ kind: 'sweep', stage: '1-5', levels: [1, 2, 3], vary, runs: 20 }));
  const bands = [...draw(chart).svg.querySelectorAll('[fill-opacity] path')];
  expect(bands.map((band) => band.getAttribute('d').split('L').length)).toEqual([6, 6, 6]);
});

test('only a certain rate is drawn as 100%', async () => {
  const figures = async (file) => {
    const [outcomes] = chartsOf(await answer({ kind: 'sim', ...about(file), runs: 100 }));
    return textsOf(draw(outcomes).svg, 'text').slice(-3);
  };
  expect(await figures(sureThing)).toEqual(['100%', '0%', '0%']);
  const alwaysWon = { ...sureThing, heroes: coinToss(30).heroes };
  expect(await figures(alwaysWon)).toEqual(['>99.9%', '<0.1%', '<0.1%']);
});

test('names stay text', async () => {
  const name = '</title></svg><img src=x onerror="a()">&amp;';
  const file = { ...sureThing, heroes: [{ ...sureThing.heroes[0], id: '<b>"a"</b>' }] };
  for (const question of [{ kind: 'sim' }, { kind: 'solve' }, { kind: 'sweep', vary: [] }]) {
    const result = await answer({ ...question, battle: { name, file }, runs: 10 });
    const html = renderReport(result, { ...PROVENANCE, command: name });
    const { document } = parseHTML(html);
    expect(document.querySelectorAll('img, b')).toHaveLength(0);
    expect(document.querySelector('pre').textContent).toBe(name);
    expect(document.body.textContent).toContain('<b>"a"</b>');
  }
});

test('--report writes the page, with the command and hash that reproduce it', () => {
  const out = join(folderWith(), 'out.html');
  expect(ninefold(['sim', '--stage', '1-5', '--runs', '50', '--seed', '9', '--report', out]).status).toBe(0);
  const { document } = parseHTML(readFileSync(out, 'utf8'));
  expect(document.querySelectorAll('.wide svg').length).toBe(7);
  expect(document.querySelector('pre').textContent).toContain('ninefold sim --stage 1-5 --runs 50 --seed 9');
  expect(textsOf(document, 'dd').slice(0, 2)).toEqual(['9', engine.content.hash]);
});
