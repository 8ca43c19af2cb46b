import { execFileSync } from 'node:child_process';
import { count, race, report } from './measure.js';

const node = (...args) => execFileSync(process.execPath, args);

const { second, ratio } = race(
  () => node('-e', '0'),
  () => node('dist/lib/cli.js', 'battle', 'examples/duel.json'),
);
report('ninefold battle examples/duel.json', `${ratio.toFixed(1)}× node -e 0, ${count(second.seconds * 1000)} ms`);
