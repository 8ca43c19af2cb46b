import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Scope } from '../../lab/index.ts';
import { type Lab, labelOf } from '../../lab/index.ts';
import { seedOf, subjectsOf } from '../../lab/scope.ts';
import type { Engine } from '../../sim/engine.ts';
import { checkReplay } from '../../sim/replay/check-replay.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import { describeEvent, replayVocabulary } from '../../sim/results/narration.ts';
import { language, say } from '../language.ts';
import { attempt } from './attempt.ts';
import type { Bench, Specimen } from './bench.ts';
import { EntityCard } from './entity-card.tsx';
import { Alert, Check, FilePicker, RemoveButton, TextField } from './fields.tsx';
import { scopeOf, toolFormOf } from './form.ts';
import { openBattleFile } from './subject-fields.tsx';

const DIVERGED = {
  en: 'Today’s rules no longer give this replay: they part at event {index}. Below is its battle as it is fought today.',
  ko: '지금의 규칙으로는 이 리플레이가 재현되지 않습니다. {index}번 이벤트부터 달라집니다. 아래는 지금의 규칙으로 다시 치른 전투입니다.',
};
const ENDS_OTHERWISE = {
  en: 'Today’s rules no longer give this replay: its result differs.',
  ko: '지금의 규칙으로는 이 리플레이가 재현되지 않습니다. 결과가 다릅니다.',
};

/** A battle file with its own seed, or one wave of a stage's first run. `waves` counts those that the run reaches. */
function specimenOf(lab: Lab, scope: Scope, wave: number): Specimen & { readonly waves?: number } {
  const { set = {} } = scope;
  const [subject] = subjectsOf(lab, scope);
  const seed = seedOf(scope);
  const battles = scope.battle
    ? [{ ...lab.wavesOf({ subject, set })[0], seed }]
    : lab.battlesOf({ subject, set, seed, run: 0 }).battles;
  const battle = battles[Math.min(wave, battles.length - 1)];
  return { name: labelOf(subject), engine: lab.engineWith(set), battle, waves: battles.length };
}

/** Fights the battle once, and keeps a snapshot of every turn. */
function dissect(engine: Engine, { battle }: Specimen) {
  const live = engine.start(battle);
  const snapshots = [live.snapshot()];
  while (!live.isOver) {
    live.step();
    snapshots.push(live.snapshot());
  }
  function at(turn: number) {
    live.restore(snapshots[turn]);
    return { entities: live.inspect(), events: live.recording().events };
  }
  return { lastTurn: snapshots.length - 1, at, replay: makeReplay(engine, battle) };
}

function Turns({ course: { lastTurn, at, replay } }: { course: ReturnType<typeof dissect> }): JSX.Element {
  const [chosen, setTurn] = useState(0);
  const [filter, setFilter] = useState('');
  const [onlyChanges, setOnlyChanges] = useState(false);
  const turn = Math.max(0, Math.min(chosen, lastTurn));
  const [before, now] = [at(Math.max(0, turn - 1)), at(turn)];
  const vocabulary = replayVocabulary(replay, language.value);
  const events = now.events.slice(turn === 0 ? 0 : before.events.length);
  const lines = events.flatMap((event) => describeEvent(event, vocabulary, language.value) ?? []);
  return (
    <>
      <section class="panel lab-turns">
        <div class="lab-stepper" data-repeats>
          <button
            type="button"
            class="button small"
            aria-label={say({ en: 'Previous turn', ko: '이전 턴' })}
            onClick={() => setTurn(turn - 1)}
          >
            <ChevronLeft size="1.2em" aria-hidden="true" />
          </button>
          <input
            type="range"
            max={lastTurn}
            value={turn}
            aria-label={say({ en: 'Turn', ko: '턴' })}
            onInput={(event) => setTurn(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            class="button small"
            aria-label={say({ en: 'Next turn', ko: '다음 턴' })}
            onClick={() => setTurn(turn + 1)}
          >
            <ChevronRight size="1.2em" aria-hidden="true" />
          </button>
          <b>{say({ en: 'Turn {turn} of {lastTurn}', ko: '{turn} / {lastTurn}턴' }, { turn, lastTurn })}</b>
        </div>
        <div class="lab-row">
          <TextField label={{ en: 'Filter', ko: '검색' }} placeholder="Health.hp" value={filter} onChange={setFilter} />
          <Check label={{ en: 'Only what changed', ko: '바뀐 값만' }} value={onlyChanges} onChange={setOnlyChanges} />
        </div>
        <p class="lab-lines" role="status">
          {lines.join('\n')}
        </p>
      </section>
      <div class="lab-entities">
        {now.entities.map((entity) => (
          <EntityCard
            key={entity.slot ?? -1}
            name={entity.id === undefined ? say({ en: 'The battle', ko: '전투' }) : vocabulary.nameOfUnit(entity.id)}
            earlier={before.entities.find(({ id }) => id === entity.id)}
            {...{ entity, filter, onlyChanges }}
          />
        ))}
      </div>
    </>
  );
}

export function InspectorPanel({ bench }: { bench: Bench }): JSX.Element {
  const lab = bench.lab.value;
  const chosen = bench.specimen.value;
  const scope = scopeOf(toolFormOf(bench.form.value));
  const [wave, setWave] = useState(0);
  const { value: found, error } = useMemo(
    () =>
      attempt(() => {
        const specimen: ReturnType<typeof specimenOf> = chosen ?? specimenOf(lab, scope, wave);
        const engine = specimen.engine ?? lab.engineWith({});
        const difference = specimen.replay && checkReplay(engine, specimen.replay).difference;
        return {
          name: specimen.name,
          waves: specimen.waves,
          difference,
          course: attempt(() => dissect(engine, specimen)),
        };
      }),
    [lab, chosen, wave, JSON.stringify(scope)],
  );
  const { name = '', waves = 1, difference, course } = found ?? {};

  function dismiss(): void {
    bench.specimen.value = undefined;
  }

  return (
    <>
      <section class="panel lab-heading">
        <header>
          <h2>{name || say({ en: 'Inspector', ko: '인스펙터' })}</h2>
          {chosen && <RemoveButton name={name} onClick={dismiss} />}
          <FilePicker
            label={{ en: 'Open a replay', ko: '리플레이 열기' }}
            accept=".json"
            onPick={([file]) => openBattleFile(bench, file)}
          />
        </header>
        <p class="lab-note">
          {say({
            en: 'Each entity’s components after a turn. What that turn changed is highlighted.',
            ko: '턴이 끝난 시점의 엔티티별 컴포넌트입니다. 그 턴에 바뀐 값은 강조됩니다.',
          })}
        </p>
        {waves > 1 && (
          <div class="lab-chips">
            {Array.from({ length: waves }, (_, index) => (
              <button
                key={index}
                type="button"
                class="button small"
                aria-pressed={index === Math.min(wave, waves - 1)}
                onClick={() => setWave(index)}
              >
                {say({ en: 'Wave {wave}', ko: '웨이브 {wave}' }, { wave: index + 1 })}
              </button>
            ))}
          </div>
        )}
        {difference && (
          <Alert>
            {difference.kind === 'event' ? say(DIVERGED, { index: difference.index }) : say(ENDS_OTHERWISE)}
          </Alert>
        )}
        {(error ?? course?.error) && <Alert>{error ?? course?.error}</Alert>}
      </section>
      {course?.value && <Turns key={`${name} ${wave}`} course={course.value} />}
    </>
  );
}
