import { checkReplay, createEngine, createLuck, makeReplay, readReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { crowdedBattle, isAccepted } from '../support/slingshot.ts';

const engine = createEngine();
const terrains = engine.content.tables.get('slingshot-terrain');
const SLACK = 1e-6;

const crowded = (seed) =>
  crowdedBattle(
    seed,
    terrains.map(({ id }) => id),
    (battle) => isAccepted(engine, battle),
  );

/** The geometry here is written apart from the engine's, so that the two check each other. */
function cornersOf({ x, y, radius, width, length, points }) {
  if (radius) return [[x, y]];
  if (points) return points.flatMap((value, index) => (index % 2 ? [] : [[value, points[index + 1]]]));
  return [-1, 1, 1, -1].map((across, index) => [x + (across * width) / 2, y + ((index < 2 ? -1 : 1) * length) / 2]);
}

/** From a point to a patch's outline, and below 0 inside it. */
function depthOutside(patch, [centreX, centreY], x, y) {
  const listed = cornersOf(patch);
  const mean = (axis) => listed.reduce((sum, corner) => sum + corner[axis], 0) / listed.length;
  const corners = listed.map(([cx, cy]) => [cx - mean(0) + centreX - x, cy - mean(1) + centreY - y]);
  if (patch.radius) return Math.hypot(...corners[0]) - patch.radius;
  let [nearest, winding] = [Number.POSITIVE_INFINITY, 0];
  for (const [index, [ax, ay]] of corners.entries()) {
    const [bx, by] = corners[(index + 1) % corners.length];
    const share = Math.min(1, Math.max(0, -(ax * (bx - ax) + ay * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1)));
    nearest = Math.min(nearest, Math.hypot(ax + share * (bx - ax), ay + share * (by - ay)));
    winding += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.abs(winding) > Math.PI ? -nearest : nearest;
}

function faultsOf(battle, live) {
  const [{ components }, ...units] = live.inspect();
  const { terrain, centreX, centreY } = components['slingshot:Ground'] ?? {};
  const standing = units
    .filter(({ components: { Health: health } }) => health.hp > 0)
    .map(({ id, components: { 'slingshot:Standing': at } }) => ({ id, ...at }));
  return standing.flatMap(({ id, x, y }, index) => {
    const depthsIn = (kind) =>
      battle.ground.flatMap((patch, at) =>
        terrains[terrain[at]]?.kind === kind ? depthOutside(patch, [centreX[at], centreY[at]], x, y) : [],
      );
    const isInWater =
      depthsIn('water').some((depth) => depth < -SLACK) && depthsIn('bridge').every((depth) => depth > SLACK);
    return [
      !(Math.min(x, y, 20 - x, 32 - y) >= 0.5 - SLACK) && `${id} is off the field`,
      standing.slice(0, index).some((other) => Math.hypot(other.x - x, other.y - y) < 1 - SLACK) && `${id} overlaps`,
      depthsIn('solid').some((depth) => depth < 0.5 - SLACK) && `${id} is in an obstacle`,
      isInWater && `${id} is in the water`,
    ].filter(Boolean);
  });
}

/** The AI picks the unit. Two flicks in three then go another way, often along an axis, where things line up exactly. */
function flickAtRandom(live, luck) {
  const trial = engine.resume(live.snapshot());
  trial.answer();
  if (luck.chance(33)) return live.restore(trial.snapshot());
  const { unit } = trial.recording().events.findLast(({ type }) => type === 'turnStarted');
  const pull = () => (luck.chance(30) ? 0 : luck.between(-900, 900) / 100);
  live.answer({ unit, dx: pull(), dy: pull() });
}

const FIELDS = 16;

test('after any flick no units overlap, and none is off the field or in an obstacle', () => {
  const seen = new Set();
  for (let seed = 0; seed < FIELDS; seed++) {
    const battle = {
      ...crowded(seed),
      rules: { roundLimit: 3, atRoundLimit: 'draw', heroWits: 'easy', enemyWits: 'normal' },
    };
    const live = engine.start(battle, { ask: true });
    const luck = createLuck(seed, 'flicks');
    for (live.step(); live.question; live.step()) {
      flickAtRandom(live, luck);
      expect(faultsOf(battle, live), `seed ${seed}, turn ${live.turn}`).toEqual([]);
    }
    expect(live.isOver).toBe(true);
    expect(engine.run(live.file())).toEqual(live.result());
    for (const { type } of live.recording().events) seen.add(type);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['summoned', 'slingshot:sank', 'slingshot:broke', 'slingshot:jolted']),
  );
});

test('a chain ends, even round a ring of ice', () => {
  const ring = Array.from({ length: 12 }, (_, index) => ({
    id: `e${index}`,
    troop: 'infantry',
    x: 10 + 2.2 * Math.cos((index * Math.PI) / 6),
    y: 16 + 2.2 * Math.sin((index * Math.PI) / 6),
    maxHp: 1000,
    attack: 1,
    defense: 0,
  }));
  const settings = engine.content.tables.get('slingshot-settings');
  const position = settings.findIndex(({ id }) => id === 'chainPercent');
  const lossless = engine.edited([{ table: 'slingshot-settings', position, cells: { value: '100' } }]);
  const live = lossless.start({
    mode: 'slingshot',
    heroes: [{ ...ring[0], id: 'h', x: 13.1, y: 12 }],
    enemies: ring,
    ground: [{ type: 'ice', x: 10, y: 16, width: 20, length: 32 }],
    commands: [{ turn: 0, name: 'flick', unit: 'h', dx: 0, dy: 8 }],
  });
  live.step();
  const pushes = live.recording().events.filter(({ type }) => type === 'slingshot:bumped').length;
  expect(pushes).toBeGreaterThan(2);
  expect(pushes).toBeLessThanOrEqual(settings.find(({ id }) => id === 'longestChain').value + 2);
});

test('a battle comes out the same alone, in a batch beside the grid’s, and from its replay', () => {
  const battles = [1, 2, 3, 4].map(crowded);
  const onGrid = { heroes: [{ unit: 'warrior', cell: 1 }], enemies: [{ unit: 'slime', cell: 1 }] };
  const mixed = battles.flatMap((battle) => [battle, onGrid]);
  expect(engine.runAll(mixed, { log: true })).toEqual(mixed.map((battle) => engine.run(battle)));
  const replay = readReplay(JSON.parse(JSON.stringify(makeReplay(engine, battles[0]))));
  expect(checkReplay(engine, replay)).toMatchObject({ modsChanged: false, contentChanged: false });
  expect(replay.events).toEqual(JSON.parse(JSON.stringify(engine.record(replay.battle).events)));
});
