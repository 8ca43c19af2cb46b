import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';
import { createEngine, createLab, seedOfRun } from '../dist/lib/node.js';
import { checksum, count, median, report } from './measure.js';

const source = createJiti(import.meta.url, {
  alias: { ninefold: fileURLToPath(new URL('../dist/lib/node.js', import.meta.url)) },
});
const { mirroredBattle } = await source.import('../tests/support/slingshot.ts');

/** `SCALE=0.1` makes a quick check that it runs. */
const SCALE = Number(process.env.SCALE ?? 1);
const EXAMPLE_RUNS = Math.ceil(300 * SCALE);
const RUNS_A_STAGE = Math.ceil(10 * SCALE);
const TIMED_RUNS_A_STAGE = Math.ceil(5 * SCALE);
const MIRRORS = Math.ceil(200 * SCALE);
const WARM_UP_RUNS = 30;
const CROWD = 10;

const engine = createEngine();
const lab = createLab(engine);

const withRules = (battle, rules) => ({ ...battle, rules: { ...battle.rules, ...rules } });
const seeded = (battle, runs) => Array.from({ length: runs }, (_, run) => ({ ...battle, seed: seedOfRun(1, run) }));

/** Each stage against the party that its band says should win it. */
function campaignBattles() {
  const { tables } = engine.content;
  return tables.get('slingshot-stages').map(({ id }) => {
    const { grade, level } = tables.get('bands').find(({ stage, least }) => stage === id && least > 0);
    const game = lab.gameWith({});
    const strength = { grade, level: level === 'max' ? grade * game.settings.levelsPerGrade : Number(level) };
    const party = game.starters.map((starter) => ({ ...starter, ...strength }));
    return lab.wavesOf({ subject: { kind: 'stage', stage: id, party }, set: {} })[0];
  });
}

function rate(name, battles) {
  const batch = engine.pack(battles);
  const start = performance.now();
  const results = engine.runBatch(batch);
  const seconds = (performance.now() - start) / 1000;
  report(name, `${count(battles.length / seconds)} battles/s, checksum ${checksum(results)}`);
}

/** The enemies' turns of round 1, after the heroes have held. All ten are awake, and on the hardest wits. */
function timeOfRound(battle) {
  const heroes = battle.heroes.map((hero, index) => ({ ...hero, id: `h${index}`, maxHp: 1e6 }));
  const enemies = battle.enemies.slice(0, CROWD).map((enemy) => ({ ...enemy, squad: 0 }));
  const commands = heroes.map(({ id }, turn) => ({ turn, name: 'flick', unit: id, dx: 0, dy: 0 }));
  const live = engine.start(withRules({ ...battle, heroes, enemies, commands }, { enemyWits: 'hard' }));
  live.step(heroes.length);
  const start = performance.now();
  live.step(CROWD);
  return performance.now() - start;
}

function deciding(campaign) {
  const crowded = campaign.filter(({ enemies }) => enemies.length >= CROWD);
  const times = crowded.flatMap((battle) => seeded(battle, TIMED_RUNS_A_STAGE)).map(timeOfRound);
  const worst = Math.max(...times);
  const figure = `median ${median(times).toFixed(1)} ms, worst ${worst.toFixed(1)} ms, on ${crowded.length} stages`;
  report('ten hard enemies decide and play a round', figure, '60 ms', worst <= 60);
}

/** Each mirrored battle is fought twice, so that each goes first once. */
function againstCharging() {
  const battles = Array.from({ length: MIRRORS }, (_, seed) => mirroredBattle(seed));
  const wins = (heroWits, enemyWits, outcome) =>
    engine
      .runAll(battles.map((battle) => withRules(battle, { heroWits, enemyWits })))
      .filter((result) => result.outcome === outcome).length;
  const share = (wins('hard', 'charge', 'victory') + wins('charge', 'hard', 'defeat')) / (2 * MIRRORS);
  const figure = `wins ${(100 * share).toFixed(1)}% of ${2 * MIRRORS} mirrored battles`;
  report('hard against charging the nearest', figure, '75%', share >= 0.75);
}

const example = JSON.parse(readFileSync(new URL('../examples/slingshot.json', import.meta.url), 'utf8'));
const campaign = campaignBattles();
engine.runAll([...seeded(example, WARM_UP_RUNS), ...campaign]);
rate('examples/slingshot.json', seeded(example, EXAMPLE_RUNS));
rate(
  'the campaign, hard heroes against normal enemies',
  campaign.flatMap((battle) => seeded(battle, RUNS_A_STAGE)),
);
deciding(campaign);
againstCharging();
