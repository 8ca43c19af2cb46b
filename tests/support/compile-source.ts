import { build } from 'vite';

export default async function compileSource() {
  await build({ mode: 'compiled-source', logLevel: 'error' });
}
