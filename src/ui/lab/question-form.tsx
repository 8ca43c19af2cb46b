import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { QUESTIONS } from '../../lab/report/questions.ts';
import { knownKeys } from '../../lab/settings.ts';
import { say } from '../language.ts';
import type { Bench } from './bench.ts';
import { Check, PairField, PairList, TextField, VERBATIM } from './fields.tsx';
import { type Form, toolFormOf } from './form.ts';
import { SubjectFields } from './subject-fields.tsx';
import { TablesField } from './tables-field.tsx';

type NumberKey = 'runs' | 'seed' | 'margin' | 'target' | 'tolerance';

const VARY = { en: 'Vary', ko: '바꿀 수치' };
const NUMBERS: Readonly<Record<NumberKey, Wording>> = {
  runs: { en: 'Runs', ko: '횟수' },
  seed: { en: 'Seed', ko: '시드' },
  margin: { en: 'Or to ±%', ko: '또는 오차 ±%' },
  target: { en: 'Target win rate, %', ko: '목표 승률 (%)' },
  tolerance: { en: 'Outlier beyond, points', ko: '이상치 기준 (%p)' },
};

function NumberField({ bench, name }: { bench: Bench; name: NumberKey }): JSX.Element {
  const form = bench.form.value;
  return (
    <TextField
      isNumber
      label={NUMBERS[name]}
      placeholder={name === 'margin' || name === 'target' ? '' : say({ en: 'auto', ko: '자동' })}
      disabled={name === 'runs' && form.kind === 'sim' && form.margin !== ''}
      value={form[name]}
      onChange={(text) => bench.change({ [name]: text })}
    />
  );
}

function OwnFields({ bench, keys }: { bench: Bench; keys: readonly string[] }): JSX.Element | null {
  const form = bench.form.value;
  const bound = <K extends keyof Form>(key: K) => ({
    value: form[key],
    onChange: (value: Form[K]) => bench.change({ [key]: value }),
  });
  switch (form.kind) {
    case 'solve':
      return (
        <Check
          label={{ en: 'Also choose the party from these heroes', ko: '이 영웅들 중에서 파티도 고르기' }}
          {...bound('roster')}
        />
      );
    case 'sweep':
      return (
        <>
          <PairList label={VARY} keys={keys} placeholder="10..50:5" most={2} {...bound('vary')} />
          <Check
            label={{ en: 'Also the worth of a point of each stat', ko: '능력치 1의 가치도 측정' }}
            {...bound('worth')}
          />
        </>
      );
    case 'tune':
      return (
        <>
          <fieldset class="lab-pairs">
            <legend>{say(VARY)}</legend>
            <PairField label={VARY} keys={keys} placeholder="10..50" {...bound('tuned')} />
          </fieldset>
          <NumberField bench={bench} name="target" />
        </>
      );
    case 'matrix':
      return (
        <>
          <label class="lab-field">
            <span>{say({ en: 'Parties, one a line', ko: '파티 (한 줄에 하나)' })}</span>
            <textarea
              {...VERBATIM}
              rows={3}
              placeholder={say({ en: 'the starters and some random parties', ko: '기본 파티와 무작위 파티 몇 개' })}
              value={form.parties}
              onInput={(event) => bench.change({ parties: event.currentTarget.value })}
            />
          </label>
          <NumberField bench={bench} name="tolerance" />
        </>
      );
    case 'compare':
      return (
        <PairList label={{ en: 'After the edit', ko: '수정 후' }} keys={keys} placeholder="30" {...bound('newSet')} />
      );
    default:
      return null;
  }
}

export function QuestionTabs({ bench }: { bench: Bench }): JSX.Element {
  const { kind } = bench.form.value;
  return (
    <fieldset class="lab-kinds">
      <legend class="visually-hidden">{say({ en: 'Question', ko: '질문' })}</legend>
      {(Object.keys(QUESTIONS).filter((each) => each !== 'expedition' && each !== 'campaign') as Form['kind'][]).map(
        (each) => (
          <label key={each}>
            <input type="radio" name="kind" checked={each === kind} onChange={() => bench.change({ kind: each })} />
            <code>{each}</code> <span>{say(QUESTIONS[each])}</span>
          </label>
        ),
      )}
    </fieldset>
  );
}

export function QuestionForm({ bench, onAsk }: { bench: Bench; onAsk(): void }): JSX.Element {
  const form = bench.form.value;
  const { engine, problems } = bench.tables.checked.value;
  const keys = useMemo(() => knownKeys(engine.content, []), [engine]);
  const isAsking = bench.tab.value === 'questions';

  function submit(event: Event): void {
    event.preventDefault();
    if (isAsking) onAsk();
  }

  return (
    <form class="lab-form panel" onSubmit={submit}>
      <SubjectFields bench={bench} form={isAsking ? form : toolFormOf(form)} />
      {isAsking && <OwnFields bench={bench} keys={keys} />}
      <div class="lab-row">
        {isAsking && <NumberField bench={bench} name="runs" />}
        {isAsking && form.kind === 'sim' && <NumberField bench={bench} name="margin" />}
        <NumberField bench={bench} name="seed" />
      </div>
      <PairList
        label={{ en: 'Overrides', ko: '수치 덮어쓰기' }}
        keys={keys}
        placeholder="30"
        value={form.set}
        onChange={(set) => bench.change({ set })}
      />
      <TablesField bench={bench} />
      {isAsking && (
        <button type="submit" class="button primary lab-run" disabled={problems.length > 0}>
          <Play size="1.1em" aria-hidden="true" /> {say({ en: 'Run', ko: '실행' })}
        </button>
      )}
    </form>
  );
}
