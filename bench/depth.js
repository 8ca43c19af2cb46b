import { createEngine } from '../dist/lib/node.js';
import { fightInDepth } from '../tests/support/depth-reference.js';
import { fullDepthBattles, generate } from '../tests/support/random-battles.js';
import { raceAgainstPlain } from './against-plain.js';

const BATTLES = 10_000;

const engine = createEngine();
const battles = generate(BATTLES, 1, fullDepthBattles(engine.content));
const fight = (battle) => fightInDepth(engine, battle);
raceAgainstPlain('4v4 with skills, criticals and statuses', engine, battles, fight);

// Sweeps and comparisons make several engines, and the compiler must keep the later ones as fast as the first.
const second = createEngine();
second.runBatch(second.pack(battles));
raceAgainstPlain('the same on a third engine', createEngine(), battles, fight);
