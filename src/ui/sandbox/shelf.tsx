import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeTerrain } from '../board/terrain-text.ts';
import { say } from '../language.ts';
import { followPress } from './drag.ts';
import { idsIn, TABLES } from './names.ts';
import { PiecePicture } from './piece-picture.tsx';
import type { Piece, Sandbox } from './sandbox.ts';
import { focusCell } from './square.tsx';

const SHELVES = ['heroes', 'monsters', 'terrain'] as const;

function ShelfPiece({ sandbox, table, id }: { sandbox: Sandbox; table: string; id: string }): JSX.Element {
  const piece: Piece = table === 'terrain' ? { kind: 'terrain', id } : { kind: 'recruit', id };
  const held = sandbox.held.value;
  const isHeld = held?.kind === piece.kind && held.id === id && !held.from;
  const [isPictured, setPictured] = useState(false);

  // Portraits take a while to draw. Each gets a task of its own, after the board is on screen.
  useEffect(() => {
    const timer = setTimeout(() => setPictured(true));
    return () => clearTimeout(timer);
  }, []);

  function onClick(event: MouseEvent): void {
    if (isHeld) {
      sandbox.putBack();
      return;
    }
    sandbox.pickUp(piece);
    // A click made by a key has no count. The way back to the board by Tab would be long.
    if (event.detail === 0) focusCell(sandbox.selected.value);
  }

  return (
    <button
      type="button"
      class="sandbox-piece"
      title={table === 'terrain' ? describeTerrain(sandbox.engine.content, id) : undefined}
      aria-pressed={isHeld}
      onClick={onClick}
      onPointerDown={(event) => followPress(sandbox, piece, event)}
    >
      <span class="sandbox-piece-picture">{isPictured && <PiecePicture sandbox={sandbox} piece={piece} />}</span>
      {sandbox.nameOf(piece)}
    </button>
  );
}

/** Everything that can be put on the board. A narrow screen shows one table at a time. */
export function Shelf({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const [open, setOpen] = useState<string>(SHELVES[0]);
  return (
    <section class="panel sandbox-shelf" aria-label={say({ en: 'Shelf', ko: '보관함' })}>
      <div class="sandbox-tabs">
        {SHELVES.map((table) => (
          <button key={table} type="button" class="button" aria-pressed={table === open} onClick={() => setOpen(table)}>
            {say(TABLES[table])}
          </button>
        ))}
      </div>
      {SHELVES.map((table) => (
        <div key={table} class="sandbox-rack" data-table={table} data-open={table === open}>
          <h2>{say(TABLES[table])}</h2>
          <div class="sandbox-pieces">
            {idsIn(sandbox.engine.content, table).map((id) => (
              <ShelfPiece key={id} sandbox={sandbox} table={table} id={id} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
