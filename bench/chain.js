import { createJiti } from 'jiti';
import { chooseChainMove, createEngine, seedOfRun } from '../dist/lib/node.js';
import { checksum, count, median, race, report } from './measure.js';

/** The library has no stages, so they come from the source. */
const source = createJiti(import.meta.url);
const { stageBattle } = await source.import('../src/game/fighting/battles.ts');
const { createGame } = await source.import('../src/game/game.ts');
const { levelCap } = await source.import('../src/game/heroes/heroes.ts');
const { unitsOfParty } = await source.import('../src/lab/waves.ts');

/** `SCALE=0.1` makes a quick check that it runs. */
const SCALE = Number(process.env.SCALE ?? 1);
const BATCH = Math.ceil(20_000 * SCALE);
const SEEDS_A_BATTLE = Math.ceil(40 * SCALE);
const EDGE_BATTLES = 10;
const SURVEY_RUNS = 100;
const WARM_UP_DECISIONS = 100;
const GRADES = [1, 2, 3, 4, 5];

const engine = createEngine();
const game = createGame(engine);

const withRules = (battle, rules) => ({ ...battle, rules: { ...battle.rules, ...rules } });
const seeded = (battle, seed, runs) =>
  Array.from({ length: runs }, (_, run) => ({ ...battle, seed: seedOfRun(seed, run) }));
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Each stage's last wave, against the starters at the top level of each grade. */
function lastWaves() {
  return GRADES.flatMap((grade) => {
    const party = game.starters.map((starter) => ({ ...starter, grade, level: levelCap(game, grade) }));
    const heroes = unitsOfParty(game, party);
    return game.stages.all.map((stage) =>
      withRules({ ...stageBattle(game, stage, stage.waves.length - 1), heroes }, { chain: true }),
    );
  });
}

/** Those that the simple policy wins most nearly half the time, on other seeds than the ones that are compared. */
function atTheEdge(battles) {
  const winsOf = (battle) => engine.runAll(seeded(battle, 1, SURVEY_RUNS)).filter(({ victory }) => victory).length;
  return battles
    .map((battle) => ({ battle, distance: Math.abs(winsOf(battle) - SURVEY_RUNS / 2) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, EDGE_BATTLES)
    .map(({ battle }) => battle);
}

function headless(edge) {
  const battles = edge.flatMap((battle) => seeded(battle, 2, Math.ceil(BATCH / edge.length)));
  const chained = engine.pack(battles);
  const automatic = engine.pack(battles.map((battle) => withRules(battle, { chain: false })));
  const { first, ratio } = race(
    () => engine.runBatch(chained),
    () => engine.runBatch(automatic),
  );
  const rate = battles.length / first.seconds;
  const figure = `${count(rate)} battles/s, ${ratio.toFixed(2)}× the same with the rule off, checksum ${checksum(first.value)}`;
  report('simple policy, headless', figure, '30,000', rate >= 30_000);
}

function winsLookingAhead(battle, luck, times) {
  const live = engine.start(withRules(battle, { chainManual: true }));
  while (!live.isOver) {
    const start = performance.now();
    const move = chooseChainMove(engine, live, luck);
    // A follow-up is taken without a search.
    if (move?.name !== 'chain-follow-up') times.push(performance.now() - start);
    if (move) live.give(move.name, move.value);
    live.step();
  }
  return live.result().victory;
}

function lookAhead(edge) {
  const times = [];
  const pairs = edge
    .flatMap((battle) => seeded(battle, 3, SEEDS_A_BATTLE))
    .map((battle, luck) => ({ simple: engine.run(battle).victory, ahead: winsLookingAhead(battle, luck, times) }));

  const warm = times.slice(WARM_UP_DECISIONS).sort((a, b) => a - b);
  const slow = warm[Math.floor(warm.length * 0.99)];
  const spread = `median ${median(warm).toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms, of ${count(warm.length)}`;
  report('a look-ahead decision', spread, '10 ms', slow <= 10);

  const rateOf = (policy) => percent(pairs.filter((pair) => pair[policy]).length / pairs.length);
  const better = pairs.filter(({ simple, ahead }) => ahead && !simple).length;
  const worse = pairs.filter(({ simple, ahead }) => simple && !ahead).length;
  report(
    'wins, look-ahead against simple',
    `${rateOf('ahead')} against ${rateOf('simple')} of ${pairs.length} battles; ${better} gained, ${worse} lost`,
    'ahead by two standard deviations',
    better - worse > 2 * Math.sqrt(better + worse),
  );
}

const edge = atTheEdge(lastWaves());
headless(edge);
lookAhead(edge);
