import type { Content } from '../../content/content.ts';
import { messageOf } from '../../content/problems.ts';
import { qualified } from '../../content/qualified-names.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import { iconsTable, modelsTable, soundsTable } from '../../mods/presentation.ts';
import type { Figure } from '../../render/contracts.ts';
import { wardrobe } from '../../render/figures/wardrobe.ts';
import type { AssetFolder } from '../../sim/play-setup.ts';
import { reportOnce } from '../clients/guarded.tsx';
import { say } from '../language.ts';
import { loadedMods, played } from '../load-engine.ts';
import { iconFiles } from '../parts/file-icon.tsx';
import { soundFiles } from '../sound/sound.ts';

const UNUSABLE = { en: '{file} cannot be used: {cause}', ko: '{file} 파일을 쓸 수 없습니다: {cause}' };

/** Sounds are decoded at this rate, and played at the device's. */
const SAMPLE_RATE = 44_100;

const inCheckout = import.meta.glob<string>('/mods/assets/**', { query: '?url', import: 'default', eager: true });

const folders: readonly AssetFolder[] = played?.assets ?? [
  {
    mods: [],
    files: Object.fromEntries(
      Object.entries(inCheckout).map(([path, url]) => [path.replace('/mods/assets/', ''), url]),
    ),
  },
];

type FileRow = { readonly id: string; readonly file: string };

/** If several folders have a file of that name, it is the one beside the mod that gave the row. */
function addressOf(table: string, { id, file }: FileRow): string {
  const holders = folders.filter(({ files }) => Object.hasOwn(files, file));
  if (holders.length === 0) throw new Error('no assets folder has it');
  const gaveRow = ({ name, rows }: Mod): boolean =>
    rows?.[table]?.some((row) => row.file === file && [row.id, qualified(name, String(row.id))].includes(id)) ?? false;
  const own = holders.find((folder) =>
    folder.mods.some((position) => loadedMods[position] && gaveRow(loadedMods[position])),
  );
  return (own ?? holders[0]).files[file];
}

async function loadIcon(url: string, { id }: FileRow): Promise<void> {
  await Object.assign(new Image(), { src: url }).decode();
  iconFiles.value = new Map(iconFiles.peek()).set(id, url);
}

async function loadSound(url: string, { id, volume }: FileRow & { volume: number }): Promise<void> {
  const bytes = await (await fetch(url)).arrayBuffer();
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
  soundFiles.set(id, (output) => {
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(new GainNode(output.context, { gain: volume / 100 })).connect(output);
    source.start();
  });
}

/** Fetches every file that the tables name. Until one has come, or if it is broken, one of ours stands in for it. */
export function installAssets(content: Content): void {
  const warn = (file: string, cause: string): void => reportOnce(say(UNUSABLE, { file, cause }));

  async function load<Entry extends FileRow>(
    table: string,
    row: Entry,
    use: (url: string, row: Entry) => Promise<void>,
  ): Promise<void> {
    try {
      await use(addressOf(table, row), row);
    } catch (error) {
      warn(row.file, messageOf(error));
    }
  }

  for (const row of content.rows(iconsTable)) void load(iconsTable.name, row, loadIcon);
  for (const row of content.rows(soundsTable)) void load(soundsTable.name, row, loadSound);

  const makers = new Map<string, () => Figure>();
  const coming = new Map<string, Promise<unknown>>();
  for (const row of content.rows(modelsTable)) {
    const loading = load(modelsTable.name, row, async (url) => {
      const { loadModel } = await import('../../render/figures/gltf-figure.ts');
      makers.set(row.id, await loadModel(url, row, (cause) => warn(row.file, cause)));
    });
    coming.set(
      row.id,
      loading.then(() => coming.delete(row.id)),
    );
  }
  wardrobe.models = { awaited: (id) => coming.get(id), figureOf: (id) => makers.get(id)?.() };
}
