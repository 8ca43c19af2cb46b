import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../../content/content.ts';
import type { Row } from '../../../content/table.ts';
import { csvOfRecords } from '../../../lab/tables/table.ts';
import { rowsOfBattle } from '../../../slingshot/campaign/rows.ts';
import { stagesTable } from '../../../slingshot/campaign/tables.ts';
import { say } from '../../language.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { download } from '../../share.ts';
import type { Sketch } from './sketch.ts';

const WORDS = {
  title: { en: 'Rows of a stage', ko: '스테이지의 표 행' },
  about: {
    en: 'Each file is the whole table, with this stage’s rows at its end. Put them in your folder of tables. The player’s party takes the heroes’ place.',
    ko: '각 파일은 이 스테이지의 행이 끝에 더해진 표 전체입니다. 표 폴더에 넣으세요. 영웅 자리에는 플레이어의 파티가 섭니다.',
  },
  id: { en: 'Stage id', ko: '스테이지 id' },
  badId: { en: 'Use up to 32 letters, digits and hyphens.', ko: '글자, 숫자, 붙임표만 32자까지 쓰세요.' },
  taken: { en: 'Another stage has this id.', ko: '같은 id의 스테이지가 이미 있습니다.' },
};

function csvOf(content: Content, table: string, rows: readonly Row[]): string {
  const columns = Object.keys(content.definitions.find(({ name }) => name === table)?.columns ?? {});
  const cellOf = (value: unknown): unknown => (Array.isArray(value) ? value.join(' ') : value);
  return csvOfRecords([columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))]);
}

export function RowsDialog({
  sketch,
  biome,
  onClose,
}: {
  sketch: Sketch;
  biome: string;
  onClose(): void;
}): JSX.Element {
  const { content } = sketch.engine;
  const [id, setId] = useState('my-stage');
  const isTaken = content.names.find(stagesTable.name, id) !== undefined;
  const fault = /^[\p{L}\p{N}][\p{L}\p{N}-]{0,31}$/u.test(id) ? isTaken && WORDS.taken : WORDS.badId;
  const tables = fault
    ? []
    : [...rowsOfBattle(content, sketch.battle.value, id, biome)].filter(([, rows]) => rows.length > 0);

  function save(table: string, rows: readonly Row[]): void {
    // Excel needs the mark to read Korean.
    download(
      `${table}.csv`,
      `\ufeff${csvOf(content, table, [...(content.tables.get(table) ?? []), ...rows])}`,
      'text/csv',
    );
  }

  return (
    <Dialog title={say(WORDS.title)} onClose={onClose} wide>
      <p>{say(WORDS.about)}</p>
      <label class="sandbox-control">
        <span>{say(WORDS.id)}</span>
        <input type="text" value={id} onInput={(event) => setId(event.currentTarget.value)} />
      </label>
      <p role="status">{fault && say(fault)}</p>
      {tables.map(([table, rows]) => (
        <div key={table} class="field-rows">
          <button type="button" class="button" onClick={() => save(table, rows)}>
            {table}.csv
          </button>
          <textarea
            readOnly
            rows={Math.min(5, rows.length + 1)}
            aria-label={table}
            value={csvOf(content, table, rows).trimEnd()}
          />
        </div>
      ))}
    </Dialog>
  );
}
