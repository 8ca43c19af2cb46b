import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

/** Each runs in a process of its own, so that none inherits another's compiled code or heap. */
const BENCHMARKS = {
  stages: [],
  core: [],
  depth: [],
  start: [],
  chain: [],
  slingshot: [],
  profiler: [],
  allocation: ['--expose-gc', '--min-semi-space-size=256', '--max-semi-space-size=256'],
  command: [],
  lab: [],
  curve: [],
  page: [],
  commute: [],
  save: [],
  'lab-page': [],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`unknown benchmark "${unknown}"; choose from ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...BENCHMARKS[name], file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
