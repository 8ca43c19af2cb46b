import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import sirv from 'sirv';
import { InputError, messageOf } from '../../content/problems.ts';
import { isTableFile } from '../../content/table.ts';
import { addressOfFile, SERVICE_WORKER } from '../../node/stored-files.ts';
import { ASSET_TYPES, assetFoldersOf } from './assets.ts';
import type { SiteSetup, SiteSources } from './setup.ts';
import {
  builtSite,
  isWorkerScript,
  pageWithSetup,
  readIcon,
  readSetup,
  rereadSetup,
  SETUP_FILE,
  workerWithSetup,
} from './setup.ts';
import { createWatcher } from './watch-files.ts';

const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const CHANGES = '/changes';
/** Added to the setup, which workers run too. */
const RELOADING = `if (globalThis.document) new EventSource('${CHANGES}').onmessage = () => location.reload();`;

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

/** The tables in a folder, and the folder too, for those that come or go. Or else the workbook. */
function tablesIn(folder: string | undefined): string[] {
  if (folder === undefined || !existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) return [folder];
  return [
    folder,
    ...readdirSync(folder)
      .filter(isTableFile)
      .map((name) => join(folder, name)),
  ];
}

/** Serves the built game with a setup script, which each load of the page renews. Returns the address. */
export async function serveGame(port: number, sources: SiteSources): Promise<string> {
  const folder = builtSite();
  const serveFile = sirv(folder, { dev: true, extensions: [] });
  const read = (path: string): Promise<string> => readFile(join(folder, path), 'utf8');
  const icon = sources.icon === undefined ? undefined : readIcon(sources.icon);
  const pages = new Set<ServerResponse>();
  const watch = createWatcher(() => {
    for (const page of pages) page.write('data: changed\n\n');
  });
  let setup = '';
  let assets = new Map<string, string>();

  function use({ script, inputs, sources: files }: SiteSetup): void {
    assets = new Map([...files].map(([inSite, path]) => [`/${addressOfFile(inSite)}`, path]));
    // On the first line, so that the source map's lines stay right.
    setup = RELOADING + script;
    watch([...inputs, ...files.values(), ...sources.battles, ...tablesIn(sources.data), ...assetFoldersOf(sources)]);
  }

  function tellOfChanges(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    pages.add(response.on('close', () => pages.delete(response)));
  }

  use(await readSetup(sources, false));

  async function reply(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const path = url.replace(/\?.*/s, '');
    if (!OWN_HOST.test(headers.host ?? ''))
      return send(response, 403, 'plain', `Open the game at ${LOOPBACK} or localhost.`);
    if (method !== 'GET' && method !== 'HEAD') return send(response, 405, 'plain', 'Files can only be read.');
    if (path === CHANGES) return tellOfChanges(response);
    if (icon && path === `/${icon.name}`)
      return void response.writeHead(200, { 'Content-Type': icon.type }).end(icon.bytes);
    const asset = assets.get(path);
    if (asset) {
      const bytes = await readFile(asset);
      return void response.writeHead(200, { 'Content-Type': ASSET_TYPES.get(extname(asset).toLowerCase()) }).end(bytes);
    }
    if (path === `/${SETUP_FILE}`) return send(response, 200, 'javascript', setup);
    if (path === `/${SERVICE_WORKER}`) return send(response, 200, 'javascript', RETIRING_WORKER);
    if (isWorkerScript(path)) return send(response, 200, 'javascript', workerWithSetup(await read(path)));
    if (path !== '/' && path !== '/index.html') return serveFile(request, response);
    use(await rereadSetup(sources));
    send(response, 200, 'html', await pageWithSetup(await read('index.html'), sources.title, icon));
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
