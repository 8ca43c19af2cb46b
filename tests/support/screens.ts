import { enlist } from '../../src/game/heroes/heroes.ts';
import * as rules from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import * as longGame from '../../src/game/long-game.ts';
import { inPhase, onRun, playUntil, UNBEATABLE, withRun } from './expedition.ts';
import { edited, gameWith, saveAt, scenesIn, sliceHolding, townSave } from './game.ts';
import { facingStage } from './slingshot.ts';

const game = gameWith();
const LESSONS = [
  'ending',
  'placing',
  ...scenesIn(game),
  'backup:6',
  ...game.features.all.map(({ id }) => `feature:${id}`),
];

export const richSave = edited(townSave(game, { grade: 3 }), (draft) => {
  Object.assign(draft, { gems: 9000, medals: 900, expPool: 90_000, battles: 50, hintsSeen: LESSONS });
  for (const { id } of game.classes.all)
    draft.heroes[enlist(draft, { class: id, palette: 'azure', grade: 1 })].level = 10;
  for (const { item } of game.wares.all.filter(({ item }) => rules.slotOf(game, item)).slice(0, 8))
    forgeGear(game, draft, item);
  draft.treasures[game.treasures.all[0].id] = { level: 1, copies: 3, feats: 5 };
  draft.slices['dungeon-mastery'] = sliceHolding({ tiers: { vault: game.tiers.all.length } });
  draft.presets = [draft.party.with(0, { hero: 'h5', cell: 1 })];
  draft.sales = [{ gold: 25, items: {}, gear: Object.values(draft.gear).slice(0, 5) }];
});
const onSite = { ...richSave, place: saveAt(game, '3-10').place };
const placing = rules.enterStage(game, onSite);

const deep = {
  ...richSave,
  depth: 12,
  place: { region: 'snow', x: 15, y: 3 },
  pack: { gold: 12_345, items: {}, gear: [] },
};
const deepPlan = { wave: 'snow-danger-1', stage: '3-10', tile: 'danger', isElite: true, shinyCell: 0, depth: 12 };
const deepFight = { activity: 'encounters', plan: deepPlan, wave: 0, rounds: 0, isScouted: false };

/** At the last report of an attempt on the stage underfoot. */
function lastReportOf(start) {
  let save = rules.enterStage(game, start);
  while (save.fight) save = rules.fight(game, rules.dismissReport(game, save));
  return save;
}

const afoot = withRun(game, onRun(game, richSave), UNBEATABLE);
const hasBuild = (phase) => (run) => run.phase === phase && run.cards.length >= 2;
const IN_EXPEDITION = ['.town-button', '.place >> nth=7'];
const EXPEDITION_SAVES = {
  lobby: richSave,
  draft: afoot,
  map: playUntil(game, afoot, hasBuild('map')),
  'card pick': playUntil(game, afoot, hasBuild('cards')),
  shop: playUntil(game, afoot, inPhase('shop'), 'shop'),
  event: playUntil(game, afoot, inPhase('event'), 'event'),
  summary: playUntil(game, afoot, inPhase('won')),
};

const beforeGeneral = facingStage(game, richSave, 'F2-6');

const nth = (selector, index) => `${selector} >> nth=${index}`;
const inBuilding = (building, ...more) => ['.town-button', nth('.place', building), ...more];
const tab = (index) => nth('.sheet .panel-tabs button', index);
const feature = (index) => nth('.feature-tabs button', index);
const features = (building, names) => names.map((name, index) => [name, inBuilding(building, feature(index))]);
const SKIP = '.controls button:has(.lucide-chevrons-right)';
const MENU = '.top-bar > button';

/**
 * Every screen of the site. A tour starts from a save or an address, and each of its stops is reached from that start by
 * pressing some controls. A new screen goes here, and then has the tests of sizes, of Back and of double taps.
 */
export const TOURS = [
  {
    name: 'town',
    save: richSave,
    stops: [
      ['field', []],
      ['menu', [MENU]],
      ['help', [MENU, '.menu .lucide-circle-question-mark']],
      ['settings', [MENU, '.menu .lucide-sliders-horizontal']],
      ['extras', [MENU, '.menu .lucide-shapes']],
      ['backup', [MENU, '.menu .lucide-save']],
      ['bag', ['.pack-button']],
      ['hero', [nth('.dock-party button', 0)]],
      ['gear picker', [nth('.dock-party button', 0), nth('.gear-slots button', 0)]],
      ['town', ['.town-button']],
      ...['buying', 'selling', 'selling a piece', 'buying back'].map((name, index) => [
        name,
        inBuilding(0, tab(index)),
      ]),
      ['one piece', inBuilding(0, tab(2), nth('.sheet button.entry', 0))],
      ['inn', inBuilding(1)],
      ['presets', inBuilding(1, '.sheet .lucide-bookmark')],
      ['coach', inBuilding(6)],
    ],
  },
  {
    name: 'features',
    save: richSave,
    stops: [
      ...features(2, ['summon', 'fusion', 'codex']),
      ...features(3, ['tower', 'dungeons', 'raid']),
      ...['rivals', 'rank', 'medal shop', 'friends'].map((name, index) => [name, inBuilding(4, tab(index))]),
      ...features(5, ['patrol', 'training', 'research', 'treasures']),
    ],
  },
  { name: 'title', save: richSave, options: { withTitle: true }, stops: [['title', []]] },
  {
    name: 'new game',
    save: rules.newSave(game, 1),
    stops: [
      ['story', []],
      ['first field', ['.skip-scene']],
    ],
  },
  { name: 'defeat', save: lastReportOf(saveAt(game, '1-6')), stops: [['defeat', [SKIP, '.advice b']]] },
  { name: 'first clear', save: lastReportOf(saveAt(game, '1-5', { grade: 3 })), stops: [['first clear', [SKIP]]] },
  {
    name: 'reminder',
    save: { ...richSave, hintsSeen: LESSONS.filter((hint) => hint !== 'backup:6') },
    stops: [['reminder', []]],
  },
  { name: 'ending', save: { ...richSave, hintsSeen: scenesIn(game) }, stops: [['ending', []]] },
  { name: 'prize', save: longGame.summon(game, richSave, 10), stops: [['prize', []]] },
  {
    name: 'repeats',
    save: rules.repeatStage(game, { ...richSave, place: saveAt(game, '1-3').place }, 3),
    stops: [['repeats', []]],
  },
  { name: 'cleared stage', save: onSite, stops: [['stage', ['.side-action:has(.lucide-swords)']]] },
  {
    name: 'placing',
    save: placing,
    stops: [
      ['formation', []],
      ['leader', ['.leader-button']],
    ],
  },
  { name: 'deep field', save: deep, stops: [['deep field', []]] },
  { name: 'deep encounter', save: { ...deep, fight: deepFight }, stops: [['deep encounter', []]] },
  { name: 'first placing', save: rules.enterStage(game, saveAt(game, '1-1')), stops: [['first formation', []]] },
  { name: 'challenge', save: rules.scout(game, longGame.enterRaid(game, richSave)), stops: [['scouted raid', []]] },
  {
    name: 'fight',
    save: lastReportOf(onSite),
    stops: [
      ['fight', []],
      ['result', [SKIP]],
    ],
  },
  { name: 'raid', save: rules.fight(game, longGame.enterRaid(game, richSave)), stops: [['raid result', [SKIP]]] },
  ...Object.entries(EXPEDITION_SAVES).map(([name, save]) => ({
    name: `expedition ${name}`,
    save,
    stops: [[name, IN_EXPEDITION], ...(name === 'map' ? [['deck', [...IN_EXPEDITION, '.run-bar .button']]] : [])],
  })),
  { name: 'slingshot map', route: '#/?activity=slingshot', stops: [['slingshot map', []]] },
  { name: 'slingshot briefing', save: beforeGeneral, stops: [['slingshot briefing', []]] },
  {
    name: 'slingshot',
    save: rules.fight(game, beforeGeneral, () => true),
    stops: [
      ['slingshot', []],
      ['slingshot result', [SKIP]],
    ],
  },
  { name: 'field sandbox', route: '#/sandbox?mode=slingshot', stops: [['field sandbox', []]] },
  { name: 'guard', route: '#/battle?file=examples/guard.json', stops: [['guard', []]] },
  { name: 'chain', save: rules.fight(game, { ...placing, isChainMode: true }), stops: [['chain', []]] },
  {
    name: 'battle',
    route: '#/battle?file=examples/boss.json&round=3',
    stops: [
      ['battle', []],
      ['battle result', [SKIP]],
    ],
  },
  { name: 'sandbox', route: '#/sandbox', stops: [['sandbox', []]] },
  {
    name: 'lab',
    route: '#/lab',
    stops: [
      ['lab', []],
      ['inspector', [nth('.lab-tabs button', 2)]],
    ],
  },
  { name: 'gallery', route: '#/gallery', stops: [['gallery', []]] },
];
