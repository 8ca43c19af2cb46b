import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { MANIFEST_FILE, readSite, SERVICE_WORKER, workerStoring } from '../src/node/stored-files.ts';

const NAME = 'Ninefold';
const DESCRIPTION = 'A 3×3 auto-battler. Wounds carry over, and a better formation wins the fight that looked lost.';
const INK = '#1c1a2e';

const MANIFEST = {
  name: NAME,
  short_name: NAME,
  description: DESCRIPTION,
  start_url: './',
  display: 'fullscreen',
  background_color: INK,
  theme_color: INK,
  lang: 'en',
  scope: './',
  categories: ['games'],
  icons: [
    { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

function shareTags(siteUrl: string | undefined): HtmlTagDescriptor[] {
  const meta = (attrs: Record<string, string>): HtmlTagDescriptor => ({ tag: 'meta', attrs, injectTo: 'head' });
  const openGraph = {
    type: 'website',
    title: NAME,
    description: DESCRIPTION,
    image: siteUrl ? `${siteUrl.replace(/\/$/, '')}/share.jpg` : 'share.jpg',
    'image:width': '1200',
    'image:height': '630',
    'image:alt': 'Four heroes on a board of nine tiles, beside the name Ninefold',
  };
  return [
    meta({ name: 'description', content: DESCRIPTION }),
    meta({ name: 'twitter:card', content: 'summary_large_image' }),
    ...Object.entries(openGraph).map(([property, content]) => meta({ property: `og:${property}`, content })),
  ];
}

/** `src/ui/offline.tsx` registers it. */
function writeServiceWorker(folder: string): void {
  const entry = fileURLToPath(new URL('../src/ui/service-worker.ts', import.meta.url));
  // Minified, Workbox also leaves out its logging.
  const [script] = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false }).outputFiles;
  // Only `ninefold play` and `ninefold build` use the loader of mods.
  const files = new Map([...readSite(folder)].filter(([path]) => !path.startsWith('assets/played-mods-')));
  const worker = workerStoring(script.text, files, (path) => path.startsWith('assets/'));
  writeFileSync(join(folder, SERVICE_WORKER), worker);
}

/** The manifest, the service worker and the link preview. Most messengers need `siteUrl` to find the picture. */
export function installablePlugins(siteUrl: string | undefined): Plugin[] {
  return [
    {
      name: 'ninefold-installable',
      apply: 'build',
      transformIndexHtml: () => [
        { tag: 'link', attrs: { rel: 'manifest', href: `./${MANIFEST_FILE}` }, injectTo: 'head' },
      ],
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: MANIFEST_FILE, source: JSON.stringify(MANIFEST) });
      },
      writeBundle() {
        const { root, build } = this.environment.config;
        writeServiceWorker(resolve(root, build.outDir));
      },
    },
    { name: 'ninefold-share-tags', transformIndexHtml: () => shareTags(siteUrl) },
  ];
}
