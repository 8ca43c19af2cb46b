import type { HtmlTagDescriptor, Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NAME = 'Ninefold';
const DESCRIPTION = 'A 3×3 auto-battler. Wounds carry over, and a better formation wins the fight that looked lost.';
const INK = '#1c1a2e';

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

/** The manifest, the service worker and the link preview. Most messengers need `siteUrl` to find the picture. */
export function installablePlugins(siteUrl: string | undefined): Plugin[] {
  const pwa = VitePWA({
    // A new worker waits for the player, or for the next start. src/ui/offline.tsx registers it.
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: NAME,
      short_name: NAME,
      description: DESCRIPTION,
      start_url: './',
      scope: './',
      display: 'fullscreen',
      background_color: INK,
      theme_color: INK,
      categories: ['games'],
      icons: [
        { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['share.jpg', 'keep-chunks.js', 'manifest.webmanifest', 'assets/played-mods-*'],
      importScripts: ['keep-chunks.js'],
      runtimeCaching: [
        {
          urlPattern: /\/assets\//,
          handler: 'CacheFirst',
          options: { cacheName: 'ninefold-earlier-versions', matchOptions: { ignoreVary: true } },
        },
      ],
      // The first visit can go offline without a reload.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Routes are in the hash, so the one page answers whatever its query.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  });
  return [...pwa, { name: 'ninefold-share-tags', transformIndexHtml: () => shareTags(siteUrl) }];
}
