import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { Engine } from '../../sim/engine.ts';
import { decodeLink } from '../../sim/replay/link.ts';
import { readBattle } from '../game-files.ts';
import { sandboxHref } from '../navigation.tsx';
import { lazy } from '../parts/lazy.tsx';
import { route, routeInAddress } from '../route.ts';
import { setMusic } from '../sound/sound.ts';
import { BattlePanel } from './battle-panel.tsx';
import { Board } from './board.tsx';
import { CardsPanel } from './cards-panel.tsx';
import { canBeDrawn, type FieldBattle } from './field/sketch.ts';
import { FightBar } from './fight-bar.tsx';
import { Inspector } from './inspector.tsx';
import { ModeSwitch } from './mode-switch.tsx';
import { DraggedPiece } from './piece-picture.tsx';
import { RulesPanel } from './rules-panel.tsx';
import { Sandbox } from './sandbox.ts';
import { Shelf } from './shelf.tsx';
import './board.css';
import './sandbox.css';

const FieldPage = lazy(async () => (await import('./field/field-page.tsx')).FieldPage);

const READY_FIELD = 'examples/slingshot.json';

/** A link that cannot be read is left for the grid's sandbox to explain. */
function fieldIn(parameters: URLSearchParams): FieldBattle | undefined {
  const data = parameters.get('data');
  try {
    const battle = data === null ? parameters.get('mode') === 'slingshot' && readBattle(READY_FIELD) : decodeLink(data);
    return canBeDrawn(battle) ? battle : undefined;
  } catch {
    return undefined;
  }
}

export function SandboxPage({ engine }: { engine: Engine }): JSX.Element {
  const { parameters } = route.value;
  const field = useMemo(() => fieldIn(parameters), [parameters]);
  const biome = biomeIn(engine.content, parameters.get('biome')).id;
  useEffect(() => setMusic('town'), []);
  return field ? <FieldPage engine={engine} battle={field} biome={biome} /> : <GridPage engine={engine} />;
}

function GridPage({ engine }: { engine: Engine }): JSX.Element {
  const { parameters } = route.value;
  const sandbox = useMemo(() => new Sandbox(engine, parameters), [engine, parameters]);
  const href = sandbox.hrefTo('sandbox');

  useLayoutEffect(() => {
    // The address changes a moment before the route does, and one that leads elsewhere must stand.
    if (routeInAddress().page !== 'sandbox') return;
    history.replaceState(history.state, '', href);
    sandboxHref.value = href;
  }, [href, sandbox]);

  useLayoutEffect(() => {
    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key === 'Escape') sandbox.putBack();
    }
    function cancelOnClickElsewhere({ target }: MouseEvent): void {
      if (target instanceof Element && !target.closest('.sandbox-cell, .sandbox-shelf, .sandbox-move'))
        sandbox.putBack();
    }
    const listening = new AbortController();
    window.addEventListener('keydown', cancelOnEscape, { signal: listening.signal });
    window.addEventListener('click', cancelOnClickElsewhere, { signal: listening.signal });
    return () => listening.abort();
  }, [sandbox]);

  return (
    <main class="sandbox-page">
      <div class="sandbox-columns">
        <div class="sandbox-column">
          <Board sandbox={sandbox} />
          <Shelf sandbox={sandbox} />
        </div>
        <div class="sandbox-column">
          <Inspector sandbox={sandbox} />
          <BattlePanel sandbox={sandbox} />
          <RulesPanel sandbox={sandbox} />
          <CardsPanel sandbox={sandbox} />
          <ModeSwitch />
        </div>
      </div>
      <FightBar sandbox={sandbox} />
      <DraggedPiece sandbox={sandbox} />
    </main>
  );
}
