import { test } from 'vitest';
import { finishSteering, resumeSteering, setChainMode } from '../../src/game/fighting/steering.ts';
import * as rules from '../../src/game/index.ts';
import * as longGame from '../../src/game/long-game.ts';
import { decodeBackup, encodeBackup } from '../../src/save/backup.ts';
import { writeCode } from '../../src/save/code.ts';
import { decodeParty, encodeParty } from '../../src/save/party-code.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { SaveRefusal } from '../../src/save/refusal.ts';
import { fixtureText } from '../save/support.js';
import { DAY, edited, fightOut, gameWith, MONDAY, saveAt, townSave } from '../support/game.ts';
import { fuzz, mutateJsonText, mutateText } from './mutate.js';

const game = gameWith();
const town = townSave(game, { grade: 2 });
const atStage = rules.enterStage(game, saveAt(game, '1-2'));
const doomed = edited(rules.enterStage(game, saveAt(game, '2-5')), (draft) => {
  draft.pack = { gold: 50, items: { [game.wares.all.find(({ kind }) => kind === 'loot').item]: 3 }, gear: [] };
});
const party = longGame.championsOf(game, town);
const saves = [
  JSON.parse(fixtureText(1)),
  doomed,
  rules.fight(game, atStage),
  rules.fight(game, setChainMode(game, atStage, true)),
  longGame.enterTower(game, town),
  longGame.enterRaid(game, town),
  longGame.enterDungeon(game, town, game.dungeons.all[0].id, 1),
  longGame.challengeRival(game, town, game.rivals.all[0].id),
];

const codeOf = (name, text) => writeCode({ name, version: 1, largestBytes: 2 ** 24 }, text);

/** Opens a save as the page does, fights what waits or else a stage, and stores it again. */
function playOn(accepted) {
  let save = rules.reconcile(game, accepted);
  const tryTo = (action, ...rest) => {
    try {
      save = action(game, save, ...rest);
    } catch (error) {
      if (!(error instanceof rules.Refused)) throw error;
    }
  };
  rules.suggest(game, save);
  rules.stakeOf(game, save);
  tryTo(rules.dismissReport);
  if (!save.fight) tryTo(rules.enterStage);
  if (save.fight) rules.previewOf(game, save, save.fight);
  tryTo(rules.fight);
  if (save.steering) resumeSteering(game, save);
  tryTo(finishSteering);
  tryTo(rules.dismissReport);
  const nextWeek = { ...MONDAY, time: MONDAY.time + 8 * DAY };
  for (const action of [rules.passTime, longGame.collectPatrol]) tryTo(action, nextWeek);
  for (const action of [longGame.claimLeagues, longGame.openFoundChests]) tryTo(action);
  checkSave(JSON.parse(JSON.stringify(save)));
}

test('a save is refused, or can be played and stored again', () => {
  fuzz({
    cases: 500,
    make: (dice) => mutateJsonText(dice, dice.pick(saves)),
    read: decodeBackup,
    use: playOn,
    refusals: [SaveRefusal],
  });
});

test('so is a backup code, whether its text or its checksummed contents were changed', () => {
  fuzz({
    cases: 100,
    make(dice) {
      const save = dice.pick(saves);
      return dice.below(2) === 0 ? mutateText(dice, encodeBackup(save)) : codeOf('SAVE', mutateJsonText(dice, save));
    },
    read: decodeBackup,
    use: playOn,
    refusals: [SaveRefusal],
  });
});

test('a party code is refused, or can be fought', () => {
  const rows = party.map((hero, index) => [hero.class, hero.palette, 6, 60, 3, 5, index + 1, { attack: 7, dodge: 9 }]);
  fuzz({
    cases: 300,
    make: (dice) =>
      dice.below(4) === 0 ? mutateText(dice, encodeParty(party)) : codeOf('PARTY', mutateJsonText(dice, rows)),
    read: (code) => longGame.challengeFriend(game, town, decodeParty(code)),
    use: (save) => checkSave(fightOut(game, save).save),
    refusals: [rules.Refused],
  });
});
