import { spawnSync } from 'node:child_process';
import { ask, createEngine, createLab, createLocalRunner } from '../dist/lib/node.js';
import { median, report } from './measure.js';

const RUNS = 400;
const SEEDS = 20;
/** Grade, level, and the stage and the floor that the party should reach. */
const PARTIES = [
  [1, 1, '1-5'],
  [1, 10, '1-7', 14],
  [2, 10, '1-9'],
  [2, 20, '2-2', 24],
  [3, 30, '2-9', 29],
  [4, 10, '3-1'],
  [4, 20, '3-5'],
  [4, 40, '3-8', 44],
  [5, 10, '3-10'],
  [5, 25, '3-10', 60],
];

const engine = createEngine();
const runner = createLocalRunner(createLab(engine), () => performance.now());
const stages = engine.content.tables.get('stages').map(({ id }) => id);
const starters = engine.content.tables.get('starters');
/** Every grade and level, weakest first. */
const LADDER = [1, 2, 3, 4, 5].flatMap((grade) => Array.from({ length: 10 * grade }, (_, index) => [grade, index + 1]));
const points = (rate) => Math.round(100 * rate);

const scopeOf = (stage, [grade, level]) => ({ stage, grades: [grade], levels: [level], runs: RUNS });
const solve = async (stage, party) => (await ask(runner, { kind: 'solve', ...scopeOf(stage, party) })).results[0];

async function winRates(stage, strength, cells = starters.map(({ cell }) => cell)) {
  const party = starters.map((hero, index) => `${hero.class}:${hero.palette}@${cells[index]}`).join();
  const { results } = await ask(runner, { kind: 'sim', ...scopeOf(stage, strength), party, seed: 1 });
  return results.map(({ rates }) => rates.victory.rate);
}

async function reaches() {
  for (const [grade, level, stage, floor] of PARTIES) {
    const furthest = async (which) => (await winRates(which, [grade, level])).findLastIndex((rate) => rate >= 0.5);
    const unplaced = await furthest('all');
    let placed = unplaced;
    for (let next = placed + 1; next < stages.length && next <= placed + 2; next++) {
      if ((await solve(stages[next], [grade, level])).best[0].winRate >= 0.5) placed = next;
    }
    const isNear = [unplaced, placed].every((index) => Math.abs(index - stages.indexOf(stage)) <= 1);
    report(`★${grade} L${level}`, `${stages[unplaced]} as it starts, ${stages[placed]} at its best`, stage, isNear);
    if (floor === undefined) continue;
    const reached = (await furthest('tower')) + 1;
    report('  in the tower', `floor ${reached} as it starts`, String(floor), Math.abs(reached - floor) <= 2);
  }
}

async function weakestToWin(stage, cells) {
  let [low, high] = [0, LADDER.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((await winRates(stage, LADDER[middle], cells))[0] >= 0.5) high = middle;
    else low = middle + 1;
  }
  return LADDER[low];
}

/** Each stage is judged with a party at the edge of its reach: the weakest that wins it half the time when placed well. */
async function placing() {
  const rows = [];
  let previous;
  for (const stage of stages) {
    const first = await solve(stage, await weakestToWin(stage));
    const party = await weakestToWin(stage, first.best[0].formation);
    const { best, median: middling } = await solve(stage, party);
    const [carried] = previous ? await winRates(stage, party, previous) : [best[0].winRate];
    rows.push({
      stage,
      party,
      overMedian: best[0].winRate - middling.winRate,
      overPrevious: best[0].winRate - carried,
    });
    previous = best[0].formation;
  }
  // The first stages are within the reach of the weakest party, however it stands.
  const atEdge = rows.filter(({ party, stage }) => party !== LADDER[0] || stage === PARTIES[0][2]);
  const leads = atEdge.map(({ overMedian }) => points(overMedian));
  const figure = `${Math.min(...leads)} points at least, median ${median(leads)}, on ${atEdge.length} stages`;
  report('best formation over the median one', figure, '30', Math.min(...leads) >= 30);
  const changing = rows.filter(({ overPrevious }) => overPrevious >= 0.2).length;
  report(
    'stages where the last best falls 20 points short',
    `${changing} of ${rows.length}`,
    'two thirds',
    changing * 3 >= rows.length * 2,
  );
}

function campaigns() {
  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const command = ['dist/lib/cli.js', 'campaign', '--seed', String(index + 1), '--json'];
    return JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout);
  });
  const spread = (values) => `median ${median(values)} (${Math.min(...values)}–${Math.max(...values)})`;
  const costliest = ({ stages: records }) => Math.max(...records.map(({ battles }) => battles));
  const good = runs.filter(
    (run) =>
      run.cleared === stages.length && run.days <= 14 && run.battles <= 1500 && costliest(run) <= run.battles / 5,
  );
  report('campaigns within every limit', `${good.length} of ${SEEDS}`, '19', good.length >= 19);
  console.log(
    `  cleared: ${spread(runs.map(({ cleared }) => cleared))}; days: ${spread(runs.map(({ days }) => days))}`,
  );
  console.log(`  battles: ${spread(runs.map(({ battles }) => battles))}`);
  console.log(`  costliest stage, percent of them: ${spread(runs.map((run) => points(costliest(run) / run.battles)))}`);
}

const PARTS = { reaches, placing, campaigns };
for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
