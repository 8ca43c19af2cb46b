import { type ComponentType, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { filesNamedIn } from '../mods/presentation.ts';
import type { Engine } from '../sim/engine.ts';
import { loadEngine, loadOtherModes } from './load-engine.ts';
import { keepOffline, UpdateNotice } from './offline.tsx';
import { Refusal } from './parts/refusal.tsx';
import { guardTaps } from './parts/tap-guard.ts';
import { UncopiedText } from './parts/uncopied-text.tsx';
import { route } from './route.ts';
import { applyTextSize } from './settings/text-size.ts';
import './style.css';
import { Toasts } from './parts/toast.tsx';
import { TopBar } from './top-bar.tsx';

type Page = ComponentType<{ engine: Engine }>;

const loadAdventure = async (): Promise<Page> => (await import('./adventure/adventure-page.tsx')).AdventurePage;
const loadBattlePage = async (): Promise<Page> => (await import('./battle/battle-page.tsx')).BattlePage;

/** For a page that takes any battle file. */
const withOtherModes = async <Module,>(page: Promise<Module>): Promise<Module> =>
  (await Promise.all([page, loadOtherModes()]))[0];

/** Each page's code is fetched when it is first opened. */
const PAGES = new Map<string, () => Promise<Page>>([
  ['battle', loadBattlePage],
  ['replay', loadBattlePage],
  ['sandbox', async () => (await withOtherModes(import('./sandbox/sandbox-page.tsx'))).SandboxPage],
  ['lab', async () => (await withOtherModes(import('./lab/lab-page.tsx'))).LabPage],
  ['gallery', async () => (await import('./gallery/gallery-page.tsx')).GalleryPage],
]);

function CurrentPage({ engine }: { engine: Engine }): JSX.Element {
  const { page, parameters } = route.value;
  const [loaded, setLoaded] = useState<{ page: string; Page?: Page; error?: unknown }>();
  useEffect(() => {
    (PAGES.get(page) ?? loadAdventure)().then(
      (Page) => route.value.page === page && setLoaded({ page, Page }),
      (error) => setLoaded({ page, error }),
    );
  }, [page]);
  if (loaded?.page !== page) return <main />;
  return loaded.Page ? <loaded.Page key={parameters.toString()} engine={engine} /> : <Refusal error={loaded.error} />;
}

/** The code for client halves and for files is fetched only in a game that has some. */
async function withPartsOfMods(engine: Engine): Promise<Engine> {
  if (filesNamedIn(engine.content).length > 0) (await import('./assets/install.ts')).installAssets(engine.content);
  if (engine.mods.some(({ client }) => client)) await (await import('./clients/load-clients.ts')).loadClients(engine);
  return engine;
}

function show(page: JSX.Element): void {
  render(
    [
      <TopBar key="bar" />,
      page,
      <UpdateNotice key="update" />,
      <UncopiedText key="uncopied" />,
      <Toasts key="toasts" />,
    ],
    document.getElementById('app') as HTMLElement,
  );
}

guardTaps();
applyTextSize();
// The first screen need not wait for this.
void import('./fonts.css');
addEventListener('gamepadconnected', async () => (await import('./settings/gamepad.ts')).followGamepads(), {
  once: true,
});

// Storing the whole site waits until the first screen has what it needs.
window.addEventListener('load', keepOffline);

loadEngine()
  .then(withPartsOfMods)
  .then(
    (engine) => show(<CurrentPage engine={engine} />),
    (error) => show(<Refusal error={error} />),
  );
