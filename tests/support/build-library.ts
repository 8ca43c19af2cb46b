import { execSync } from 'node:child_process';

/** The command line's tests run the built command, as users do. */
export default function buildLibrary() {
  execSync('npm run build:library', { stdio: 'pipe', env: { ...process.env, NODE_ENV: 'production' } });
}
