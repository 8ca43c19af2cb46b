import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../render/battle-state.ts';
import { Beacon } from '../../render/beacon.ts';
import { cellPosition } from '../../render/diorama/layout.ts';
import { eachFrame, openSharedRenderer, prefersCalm } from '../board/shared-renderer.ts';

/** Stands a beacon on the board for as long as it is mounted. */
export function StoryBeacon({ side, cell, isLit }: Place & { isLit: boolean }): null {
  const shouldBurn = useRef(isLit);
  shouldBurn.current = isLit;

  useLayoutEffect(() => {
    const beacon = new Beacon();
    const isCalm = prefersCalm();
    cellPosition(side, cell, beacon.object.position);
    openSharedRenderer()?.stage.scene.add(beacon.object);
    const stop = eachFrame((seconds) => {
      beacon.isLit = shouldBurn.current;
      beacon.advance(seconds, isCalm);
    });
    return () => {
      stop();
      beacon.dispose();
    };
  }, [side, cell]);

  return null;
}
