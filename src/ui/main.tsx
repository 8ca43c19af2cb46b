import { type ComponentChildren, type JSX, render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf, within } from '../content/problems.ts';
import type { Engine } from '../sim/engine.ts';
import { BattleScreen } from './battle-screen.tsx';
import { BATTLE_PATHS, loadEngine, readBattle } from './game-files.ts';
import './style.css';

const DEFAULT_BATTLE = 'examples/forest.json';

/** The choice is kept in the address, so that it survives the reload after an edit. */
function pathInAddress(): string {
  const path = new URLSearchParams(location.search).get('battle');
  return BATTLE_PATHS.find((known) => known === path) ?? DEFAULT_BATTLE;
}

function Refusal({ error, children }: { error: unknown; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="refusal">
      <h1>This battle cannot start</h1>
      <pre role="alert">{messageOf(error)}</pre>
      {children}
    </main>
  );
}

function App({ engine }: { engine: Engine }): JSX.Element {
  const [path, setPath] = useState(pathInAddress);
  const { battle, error } = useMemo(() => {
    try {
      const file = readBattle(path);
      return { battle: within(path, () => engine.record(file)) };
    } catch (error) {
      return { error };
    }
  }, [engine, path]);

  function choose(chosen: string): void {
    history.replaceState(null, '', `?battle=${encodeURIComponent(chosen)}`);
    setPath(chosen);
  }

  const chooser = (
    <select aria-label="Battle" value={path} onChange={(event) => choose(event.currentTarget.value)}>
      {BATTLE_PATHS.map((known) => (
        <option key={known} value={known}>
          {known.replace(/^examples\/|\.json$/g, '')}
        </option>
      ))}
    </select>
  );
  if (!battle) return <Refusal error={error}>{chooser}</Refusal>;
  return (
    <BattleScreen engine={engine} battle={battle}>
      {chooser}
    </BattleScreen>
  );
}

const root = document.getElementById('app') as HTMLElement;
loadEngine().then(
  (engine) => render(<App engine={engine} />, root),
  (error) => render(<Refusal error={error} />, root),
);
