import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Builds and serves the page in this folder. */
export async function serveSavePage() {
  const outDir = mkdtempSync(join(tmpdir(), 'ninefold-save-page-'));
  const config = {
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: 'tests/support/save-page/index.html' } },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    address: `${server.resolvedUrls.local[0]}tests/support/save-page/index.html`,
    close: () => server.close().finally(() => rmSync(outDir, { recursive: true })),
  };
}
