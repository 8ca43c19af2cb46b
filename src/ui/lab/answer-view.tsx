import { Copy, Download, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Answer, Watch } from '../../lab/index.ts';
import { jsonOf, tablesOf } from '../../lab/index.ts';
import { commandLineOf } from '../../lab/provenance.ts';
import { chartsOf } from '../../lab/report/charts.ts';
import { reportIn } from '../../lab/report/page.ts';
import { QUESTIONS } from '../../lab/report/questions.ts';
import { encodeBackup } from '../../save/backup.ts';
import { language, say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import { copyOrShow, download } from '../share.ts';
import { type Bench, type Inquiry, provenanceFor } from './bench.ts';
import { ChartView } from './chart-view.tsx';
import { argumentsOf, SAVE_FILE, TABLES_FOLDER } from './command.ts';
import { Alert } from './fields.tsx';
import { BLANK_FORM, type Form, questionOf } from './form.ts';
import { INTRODUCTIONS } from './suggestions.ts';
import { TableView } from './table-view.tsx';

const STATUSES = {
  running: { en: 'Running…', ko: '실행 중…' },
  done: {
    en: 'Done in {seconds} s. Click a result to watch it.',
    ko: '{seconds}초 만에 끝났습니다. 결과를 누르면 그 전투를 볼 수 있습니다.',
  },
  cancelled: { en: 'Cancelled. These are the results so far.', ko: '취소했습니다. 지금까지의 결과입니다.' },
  failed: { en: 'It could not be answered.', ko: '답을 구하지 못했습니다.' },
};
const DONE_WITHOUT_RUNS = { en: 'Done in {seconds} s.', ko: '{seconds}초 만에 끝났습니다.' };
const OUTDATED = {
  en: 'The question or the tables have changed since this answer. Run it again.',
  ko: '이 결과를 얻은 뒤 조건이나 표가 바뀌었습니다. 다시 실행하세요.',
};
const FOLDER_NOTE = {
  en: '{folder} stands for the dropped workbook, or a folder with the dropped tables.',
  ko: '{folder}는 끌어다 놓은 통합 문서, 또는 표가 담긴 폴더입니다.',
};

function CommandLine({ words }: { words: readonly string[] }): JSX.Element {
  const command = commandLineOf(words);
  async function copy(): Promise<void> {
    if (await copyOrShow(command)) toast(say({ en: 'Command copied', ko: '명령을 복사했습니다' }));
  }
  return (
    <>
      <div class="lab-command">
        <code>{command}</code>
        <button
          type="button"
          class="button small"
          aria-label={say({ en: 'Copy the command', ko: '명령 복사' })}
          onClick={copy}
        >
          <Copy size="1em" aria-hidden="true" />
        </button>
      </div>
      {words.includes(TABLES_FOLDER) && <p class="lab-note">{say(FOLDER_NOTE, { folder: TABLES_FOLDER })}</p>}
    </>
  );
}

function Downloads({ inquiry, answer }: { inquiry: Inquiry; answer: Answer }): JSX.Element {
  const name = `ninefold-${answer.kind}`;
  const report = (): string => reportIn(document, answer, provenanceFor(inquiry, answer), language.value);
  const battle = 'battle' in inquiry.question ? inquiry.question.battle : undefined;
  const backup = 'save' in inquiry.question ? inquiry.question.save : undefined;
  const button = (label: string, save: () => void): JSX.Element => (
    <button type="button" class="button small" onClick={save}>
      <Download size="1em" aria-hidden="true" /> {label}
    </button>
  );
  return (
    <>
      {button(say({ en: 'Report', ko: '보고서' }), () => download(`${name}.html`, report(), 'text/html'))}
      {button('JSON', () => download(`${name}.json`, JSON.stringify(jsonOf(answer), null, 2)))}
      {backup && button(SAVE_FILE, () => download(SAVE_FILE, encodeBackup(backup), 'text/plain'))}
      {battle &&
        !battle.name.includes('/') &&
        button(battle.name, () => download(battle.name, JSON.stringify(battle.file, null, 2)))}
    </>
  );
}

function Progress({ bench, inquiry }: { bench: Bench; inquiry: Inquiry }): JSX.Element {
  const { status, answer, done, seconds = 0 } = inquiry;
  const words = status === 'done' && answer?.kind === 'advise' ? DONE_WITHOUT_RUNS : STATUSES[status];
  return (
    <div class="lab-progress" data-status={status}>
      <p role="status">{say(words, { seconds: seconds.toFixed(2) })}</p>
      {status === 'running' ? (
        <>
          <progress value={done} aria-label={say({ en: 'Progress', ko: '진행률' })} />
          <span>{Math.min(99, Math.floor(done * 100))}%</span>
          <button type="button" class="button small" onClick={() => bench.cancel()}>
            <Square size="1em" aria-hidden="true" /> {say({ en: 'Cancel', ko: '취소' })}
          </button>
        </>
      ) : (
        answer && <Downloads inquiry={inquiry} answer={answer} />
      )}
    </div>
  );
}

function Results({ answer, onWatch }: { answer: Answer; onWatch(watch: Watch): void }): JSX.Element {
  const charts = useMemo(() => chartsOf(answer), [answer]);
  const tables = useMemo(() => tablesOf(answer), [answer]);
  return (
    <>
      {charts.map((chart) => (
        <ChartView key={chart.id} chart={chart} onWatch={onWatch} />
      ))}
      {tables.map((table, index) => (
        <TableView key={`${table.id} ${index}`} table={table} onWatch={onWatch} />
      ))}
    </>
  );
}

export function AnswerView({ bench, onAsk }: { bench: Bench; onAsk(): void }): JSX.Element {
  const form = bench.form.value;
  const { kind } = form;
  const { about, examples } = INTRODUCTIONS[kind];
  const inquiry = bench.inquiries.value[kind];
  const question = questionOf(form);
  const isOutdated =
    inquiry?.answer &&
    (inquiry.lab !== bench.labFor(kind) || JSON.stringify(inquiry.question) !== JSON.stringify(question));

  function tryExample(example: Partial<Form>): void {
    const { set, seed, path, ownBattle, save, rested } = form;
    bench.change({ ...BLANK_FORM, kind, set, seed, path, ownBattle, save, rested, ...example });
    onAsk();
  }

  function onWatch(watch: Watch): void {
    if (inquiry) bench.watched.value = { lab: inquiry.lab, watch };
  }

  return (
    <>
      <section class="panel lab-heading">
        <h2>{say(QUESTIONS[kind])}</h2>
        <p class="lab-note">{say(about)}</p>
        <div class="lab-chips">
          {examples.length > 0 && <span class="lab-note">{say({ en: 'Try:', ko: '예시:' })}</span>}
          {examples.map(({ name, form: example }) => (
            <button key={name.en} type="button" onClick={() => tryExample(example)}>
              {say(name)}
            </button>
          ))}
        </div>
        <CommandLine words={argumentsOf(question, bench.hasTables)} />
        {inquiry && <Progress bench={bench} inquiry={inquiry} />}
        {inquiry?.error && <Alert>{inquiry.error}</Alert>}
        {isOutdated && <p class="lab-outdated">{say(OUTDATED)}</p>}
      </section>
      {inquiry?.answer && <Results key={kind} answer={inquiry.answer} onWatch={onWatch} />}
    </>
  );
}
