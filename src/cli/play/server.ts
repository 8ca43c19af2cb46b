import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { InputError, messageOf } from '../../content/problems.ts';
import { packagePath } from '../../node/files.ts';

interface Reply {
  readonly status: number;
  readonly body: string | Buffer;
  readonly type: string;
}

const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const SETUP = '/play-setup.js';
const WORKER = /^\/assets\/worker-[\w-]+\.js$/;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  // Otherwise any site could read the mods and tables through a script tag.
  'Cross-Origin-Resource-Policy': 'same-origin',
};

/** Takes the place of a worker that the static site left at this address, whose stored copy would hide the mods. */
const RETIRING_WORKER = `skipWaiting();
addEventListener('activate', (event) => event.waitUntil(
  registration.unregister().then(() => clients.matchAll()).then((tabs) => tabs.forEach((tab) => tab.navigate(tab.url))),
));`;

const found = (body: Reply['body'], ending: string): Reply => ({
  status: 200,
  body,
  type: TYPES[ending] ?? 'application/octet-stream',
});
const refused = (status: number, body: string): Reply => ({ status, body, type: TYPES['.txt'] });

/** The site's files by address. A request is only ever looked up here, and never made into a path. */
function listSite(): Map<string, string> {
  const folder = packagePath('dist/web');
  if (!existsSync(join(folder, 'index.html')))
    throw InputError.at(folder, 'the game is not built; run "npm run build"');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [`/${name.replaceAll(sep, '/')}`, join(folder, name)]));
}

/** Serves the built game with a setup script, which each load of the page renews. Returns the address. */
export async function serveGame(port: number, firstSetup: string, reread: () => Promise<string>): Promise<string> {
  let site = listSite();
  // Workers start later than their page, and must get what it got.
  let setup = firstSetup;

  async function replyTo({ method, url = '', headers }: IncomingMessage): Promise<Reply> {
    if (!OWN_HOST.test(headers.host ?? '')) return refused(403, `Open the game at ${LOOPBACK} or localhost.`);
    if (method !== 'GET' && method !== 'HEAD') return refused(405, 'Files can only be read.');
    const path = url.replace(/\?.*/s, '').replace(/^\/$/, '/index.html');
    if (path === SETUP) return found(setup, '.js');
    if (path === '/sw.js') return found(RETIRING_WORKER, '.js');
    if (path === '/index.html') [site, setup] = [listSite(), await reread()];
    const file = site.get(path);
    if (file === undefined) return refused(404, 'There is no such file.');
    const bytes = await readFile(file);
    if (WORKER.test(path)) return found(`import '${SETUP}';${bytes}`, '.js');
    if (path !== '/index.html') return found(bytes, extname(path));
    return found(String(bytes).replace('<script', `<script src="${SETUP}"></script><script`), '.html');
  }

  const server = createServer(async (request, response) => {
    const { status, body, type } = await replyTo(request).catch((error) => refused(500, messageOf(error)));
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw InputError.at(`port ${port}`, `${cause}; choose another with --port (each port has its own saves)`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
