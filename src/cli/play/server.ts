import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError, messageOf } from '../../content/problems.ts';
import { packagePath } from '../../node/files.ts';

const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const SETUP = '/play-setup.js';
const WORKER = /^\/assets\/worker-[\w-]+\.js$/;

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['X-Content-Type-Options', 'nosniff'],
  // Otherwise any site could read the mods and tables through a script tag.
  ['Cross-Origin-Resource-Policy', 'same-origin'],
]);

/** Takes the place of a worker that the static site left at this address, whose stored copy would hide the mods. */
const RETIRING_WORKER = `skipWaiting();
addEventListener('activate', (event) => event.waitUntil(
  registration.unregister().then(() => clients.matchAll()).then((tabs) => tabs.forEach((tab) => tab.navigate(tab.url))),
));`;

function send(response: ServerResponse, status: number, type: 'plain' | 'html' | 'javascript', body: string): void {
  response.writeHead(status, { 'Content-Type': `text/${type}; charset=utf-8` }).end(body);
}

/** Serves the built game with a setup script, which each load of the page renews. Returns the address. */
export async function serveGame(port: number, firstSetup: string, reread: () => Promise<string>): Promise<string> {
  const folder = packagePath('dist/web');
  if (!existsSync(join(folder, 'index.html')))
    throw InputError.at(folder, 'the game is not built; run "npm run build"');
  const serveFile = sirv(folder, { dev: true, extensions: [] });
  const read = (path: string): Promise<string> => readFile(join(folder, path), 'utf8');
  // Workers start later than their page, and must get what it got.
  let setup = firstSetup;

  async function reply(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const path = url.replace(/\?.*/s, '');
    if (!OWN_HOST.test(headers.host ?? ''))
      return send(response, 403, 'plain', `Open the game at ${LOOPBACK} or localhost.`);
    if (method !== 'GET' && method !== 'HEAD') return send(response, 405, 'plain', 'Files can only be read.');
    if (path === SETUP) return send(response, 200, 'javascript', setup);
    if (path === '/sw.js') return send(response, 200, 'javascript', RETIRING_WORKER);
    if (WORKER.test(path)) return send(response, 200, 'javascript', `import '${SETUP}';${await read(path)}`);
    if (path !== '/' && path !== '/index.html') return serveFile(request, response);
    setup = await reread();
    const page = await read('index.html');
    send(response, 200, 'html', page.replace('<script', `<script src="${SETUP}"></script><script`));
  }

  const server = createServer((request, response) => {
    reply(request, response.setHeaders(HEADERS)).catch((error) =>
      response.headersSent ? response.destroy() : send(response, 500, 'plain', messageOf(error)),
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw InputError.at(`port ${port}`, `${cause}; choose another with --port (each port has its own saves)`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
