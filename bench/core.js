import { createEngine } from '../dist/lib/node.js';
import { generate, mixedSizeBattle, typicalBattle } from '../tests/support/random-battles.js';
import { referenceOutcome } from '../tests/support/reference.js';
import { raceAgainstPlain } from './against-plain.js';

const BATTLES = 100_000;

const engine = createEngine();
raceAgainstPlain('4v4', engine, generate(BATTLES, 1, typicalBattle), referenceOutcome);
raceAgainstPlain('1 to 4 a side', engine, generate(BATTLES, 1, mixedSizeBattle), referenceOutcome);
