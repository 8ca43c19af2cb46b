import type { JSX } from 'preact';
import { followPress } from './drag.ts';
import { isSameSpot, type Spot } from './edits.ts';
import type { Sandbox } from './sandbox.ts';
import { Square } from './square.tsx';

export function Cell({ sandbox, spot }: { sandbox: Sandbox; spot: Spot }): JSX.Element {
  const piece = sandbox.pieceOn(spot);
  return (
    <Square
      content={sandbox.engine.content}
      battle={sandbox.shown.value}
      spot={spot}
      opening={sandbox.openings.value.find((other) => isSameSpot(other, spot))}
      isSelected={isSameSpot(sandbox.over.value ?? sandbox.selected.value, spot)}
      isHeld={isSameSpot(sandbox.over.value ?? sandbox.held.value?.from, spot)}
      onActivate={(isByKey) => sandbox.activate(spot, isByKey)}
      onSelect={(next) => {
        sandbox.selected.value = next;
      }}
      onPress={piece && ((event) => followPress(sandbox, piece, event))}
      onRemove={piece && (() => sandbox.remove(piece))}
    />
  );
}
