import { rideTo } from '../../src/game/activities/stages/rides.ts';
import { retryStage } from '../../src/game/fighting/repeats.ts';
import * as steering from '../../src/game/fighting/steering.ts';
import { decline } from '../../src/game/guidance.ts';
import * as rules from '../../src/game/index.ts';
import { buyBack } from '../../src/game/items/shop.ts';
import * as longGame from '../../src/game/long-game.ts';

const { dismissReport, pathTo, pathToTown, step } = rules;

/** One of a list, or now and then something that is not there. */
const among = (list, number, missing = 'h0') => (number % 17 === 0 ? missing : (list[number % list.length] ?? missing));
const hero = (save, number) => among(Object.keys(save.heroes), number);
const member = (save, number) => among(save.party, number, {}).hero;
const gear = (save, number) => among(Object.keys(save.gear), number, 'g0');

function walk(game, start, path = []) {
  let save = start;
  for (const point of path) {
    save = step(game, save, point);
    if (save.fight) break;
  }
  return save;
}

/** Does what the game suggests, as the big button does. */
export function followSuggestion(game, save) {
  if (save.steering) return steering.finishSteering(game, save);
  if (save.report) return dismissReport(game, save);
  if (save.fight) return rules.fight(game, save);
  const next = rules.suggest(game, save);
  const members = save.party.map(({ hero }) => hero);
  const doings = {
    stage() {
      const there = walk(game, save, pathTo(game, save, next.stage));
      return there.fight ? there : rules.enterStage(game, there);
    },
    travel: () => rules.travel(game, save, next.region.id),
    town: () => walk(game, save, pathToTown(game, save)),
    camp: () => rules.camp(game, save),
    equip: () => rules.equipBest(game, save, members),
    train: () => rules.trainSkills(game, save, next.heroId),
    swap: () => rules.swapHero(game, save, next.inId, next.outId),
  };
  return doings[next.kind]();
}

const byName = { ...rules, ...longGame, ...steering };
/** A few weeks either side of the first sitting, in one of three zones. */
const clock = ({ firstDay = 0 }, a, b) => ({
  time: (24 * firstDay + a - 200) * 3_600_000,
  offset: [0, 540, -480][b % 3],
});
const idAmong = (table, number) => among(table.all, number, {}).id;
const withArguments = (name, pick) => [name, (game, save, a, b) => byName[name](game, save, ...pick(save, a, b, game))];

/** Every action of the game, with arguments drawn from two numbers. Many of the calls are refused. */
export const MOVES = Object.fromEntries([
  ['buyBack', (game, save, a) => buyBack(game, save, a % 3)],
  ['rideTo', (game, save, a) => rideTo(game, save, idAmong(game.stages, a % 6))],
  ['retryStage', (game, save, a) => retryStage(game, save, idAmong(game.stages, a % 6))],
  ['decline', (game, save) => decline(game, save, rules.suggest(game, save))],
  ...['camp', 'dismissReport', 'enterStage', 'fight', 'retreat', 'scout', 'sellLoot', 'reconcile'].map((name) =>
    withArguments(name, () => []),
  ),
  withArguments('step', ({ place }, a, b) => [{ x: place.x + (a % 3) - 1, y: place.y + (b % 3) - 1 }]),
  withArguments('travel', (_, a, _b, game) => [among(game.regions.all, a, {}).id]),
  withArguments('repeatStage', (_, a) => [a % 5]),
  withArguments('arrange', ({ party }, a) => [party.toReversed().slice(a % 3 === 0 ? 1 : 0)]),
  withArguments('moveHero', (save, a, b) => [member(save, a), b % 11]),
  withArguments('swapHero', (save, a, b) => [hero(save, a), member(save, b)]),
  withArguments('savePreset', (_, a) => [a % 4]),
  withArguments('loadPreset', (_, a) => [a % 4]),
  withArguments('equip', (save, a, b) => [hero(save, a), gear(save, b)]),
  withArguments('unequip', (save, a, b) => [hero(save, a), rules.GEAR_SLOTS[b % 3]]),
  withArguments('equipBest', (save, a, b) => [[hero(save, a), hero(save, b)]]),
  withArguments('trainSkills', (save, a) => [hero(save, a)]),
  withArguments('sellGear', (save, a, b) => [[gear(save, a), gear(save, b)].slice(b % 2)]),
  withArguments('sellItem', (save, a, b) => [among(Object.keys(save.items), a), b % 4]),
  withArguments('markHintSeen', (_, a) => [`hint-${a % 2}`]),
  withArguments('buy', ({ place }, a, _b, game) => {
    const { item, rarity } = among(rules.offersIn(game, place.region), a, {});
    return [item, rarity];
  }),
  ...['enterTower', 'enterRaid', 'claimLeagues', 'claimMilestones', 'resetResearch', 'buyChest', 'openFoundChests'].map(
    (name) => withArguments(name, () => []),
  ),
  ...['passTime', 'collectPatrol'].map((name) => withArguments(name, (save, a, b) => [clock(save, a, b)])),
  ...['enhance', 'evolve'].map((name) => withArguments(name, (save, a) => [hero(save, a)])),
  ...['summon', 'fuseAll', 'releaseAll'].map((name) => withArguments(name, (_, a) => [a % 4])),
  ...['release', 'setLocked'].map((name) => withArguments(name, (save, a, b) => [hero(save, a), b % 2 === 0])),
  withArguments('setChainMode', (_, a) => [a % 3 > 0]),
  withArguments('steer', (_, a, b) => [a % 20, [{ name: 'chain-tap', value: b % 9 }]]),
  withArguments('finishSteering', () => []),
  withArguments('fuse', (save, a, b) => [hero(save, a), hero(save, b), b % 2 === 0]),
  withArguments('spendExp', (save, a, b) => [[hero(save, a), hero(save, b)], b % 2 === 0 ? undefined : b % 30]),
  withArguments('enterDungeon', (_, a, b, game) => [idAmong(game.dungeons, a), b % 7]),
  withArguments('challengeRival', (_, a, _b, game) => [idAmong(game.rivals, a % 5)]),
  withArguments('challengeFriend', (save, a, _b, game) => [longGame.championsOf(game, save).slice(a % 5)]),
  withArguments('buyWithMedals', (_, a, _b, game) => [idAmong(game.medalShop, a)]),
  withArguments('trainClass', (_, a, _b, game) => [idAmong(game.classes, a)]),
  withArguments('study', (_, a, _b, game) => [idAmong({ all: game.research.all.slice(0, 3) }, a)]),
  withArguments('upgradeTreasure', (_, a, _b, game) => [idAmong(game.treasures, a)]),
  ['goHome', (game, save) => walk(game, save, pathToTown(game, save))],
  [
    'explore',
    (game, save, a) => {
      const spots = [...game.chests.all, ...game.stages.all].filter(({ region }) => region === save.place.region);
      return walk(game, save, pathTo(game, save, spots[a % spots.length]));
    },
  ],
]);
