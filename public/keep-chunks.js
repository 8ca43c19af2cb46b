// Part of the service worker. A new version takes over every open tab, and then deletes the old version's files. Tabs
// that still run the old version will need those, so they are first copied to a cache that the worker falls back on.
self.addEventListener('install', (event) => event.waitUntil(keepChunks()));

async function keepChunks() {
  const { scope, active } = self.registration;
  const stored = (await caches.keys()).find((name) => name.includes('precache') && name.endsWith(scope));
  if (!active || !stored) return;
  const [old, kept] = await Promise.all([caches.open(stored), caches.open('ninefold-earlier-versions')]);
  // With one tab open, it is the one that has just fetched this version, and no tab needs anything older than that.
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length <= 1) {
    for (const request of await kept.keys()) if (request.url.startsWith(scope)) await kept.delete(request);
  }
  const chunks = (await old.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));
  await Promise.all(chunks.map(async (request) => kept.put(request.url.split('?')[0], await old.match(request))));
}
