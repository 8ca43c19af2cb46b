import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** TypeScript's own types for a worker cannot stand beside those for a page. */
declare const self: {
  /** Set on the first line of the built file, by `src/node/stored-files.ts`. */
  readonly storedFiles: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: MessageEvent<{ type?: string } | null>) => void): void;
  addEventListener(type: 'install', listener: (event: { waitUntil(work: Promise<void>): void }) => void): void;
};

const EARLIER_VERSIONS = 'ninefold-earlier-versions';

/**
 * A new version takes over every open tab, and then deletes the old version's files. Tabs that still run the old version
 * will need those, so they are first copied to a cache that the worker falls back on.
 */
async function keepChunks(): Promise<void> {
  const { scope, active } = self.registration;
  const stored = (await caches.keys()).find((name) => name.includes('precache') && name.endsWith(scope));
  if (!active || !stored) return;
  const [old, kept] = await Promise.all([caches.open(stored), caches.open(EARLIER_VERSIONS)]);
  // With one tab open, it is the one that has just fetched this version, and no tab needs anything older than that.
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length <= 1) {
    for (const request of await kept.keys()) if (request.url.startsWith(scope)) await kept.delete(request);
  }
  const chunks = (await old.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));
  await Promise.all(
    chunks.map(async (request) => kept.put(request.url.split('?')[0], (await old.match(request)) as Response)),
  );
}

self.addEventListener('install', (event) => event.waitUntil(keepChunks()));
// A new worker waits for the player, or for the next start.
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
// The first visit can go offline without a reload.
clientsClaim();

// Routes are in the hash, so the one page answers whatever its query.
precacheAndRoute(self.storedFiles, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
registerRoute(/\/assets\//, new CacheFirst({ cacheName: EARLIER_VERSIONS, matchOptions: { ignoreVary: true } }));
