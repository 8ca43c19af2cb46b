import { createEngine, InputError, readContentFolder } from 'ninefold';
import { test } from 'vitest';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { Player } from '../../src/game/bot/player.ts';
import { createGame } from '../../src/game/index.ts';
import * as longGame from '../../src/game/long-game.ts';
import { layoutProblems } from '../../src/lab/slingshot.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { edited, townSave } from '../support/game.ts';
import { fuzz, mutateCsv } from './mutate.js';

const tables = readContentFolder('data');
const names = [...Object.keys(tables), ...Array(8).fill('settings.csv'), ...Array(3).fill('rules.csv')];

/** Refuses what `ninefold check` would. */
function gameOf(engine) {
  const problems = layoutProblems(engine);
  if (problems.length > 0) throw new InputError(problems);
  return createGame(engine);
}

/** The bot's first stages, and then one of everything that the town opens later. */
function play(game) {
  playCampaign(game, 1, { until: game.stages.all[1]?.id, patience: 3, onStage: (_, save) => checkSave(save) });
  const rich = edited(townSave(game), (draft) => Object.assign(draft, { gems: 1e6, medals: 1e6 }));
  const player = new Player(game, rich);
  for (const [action, ...rest] of [
    [longGame.summon, 10],
    [longGame.buyChest],
    [longGame.buyWithMedals, game.medalShop.all[0]?.id],
    [longGame.enterTower],
    [longGame.enterRaid],
    [longGame.enterDungeon, game.dungeons.all[0]?.id, 1],
    [longGame.challengeRival, game.rivals.all[0]?.id],
  ]) {
    if (player.tryTo(action, ...rest)) player.fightThrough();
  }
  checkSave(player.save);
}

test('a table is refused, or makes a game that can be played', () => {
  fuzz({
    cases: names.length,
    make(dice, index) {
      const name = names[index % names.length];
      return { [name]: mutateCsv(dice, tables[name]) };
    },
    read: (content) => gameOf(createEngine({ content, lanes: 8 })),
    use: play,
    refusals: [InputError],
  });
});
