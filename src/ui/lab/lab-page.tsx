import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { decodeLink } from '../../sim/replay/link.ts';
import { flawOf } from '../flaws.ts';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { toast } from '../parts/toast.tsx';
import { route } from '../route.ts';
import { setMusic } from '../sound/sound.ts';
import { AnswerView } from './answer-view.tsx';
import { Bench, type Specimen } from './bench.ts';
import { InspectorPanel } from './inspector-panel.tsx';
import './lab.css';
import './results.css';
import { takeCode } from './player-field.tsx';
import { ProfilerPanel } from './profiler-panel.tsx';
import { QuestionForm, QuestionTabs } from './question-form.tsx';
import { openBattleFile } from './subject-fields.tsx';
import { TableProblems } from './tables-field.tsx';

const WatchScreen = lazy(async () => (await import('./watch-screen.tsx')).WatchScreen);

const TABS = [
  ['questions', { en: 'Questions', ko: '질문' }],
  ['profiler', { en: 'Profiler', ko: '프로파일러' }],
  ['inspector', { en: 'Inspector', ko: '인스펙터' }],
] as const;

const UNREADABLE = { en: 'This link could not be read.', ko: '링크를 읽을 수 없습니다.' };

let kept: Bench | undefined;

function takeBattle(bench: Bench, data: string): void {
  try {
    bench.change({
      source: 'battle',
      path: '',
      ownBattle: { name: 'sandbox.json', file: decodeLink(data) as BattleFile },
    });
  } catch (error) {
    const flaw = flawOf(error);
    toast(flaw ? `${say(UNREADABLE)} ${say(flaw)}` : messageOf(error));
  }
}

/** A save is asked about at once, since that is what the player came for. Returns whether it could be read. */
function takeSave(bench: Bench, code: string, parameters: URLSearchParams): boolean {
  const fault = takeCode(bench, code);
  if (fault) toast(`${say(UNREADABLE)} ${fault}`);
  else bench.change({ kind: parameters.get('ask') === 'advise' ? 'advise' : 'sim' });
  return !fault;
}

/** The sandbox sends its battle in the address, and the game its save. */
function useSubjectInAddress(bench: Bench, onAsk: () => void): void {
  useLayoutEffect(() => {
    const { parameters } = route.value;
    const [data, code] = [parameters.get('data'), parameters.get('save')];
    const link = data ?? code;
    // On the way Back, the form is as the designer left it.
    if (link === null || (history.state?.isTakenIn && link === bench.takenIn)) return;
    history.replaceState({ ...history.state, isTakenIn: true }, '');
    bench.takenIn = link;
    if (data !== null) takeBattle(bench, data);
    else if (takeSave(bench, link, parameters)) onAsk();
  }, []);
}

/** Watching ends with the page, and hands the focus back to what began it. */
function useWatching(bench: Bench, isWatching: boolean): void {
  useLayoutEffect(() => {
    if (!isWatching) return;
    const opener = document.activeElement;
    return () => {
      bench.watched.value = undefined;
      requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, [isWatching]);
}

/** Says whether files are being held over the page. */
function useDroppedFiles(bench: Bench): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function hover(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }
    function drop(event: DragEvent): void {
      const files = [...(event.dataTransfer?.files ?? [])];
      setOver(false);
      if (files.length === 0) return;
      event.preventDefault();
      const battles = files.filter(({ name }) => /\.json$/i.test(name));
      if (battles.length > 0) void openBattleFile(bench, battles[0]);
      if (battles.length < files.length) void bench.tables.add(files.filter((file) => !battles.includes(file)));
    }
    const listening = new AbortController();
    window.addEventListener('dragover', hover, { signal: listening.signal });
    window.addEventListener('dragleave', () => setOver(false), { signal: listening.signal });
    window.addEventListener('drop', drop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

export function LabPage({ engine }: { engine: Engine }): JSX.Element {
  kept ??= new Bench(engine);
  const bench = kept;
  const tab = bench.tab.value;
  const watched = bench.watched.value;
  const { problems } = bench.tables.checked.value;
  const results = useRef<HTMLDivElement>(null);
  const isOver = useDroppedFiles(bench);
  useSubjectInAddress(bench, onAsk);
  useWatching(bench, watched !== undefined);
  useEffect(() => setMusic(undefined), []);

  /** On a phone the results are below the form, and on a desktop their top may have been scrolled away. */
  function showResults(): void {
    const top = results.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) results.current?.scrollIntoView();
  }
  useEffect(() => {
    if (problems.length > 0) showResults();
  }, [problems]);

  function onAsk(): void {
    void bench.ask();
    showResults();
  }

  function open(chosen: typeof tab): void {
    bench.tab.value = chosen;
  }

  function stopWatching(): void {
    bench.watched.value = undefined;
  }

  function onInspect(specimen: Specimen): void {
    bench.specimen.value = specimen;
    open('inspector');
    stopWatching();
  }

  return (
    <div class="lab-page" data-dropping={isOver}>
      <main class="lab" inert={watched !== undefined}>
        <div class="lab-tabs">
          {TABS.map(([id, name]) => (
            <button key={id} type="button" class="button small" aria-pressed={id === tab} onClick={() => open(id)}>
              {say(name)}
            </button>
          ))}
        </div>
        {tab === 'questions' && <QuestionTabs bench={bench} />}
        <QuestionForm bench={bench} onAsk={onAsk} />
        <div class="lab-results" ref={results}>
          {problems.length > 0 && <TableProblems problems={problems} />}
          {tab === 'questions' && <AnswerView bench={bench} onAsk={onAsk} />}
          {tab === 'profiler' && problems.length === 0 && <ProfilerPanel bench={bench} />}
          {tab === 'inspector' && problems.length === 0 && <InspectorPanel bench={bench} />}
        </div>
      </main>
      {watched && <WatchScreen {...watched} onClose={stopWatching} onInspect={onInspect} />}
    </div>
  );
}
