import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { forecastOf, tollOn } from '../../src/render/forecast.ts';
import { gameWith } from '../support/game.ts';
import { followSuggestion } from '../support/moves.ts';

const game = gameWith();
const RUNS = 40;

/** By stage: the saves with which players who only press the big button face its first wave. */
const arrivals = {};
for (let seed = 101; seed <= 108; seed++) {
  let save = rules.newSave(game, seed);
  for (let presses = 0; presses < 300 && !save.stars['1-4']; presses++) {
    save = followSuggestion(game, save);
    if (save.fight?.activity !== 'stages' || save.fight.wave > 0 || save.report) continue;
    arrivals[save.fight.plan.stage] = [...(arrivals[save.fight.plan.stage] ?? []), save];
  }
}

function wavesWith(save, cells) {
  const formation = save.party.map(({ hero }, index) => ({ hero, cell: cells[index] }));
  return rules.previewOf(game, rules.arrange(game, save, formation), save.fight);
}

function ratesOf(stage, cells) {
  const tallies = arrivals[stage].map((save) => game.engine.trials(wavesWith(save, cells)).tally(1, 0, RUNS));
  const share = (count) => tallies.reduce((sum, tally) => sum + count(tally), 0) / (RUNS * tallies.length);
  const { roundTarget } = game.stages.get(stage);
  return {
    won: share(({ counts }) => counts.victory),
    inTime: share(({ rounds }) => rounds.slice(0, roundTarget + 1).reduce((sum, runs) => sum + runs, 0)),
  };
}

const START = [2, 5, 7, 9];
const OPEN_ROW = [2, 5, 8, 9];
const MATCHED = [2, 9, 7, 5];
const ON_THE_HILL = [1, 4, 7, 9];

test.each([
  ['1-2', [START], OPEN_ROW],
  ['1-3', [START, OPEN_ROW], MATCHED],
  ['1-4', [START, OPEN_ROW, MATCHED], ON_THE_HILL],
])('%s is won as the party stands, and its third star needs the move that it teaches', (stage, earlier, taught) => {
  const dealt = (cells) => tollOn(forecastOf(game.engine, wavesWith(arrivals[stage][0], cells)[0]), 'enemies').loss;
  for (const cells of earlier) {
    const { won, inTime } = ratesOf(stage, cells);
    expect(won).toBeGreaterThan(0.95);
    expect(inTime).toBeLessThan(0.15);
    expect(dealt(taught)).toBeGreaterThan(dealt(cells));
  }
  expect(ratesOf(stage, taught).inTime).toBeGreaterThan(0.8);
});
