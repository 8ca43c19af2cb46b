import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { say } from '../language.ts';

interface TabsProps<Tab extends string> {
  readonly tabs: Readonly<Record<Tab, Wording>>;
  readonly chosen: Tab;
  readonly onChoose: (tab: Tab) => void;
}

export function Tabs<Tab extends string>({ tabs, chosen, onChoose }: TabsProps<Tab>): JSX.Element {
  return (
    <div class="panel-tabs">
      {(Object.keys(tabs) as Tab[]).map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === chosen} onClick={() => onChoose(tab)}>
          {say(tabs[tab])}
        </button>
      ))}
    </div>
  );
}

interface ChoiceProps {
  readonly label: Wording;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export const anyOption = (): [string, string] => ['', say({ en: 'All', ko: '전체' })];

export function Choice({ label, options, value, onChange }: ChoiceProps): JSX.Element {
  return (
    <label class="panel-choice">
      <span>{say(label)}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** It pictures numbers that stand beside it as text. */
export function Gauge({ share, color }: { share: number; color: string }): JSX.Element {
  return (
    <span class="gauge">
      <i style={{ width: `${Math.min(1, share) * 100}%`, background: color }} />
    </span>
  );
}
