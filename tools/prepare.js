import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

// npm runs this when it packs, when it installs this package from git, and after an install within a checkout.
// Only the last needs no build.
const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isWithinCheckout = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);
const isPacking = ['pack', 'publish'].includes(command);

// Standard output is left to npm, whose --json is read by other programs.
const run = (line) => execSync(line, { stdio: ['ignore', 2, 2], env: { ...process.env, npm_config_global: 'false' } });

if (isPacking || !isWithinCheckout) {
  // In a global install from git, npm installs this clone globally too, and so leaves it without its dependencies.
  if (!existsSync('node_modules/vite')) run('npm ci --include=dev --ignore-scripts --prefix .');
  run('npm run build');
}
