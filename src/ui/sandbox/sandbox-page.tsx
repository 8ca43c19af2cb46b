import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Engine } from '../../sim/engine.ts';
import { sandboxHref } from '../navigation.tsx';
import { route, routeInAddress } from '../route.ts';
import { setMusic } from '../sound/sound.ts';
import { BattlePanel } from './battle-panel.tsx';
import { Board } from './board.tsx';
import { CardsPanel } from './cards-panel.tsx';
import { FightBar } from './fight-bar.tsx';
import { Inspector } from './inspector.tsx';
import { DraggedPiece } from './piece-picture.tsx';
import { RulesPanel } from './rules-panel.tsx';
import { Sandbox } from './sandbox.ts';
import { Shelf } from './shelf.tsx';
import './board.css';
import './sandbox.css';

export function SandboxPage({ engine }: { engine: Engine }): JSX.Element {
  const { parameters } = route.value;
  const sandbox = useMemo(() => new Sandbox(engine, parameters), [engine, parameters]);
  const href = sandbox.hrefTo('sandbox');

  useEffect(() => setMusic('town'), []);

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
        </div>
      </div>
      <FightBar sandbox={sandbox} />
      <DraggedPiece sandbox={sandbox} />
    </main>
  );
}
