import { createLuck, encodeLink } from 'ninefold';
import { asAction } from '../../src/game/activities/draft.ts';
import { enterStage, slingshotLog } from '../../src/slingshot/campaign/activity.ts';
import { stagesTable } from '../../src/slingshot/campaign/tables.ts';

/** At a stage's briefing, with every earlier one won. */
export const facingStage = asAction((draft, stage) => {
  const ids = draft.content.rows(stagesTable).map(({ id }) => id);
  for (const id of ids.slice(0, ids.indexOf(stage))) draft.edit(slingshotLog).marks[id] = 1;
  enterStage(draft, stage);
});

/** A crowded battle that the AI plays. It has a command, so a page shows it and does not wait for the player. */
export function flickedBattle(engine, seed) {
  const terrains = engine.content.tables.get('slingshot-terrain').map(({ id }) => id);
  const crowded = crowdedBattle(seed, terrains, (battle) => isAccepted(engine, battle));
  return { ...crowded, commands: [{ turn: 0, name: 'flick', auto: true }] };
}

/** A page that fights a whole battle by itself, the AI's thinking included, and the events that Node gets for it. */
export function battleToCompare(engine) {
  const battle = flickedBattle(engine, 3);
  return { route: `#/battle?data=${encodeLink(battle)}`, events: JSON.stringify(engine.record(battle).events) };
}

/** Code for a battle's page, once it shows its result: it leaves the events of its saved replay in `window.saved`. */
export const SAVE_EVENTS = `(() => {
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (blob) => void blob.text().then((text) => (window.saved = JSON.stringify(JSON.parse(text).events)));
  [...document.querySelectorAll('.result button')].find(({ textContent }) => textContent === 'Save replay').click();
})()`;

export function isAccepted(engine, battle) {
  try {
    return engine.pack([battle]).size === 1;
  } catch {
    return false;
  }
}

/** A unit with round numbers, for flicks that are worked out in the head. */
export function piece(id, troop, x, y, fields = {}) {
  return { id, troop, x, y, maxHp: 1000, attack: 100, defense: 0, ...fields };
}

/** A battle that opens with one flick of its first hero. Units whose ids start with `e` are enemies. */
export function oneFlick(units, dx, dy, { ground, ...more } = {}) {
  const enemies = units.filter(({ id }) => id.startsWith('e'));
  const heroes = units.filter((unit) => !enemies.includes(unit));
  const commands = [{ turn: 0, name: 'flick', unit: heroes[0].id, dx, dy, ...more }];
  return { mode: 'slingshot', heroes, enemies, commands, ...(ground && { ground }) };
}

const rounded = (value) => Math.round(value * 1e6) / 1e6;

/** After so many turns: each unit as `[x, y, HP lost]`, and the events so far. */
export function fieldAfter(engine, battle, turns = 1) {
  const live = engine.start(battle);
  live.step(turns);
  const units = live.inspect().slice(1);
  const entries = units.map(({ id, components: { Health: health, 'slingshot:Standing': at } }) => [
    id,
    [rounded(at.x), rounded(at.y), health.maxHp - health.hp],
  ]);
  return { ...Object.fromEntries(entries), events: live.recording().events };
}

const TROOPS = ['infantry', 'spear', 'cavalry', 'archer', 'strategist'];
const TACTICS = ['shoulder-charge', 'second-ride', 'piercing-arrow', 'wide-splash', 'field-dressing', 'pin-down'];

/** Both sides have the same units, turned half round the middle of the field. */
export function mirroredBattle(seed) {
  const luck = createLuck(seed, 'mirror');
  const heroes = Array.from({ length: luck.between(3, 5) }, (_, index) =>
    piece(`h${index}`, luck.among(TROOPS), 4 + 3 * index, luck.between(8, 12), { maxHp: 400 }),
  );
  const enemies = heroes.map((hero) => ({ ...hero, id: `e${hero.id}`, x: 20 - hero.x, y: 32 - hero.y }));
  return { mode: 'slingshot', seed, heroes, enemies };
}

function randomPatch(luck, type, between) {
  const [x, y] = [between(3, 17), between(9, 23)];
  const shapes = [
    { x, y, radius: between(0.4, 1.8) },
    { x, y, width: between(0.3, 5), length: between(0.3, 3) },
    { points: [x, y, x + between(1, 3), y + between(-1, 1), x + 0.5, y + 0.5, x + between(-1, 1), y + between(1, 3)] },
  ];
  return { type, ...luck.among(shapes) };
}

/** A crowded field with every kind of thing on it. `fits` says whether the engine takes a battle. */
export function crowdedBattle(seed, terrains, fits) {
  const luck = createLuck(seed, 'crowd');
  // On a coarse lattice, things often touch exactly.
  const grain = luck.among([2, 1000]);
  const between = (low, high) => luck.between(Math.ceil(low * grain), Math.floor(high * grain)) / grain;
  const ground = Array.from({ length: luck.between(0, 14) }, () => randomPatch(luck, luck.among(terrains), between));
  const battle = {
    mode: 'slingshot',
    seed,
    ground,
    heroes: [piece('h', 'infantry', 0.5, 0.5)],
    enemies: [piece('e', 'infantry', 19.5, 31.5)],
    rules: { roundLimit: 4, atRoundLimit: 'draw' },
  };
  for (let index = 0; index < 22; index++) {
    const side = battle.heroes.length < 5 ? battle.heroes : battle.enemies;
    side.push(
      piece(`u${index}`, luck.among(TROOPS), between(6, 14), between(12, 20), {
        maxHp: luck.among([150, 1000]),
        tactic: luck.among(TACTICS),
        passives: luck.several(['battering-ram', 'sure-footed', 'long-pike'], 1),
        skills: luck.several(['cleave', 'split', 'rebirth', 'counter', 'last-blast', 'spikes'], luck.between(0, 1)),
      }),
    );
    if (!fits(battle)) side.pop();
  }
  return battle;
}
