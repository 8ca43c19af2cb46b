import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

// npm runs this when it packs, when it installs this package from git, and after an install within a checkout.
// Only the last needs no build.
const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isWithinCheckout = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);
const isPacking = ['pack', 'publish'].includes(command);

// Standard output is left to npm, whose --json is read by other programs.
if (isPacking || !isWithinCheckout) execSync('npm run build', { stdio: ['ignore', 2, 2] });
