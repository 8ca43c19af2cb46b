import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { parseJson } from '../../content/json.ts';
import { InputError, within } from '../../content/problems.ts';
import { withFile } from '../../node/files.ts';
import { MANIFEST_FILE, readSite, SERVICE_WORKER, workerStoring } from '../../node/stored-files.ts';
import type { Icon, SiteSources } from './setup.ts';
import { builtSite, isWorkerScript, pageWithSetup, readIcon, readSetup, SETUP_FILE, workerWithSetup } from './setup.ts';

/** Lists what a build wrote, so that the next one removes only that. */
const LISTING = '.ninefold-site.json';

function manifestFor(text: string, title: string | undefined, icon: Icon | undefined): string {
  return JSON.stringify({
    ...JSON.parse(text),
    ...(title !== undefined && { name: title, short_name: title, description: undefined }),
    ...(icon && { icons: [{ src: icon.name, type: icon.type, sizes: 'any' }] }),
  });
}

/** The notices of the packages that the mods brought into the bundle. */
function noticesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^(licen[cs]e|notice)/i.test(name))
        .map((name) => join(folder, name)),
    )
    .filter((path) => statSync(path).isFile())
    .map(
      (path) =>
        `\n${'='.repeat(80)}\n${dirname(path)
          .split(/node_modules[\\/]/)
          .at(-1)}\n\n${readFileSync(path, 'utf8')}`,
    )
    .join('');
}

/** What an earlier build wrote. Any other file there is somebody's work, so it is never replaced. */
function earlierFilesIn(out: string, names: readonly string[]): string[] {
  const listing = join(out, LISTING);
  const listed = existsSync(listing) ? within(listing, () => parseJson(readFileSync(listing, 'utf8'))) : [];
  const earlier = (Array.isArray(listed) ? listed : [])
    .map(String)
    .filter((name) => !relative(out, resolve(out, name)).startsWith('..'));
  const taken = names.find((name) => existsSync(join(out, name)) && !earlier.includes(name));
  if (taken)
    throw InputError.at(
      join(out, taken),
      'it was not written by "ninefold build", so nothing was written; choose another folder',
    );
  return earlier;
}

/** Returns how many files the site has. */
export async function writeSite(out: string, sources: SiteSources): Promise<number> {
  const { title } = sources;
  const icon = sources.icon === undefined ? undefined : readIcon(sources.icon);
  const { script, inputs, sources: assets } = await readSetup(sources, true);
  const files = readSite(builtSite());
  const textOf = (name: string): string => String(files.get(name));

  for (const name of [...files.keys()].filter(isWorkerScript)) files.set(name, workerWithSetup(textOf(name)));
  files.set(SETUP_FILE, script);
  for (const [name, path] of assets)
    files.set(
      name,
      withFile(path, () => readFileSync(path)),
    );
  files.set('index.html', await pageWithSetup(textOf('index.html'), title, icon));
  files.set(MANIFEST_FILE, manifestFor(textOf(MANIFEST_FILE), title, icon));
  files.set('notices.txt', textOf('notices.txt') + noticesOf(inputs));
  if (icon) files.set(icon.name, icon.bytes);
  if (title !== undefined) files.delete('share.jpg');
  files.set(SERVICE_WORKER, workerStoring(textOf(SERVICE_WORKER), files));

  const earlier = earlierFilesIn(out, [...files.keys()]);
  withFile(out, () => {
    for (const name of earlier) rmSync(join(out, name), { force: true });
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, LISTING), JSON.stringify([...files.keys()]));
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(out, name)), { recursive: true });
      writeFileSync(join(out, name), bytes);
    }
  });
  return files.size;
}
