import type { JSX } from 'preact';
import type { Problem } from '../../content/problems.ts';
import { describeProblem } from '../../content/problems.ts';
import { say } from '../language.ts';
import { download } from '../share.ts';
import { bundledTables } from '../site-engine.ts';
import type { Bench } from './bench.ts';
import { FilePicker, RemoveButton, Scroller } from './fields.tsx';

const MOST_PROBLEMS_SHOWN = 200;

/** Excel takes a file without a byte-order mark to be in the system's code page. */
export const downloadCsv = (name: string, text: string): void => download(name, `\ufeff${text}`, 'text/csv');

export function TablesField({ bench }: { bench: Bench }): JSX.Element {
  const { tables } = bench;
  return (
    <fieldset class="lab-tables">
      <legend>{say({ en: 'Edited tables', ko: '수정한 표' })}</legend>
      {[...tables.readings.value.keys()].map((name) => (
        <p key={name} class="lab-file">
          <code>{name}</code> <RemoveButton name={name} onClick={() => tables.remove(name)} />
        </p>
      ))}
      {tables.warnings.value.map((warning) => (
        <p key={warning.place} class="lab-note" role="status">
          ⚠ {describeProblem(warning)}
        </p>
      ))}
      <p class="lab-note">
        {say({
          en: 'Drop CSV files or a workbook anywhere on the page to try them.',
          ko: 'CSV 파일이나 엑셀 통합 문서를 화면 아무 곳에나 끌어다 놓으면 적용됩니다.',
        })}
      </p>
      <FilePicker
        label={{ en: 'Choose CSV files or a workbook', ko: 'CSV·엑셀 파일 선택' }}
        accept=".csv,.tsv,.xlsx,.xlsm"
        multiple
        onPick={(files) => tables.add(files)}
      />
      <details>
        <summary>{say({ en: 'Download a table to edit', ko: '수정할 표 내려받기' })}</summary>
        <div class="lab-chips">
          {Object.entries(bundledTables).map(([name, text]) => (
            <button key={name} type="button" onClick={() => downloadCsv(name, text)}>
              {name}
            </button>
          ))}
        </div>
      </details>
    </fieldset>
  );
}

export function TableProblems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  const count = problems.length;
  const headings = [
    { en: 'File', ko: '파일' },
    { en: 'Row', ko: '행' },
    { en: 'Column', ko: '열' },
    { en: 'Problem', ko: '문제' },
  ];
  return (
    <section class="panel lab-problems">
      <div role="alert">
        <h2>
          {say(
            {
              en: count === 1 ? '1 problem in the tables' : '{count} problems in the tables',
              ko: '표에 문제가 {count}개 있습니다',
            },
            { count },
          )}
        </h2>
      </div>
      <Scroller>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading.en}>{say(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ file, place, row, column, cell, cause }, index) => (
              <tr key={index}>
                <td>{file ?? place}</td>
                <td>{row}</td>
                <td>{cell ? `${column} (${cell})` : column}</td>
                <td>{cause}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="lab-note">
        {say({
          en: 'Fix the file and drop it again, or remove it.',
          ko: '파일을 고쳐 다시 끌어다 놓거나 목록에서 삭제하세요.',
        })}
      </p>
    </section>
  );
}
