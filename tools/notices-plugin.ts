import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** They reach the output without being imported: the bundler's helpers, the service worker and the fonts. */
export const SITE_HELPERS = [
  '@fontsource/lilita-one',
  'pretendard',
  'vite',
  'rolldown',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const RULE = '='.repeat(80);

function licenceIn(folder: string): string {
  const paths = [folder, join(folder, 'dist')]
    .filter(existsSync)
    .flatMap((place) => readdirSync(place).map((name) => join(place, name)))
    .filter((path) => /[\\/](licen[cs]e|notice)(-\w+)?(\.\w+)?$/i.test(path));
  if (paths.length === 0) throw new Error(`${folder} is bundled, but has no licence file for the notices`);
  const text = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  // Vite goes on to list what its own command is made of, none of which reaches the site.
  return text.split('# Licenses of bundled dependencies')[0].replaceAll('\r\n', '\n').trim();
}

function noticeOf(folder: string): string {
  const { name, version, license, repository, homepage } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const origin = String(repository?.url ?? repository ?? homepage)
    .replace(/^git\+|\.git$/g, '')
    .replace(/^(github:)?(?=[\w-]+\/[\w.-]+$)/, 'https://github.com/');
  const source = `Source: ${origin}, or "npm pack ${name}@${version}"`;
  return [RULE, `${name} ${version} (${license})`, source, '', licenceIn(folder), ''].join('\n');
}

/** `collect` notes the packages whose code is in a bundle, such as a worker's. `write` adds `notices.txt` to the output. */
export function noticesPlugins(root: string, helpers: readonly string[]): { collect(): Plugin; write(): Plugin } {
  const folders = new Set(helpers.map((name) => join(root, 'node_modules', name)));
  return {
    collect: () => ({
      name: 'ninefold-collect-notices',
      generateBundle(_options, bundle) {
        for (const id of Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
          const folder = id.replaceAll('\\', '/').match(PACKAGE_FOLDER)?.[1];
          if (folder) folders.add(folder);
        }
      },
    }),
    write: () => ({
      name: 'ninefold-write-notices',
      generateBundle() {
        const own = `Ninefold\n\n${readFileSync(join(root, 'LICENSE'), 'utf8')}`;
        const lead = 'This build includes the following, each under its own licence.\n';
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        // The byte order mark tells the encoding to hosts that send none with a text file.
        this.emitFile({
          type: 'asset',
          fileName: 'notices.txt',
          source: `\ufeff${[own, lead, ...notices].join('\n')}`,
        });
      },
    }),
  };
}
