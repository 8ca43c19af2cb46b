import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import { dragPoint } from './drag.ts';
import { isSameSpot } from './edits.ts';
import type { Piece, Sandbox } from './sandbox.ts';
import { TerrainTile } from './terrain.tsx';
import { type Sitter, UnitPicture } from './unit-picture.tsx';

function sitterForRow(content: Content, id: string): Sitter {
  const isHero = content.indexOf('heroes', id) >= 0;
  const table = isHero ? 'heroes' : 'monsters';
  const fields = content.tables.get(table)?.[content.indexOf(table, id)] ?? {};
  return { id, unit: id, side: isHero ? 'heroes' : 'enemies', kind: 'listed', fields };
}

export function PiecePicture({ sandbox, piece }: { sandbox: Sandbox; piece: Piece }): JSX.Element {
  const { content } = sandbox.engine;
  if (piece.kind === 'terrain') return <TerrainTile type={piece.id} />;
  if (piece.kind === 'recruit') return <UnitPicture content={content} unit={sitterForRow(content, piece.id)} />;
  const opening = sandbox.openings.value.find((unit) => isSameSpot(unit, piece.from));
  return <UnitPicture content={content} unit={opening?.combatant} />;
}

/** Over a cell the board itself shows the piece, so this follows the pointer only elsewhere. */
export function DraggedPiece({ sandbox }: { sandbox: Sandbox }): JSX.Element | null {
  const point = dragPoint.value;
  const piece = sandbox.held.value;
  if (!point || !piece || sandbox.over.value) return null;
  return (
    <div class="sandbox-dragged" style={{ left: `${point.x}px`, top: `${point.y}px` }}>
      <PiecePicture sandbox={sandbox} piece={piece} />
    </div>
  );
}
