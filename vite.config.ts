import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { COMPILED_FOLDER, compiledEntries, compiledSourcePlugin } from './tools/compiled-source-plugin.ts';
import { constantExportsPlugin } from './tools/constant-exports-plugin.ts';
import { installablePlugins } from './tools/installable-plugins.ts';
import { OPTIMISING_LESS } from './tools/node-flags.ts';
import { noticesPlugins, SITE_HELPERS } from './tools/notices-plugin.ts';
import { tablesPlugin } from './tools/tables-plugin.ts';
import { SlowestFirst } from './tools/test-order.ts';
import { trimLibrariesPlugin } from './tools/trim-libraries-plugin.ts';
import { trimShadersPlugin } from './tools/trim-shaders-plugin.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { dependencies } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const tables = (): ReturnType<typeof tablesPlugin> => tablesPlugin(fromRoot('data'));
const notices = noticesPlugins(fromRoot('.'), SITE_HELPERS);
const libraryNotices = noticesPlugins(fromRoot('.'), ['rolldown']);
// Node takes far longer to load a package file by file than to read what is used of it from one. Zod is a dependency
// only for its types.
const UNBUNDLED = Object.keys(dependencies).filter((name) => name !== 'zod');
const ENGINE_CHUNK = {
  name: 'engine',
  test: /[\\/]src[\\/](content(?![\\/]workbook)|ecs|combat|systems|modes|mods|sim(?![\\/]replay))[\\/]/,
};

// Each takes along all that it imports. Left to itself, the bundler makes forty small files, which compress far worse.
const FIRST_BATTLE_CHUNKS = [
  { name: 'page', tags: ['$initial' as const], priority: 2 },
  { name: 'game', test: /[\\/]src[\\/]ui[\\/]adventure[\\/]adventure-page/, priority: 1 },
];

const site: ViteUserConfig = {
  base: './',
  plugins: [
    tables(),
    trimShadersPlugin(),
    trimLibrariesPlugin(fromRoot('.')),
    notices.collect(),
    notices.write(),
    installablePlugins(process.env.SITE_URL),
  ],
  resolve: { alias: { 'ninefold/client': fromRoot('src/client-api.ts'), ninefold: fromRoot('src/index.ts') } },
  worker: { format: 'es', plugins: () => [tables(), notices.collect()] },
  build: {
    outDir: 'dist/web',
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // These only define things, so what a page does not use of them can wait for the page that does.
      treeshake: {
        moduleSideEffects: [{ test: /\/src\/((game|sim|mods|expedition|slingshot)\/|mod-api)/, sideEffects: false }],
      },
      output: { codeSplitting: { groups: FIRST_BATTLE_CHUNKS } },
    },
  },
};

const library: ViteUserConfig = {
  plugins: [tables(), constantExportsPlugin('engine'), libraryNotices.collect(), libraryNotices.write()],
  ssr: { noExternal: true, external: UNBUNDLED },
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'node20',
    minify: false,
    ssr: true,
    emitAssets: true,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        node: 'src/node/index.ts',
        cli: 'src/cli/main.ts',
        'batch-worker': 'src/cli/batch-worker.ts',
        'lab-worker': 'src/cli/lab/worker.ts',
        'write-checked-tables': 'src/node/write-checked-tables.ts',
      },
      // V8 folds a top-level const into hot loops, but not a var.
      output: {
        chunkFileNames: '[name]-[hash].js',
        topLevelVar: false,
        // Nor does it fold a name that comes from another file.
        codeSplitting: { groups: [ENGINE_CHUNK] },
      },
    },
  },
};

const compiledSource = (): ViteUserConfig => ({
  plugins: [tables(), constantExportsPlugin('engine')],
  publicDir: false,
  build: {
    outDir: COMPILED_FOLDER,
    target: 'node20',
    minify: false,
    sourcemap: true,
    ssr: true,
    rolldownOptions: {
      input: compiledEntries(fromRoot('.')),
      output: {
        entryFileNames: '[name].mjs',
        chunkFileNames: '[name]-[hash].mjs',
        topLevelVar: false,
        codeSplitting: { groups: [ENGINE_CHUNK] },
      },
    },
  },
});

// Node would read these certificates at every start of the command, which connects to nothing.
const OFFLINE = { NODE_EXTRA_CA_CERTS: '' };

const tests = (): ViteUserConfig => ({
  plugins: [tables(), compiledSourcePlugin(fromRoot('.'))],
  resolve: { alias: { ninefold: fromRoot('src/node/index.ts') } },
  test: {
    // Vitest would leave a core to itself, which is half of a small machine.
    maxWorkers: availableParallelism(),
    server: { deps: { external: [/dist[\\/]lib/, /compiled-source[\\/]/] } },
    globalSetup: 'tests/support/compile-source.ts',
    // Loading the source anew for each file would take a quarter of the whole run.
    isolate: false,
    // Battles make much short-lived garbage, which a larger nursery collects less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64', ...OPTIMISING_LESS],
    sequence: { sequencer: SlowestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{tests,mods}/**/*.test.ts'],
          exclude: ['tests/{bands,browser,cli,package}/**'],
          globalSetup: 'tests/support/build-library.ts',
          env: OFFLINE,
        },
      },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], env: OFFLINE },
      },
      {
        extends: true,
        test: { name: 'bands', include: ['tests/bands/*.test.ts'] },
      },
      {
        extends: true,
        test: { name: 'browser', include: ['tests/browser/**/*.test.ts'] },
      },
      {
        extends: true,
        test: { name: 'package', include: ['tests/package/*.test.ts'], hookTimeout: 600_000 },
      },
    ],
  },
});

export default defineConfig(({ mode }) => {
  if (mode === 'test') return tests();
  if (mode === 'compiled-source') return compiledSource();
  return mode === 'library' ? library : site;
});
