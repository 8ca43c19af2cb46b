import { Download, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Watch } from '../../lab/index.ts';
import { type Cell, type Column, csvOf, formatCell, type Table } from '../../lab/index.ts';
import { language, say } from '../language.ts';
import { Scroller } from './fields.tsx';
import { downloadCsv } from './tables-field.tsx';

const ROWS_AT_FIRST = 40;
const MORE_ROWS = 400;
const WATCH = { en: 'Watch', ko: '관전' };

function sortKeyOf(cell: Cell, column: Column): number | string {
  if (cell === null) return '';
  if (typeof cell === 'number') return cell;
  if (typeof cell === 'string' || 'en' in cell) return formatCell(cell, column, language.value);
  return 'share' in cell ? cell.share : 'rate' in cell ? cell.rate : cell.change;
}

function compareKeys(a: number | string, b: number | string): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return String(a).localeCompare(String(b), language.value, { numeric: true });
}

/** Dragging over a row to copy its figures ends in a click too. */
const isSelecting = ({ target }: Event): boolean =>
  getSelection()?.type === 'Range' && !(target as Element).closest('button');

export function TableView({ table, onWatch }: { table: Table; onWatch(watch: Watch): void }): JSX.Element {
  const { id, title, columns, notes } = table;
  const [order, setOrder] = useState<{ by: number; sign: number }>();
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const rows = [...table.rows];
  if (order && columns[order.by]) {
    const { by, sign } = order;
    rows.sort((a, b) => sign * compareKeys(sortKeyOf(a.cells[by], columns[by]), sortKeyOf(b.cells[by], columns[by])));
  }
  const canWatch = rows.some(({ watch }) => watch);
  const alignOf = ({ type }: Column): string | undefined => (type === 'text' ? undefined : 'figure');

  return (
    <section class={`panel lab-table ${columns.length <= 4 ? 'half' : ''}`} data-table={id}>
      <header>
        <h3>{say(title)}</h3>
        <button
          type="button"
          class="button small"
          onClick={() => downloadCsv(`ninefold-${id}.csv`, csvOf(table, language.value))}
        >
          <Download size="1em" aria-hidden="true" /> CSV
        </button>
      </header>
      <Scroller>
        <table>
          <thead>
            <tr>
              {canWatch && <th>{say(WATCH)}</th>}
              {columns.map((column, by) => {
                const sign = order?.by === by ? order.sign : 0;
                return (
                  <th
                    key={column.key}
                    class={alignOf(column)}
                    aria-sort={sign ? (sign > 0 ? 'ascending' : 'descending') : undefined}
                  >
                    <button type="button" onClick={() => setOrder(sign < 0 ? undefined : { by, sign: sign ? -1 : 1 })}>
                      {say(column.label)}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(({ cells, watch }, row) => {
              const texts = cells.map((cell, index) => formatCell(cell, columns[index], language.value));
              return (
                // The button's click, by pointer or key, bubbles up to the row.
                <tr
                  key={row}
                  class={watch && 'watchable'}
                  onClick={(event) => watch && !isSelecting(event) && onWatch(watch)}
                >
                  {canWatch && (
                    <td>
                      {watch && (
                        <button
                          type="button"
                          class="lab-watch-button"
                          aria-label={`${say(WATCH)}: ${texts.slice(0, 3).join(', ')}`}
                        >
                          <Play size="1em" aria-hidden="true" />
                        </button>
                      )}
                    </td>
                  )}
                  {texts.map((text, index) => (
                    <td key={columns[index].key} class={alignOf(columns[index])}>
                      {text}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {rows.length > shown && (
        <button type="button" class="button small" onClick={() => setShown(shown + MORE_ROWS)}>
          {say({ en: 'Show more ({count} left)', ko: '더 보기 ({count}개 남음)' }, { count: rows.length - shown })}
        </button>
      )}
      {notes.map((note) => (
        <p key={note.en} class="lab-note">
          {say(note)}
        </p>
      ))}
    </section>
  );
}
