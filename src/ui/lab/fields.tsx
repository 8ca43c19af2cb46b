import { Plus, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { say } from '../language.ts';
import type { Pair } from './form.ts';

interface FieldProps<T> {
  readonly label: Wording;
  readonly value: T;
  onChange(value: T): void;
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly pattern?: string;
  readonly isNumber?: boolean;
  readonly disabled?: boolean;
}

interface PairProps extends FieldProps<Pair> {
  /** The keys that may be typed. */
  readonly keys: readonly string[];
  readonly placeholder: string;
  readonly children?: ComponentChildren;
}

const MOST_SUGGESTIONS = 40;
export const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

export function TextField({ label, value, onChange, isNumber, ...rest }: TextProps): JSX.Element {
  const kind = isNumber ? ({ type: 'number', step: 'any', min: 0 } as const) : ({ type: 'text', ...VERBATIM } as const);
  return (
    <label class="lab-field">
      <span>{say(label)}</span>
      <input {...kind} {...rest} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Choice(props: FieldProps<string> & { readonly children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class="lab-field">
      <label for={id}>{say(props.label)}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.children}
      </select>
    </div>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="lab-check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {say(label)}
    </label>
  );
}

export function PairField({
  label,
  value: [key, text],
  keys,
  placeholder,
  onChange,
  children,
}: PairProps): JSX.Element {
  const id = useId();
  const parts = key.toLowerCase().split(/[\s.]+/);
  const suggestions = keys.filter((known) => parts.every((part) => known.toLowerCase().includes(part)));
  return (
    <div class="lab-pair">
      <input
        type="text"
        {...VERBATIM}
        list={id}
        value={key}
        placeholder="monsters.slime.attack"
        aria-label={`${say(label)}: ${say({ en: 'key', ko: '항목' })}`}
        onInput={(event) => onChange([event.currentTarget.value, text])}
      />
      <datalist id={id}>
        {suggestions.slice(0, MOST_SUGGESTIONS).map((known) => (
          <option key={known} value={known} />
        ))}
      </datalist>
      <input
        type="text"
        {...VERBATIM}
        value={text}
        placeholder={placeholder}
        aria-label={`${say(label)}: ${say({ en: 'value', ko: '값' })}`}
        onInput={(event) => onChange([key, event.currentTarget.value])}
      />
      {children}
    </div>
  );
}

type PairsProps = FieldProps<readonly Pair[]> & Pick<PairProps, 'keys' | 'placeholder'> & { readonly most?: number };

export function PairList({ label, value: pairs, most = Infinity, onChange, ...rest }: PairsProps): JSX.Element {
  return (
    <fieldset class="lab-pairs">
      <legend>{say(label)}</legend>
      {pairs.map((pair, index) => (
        <PairField
          key={index}
          {...rest}
          label={label}
          value={pair}
          onChange={(next) => onChange(pairs.with(index, next))}
        >
          <RemoveButton name={pair[0]} onClick={() => onChange(pairs.toSpliced(index, 1))} />
        </PairField>
      ))}
      {pairs.length < most && (
        <button type="button" class="button small" onClick={() => onChange([...pairs, ['', '']])}>
          <Plus size="1em" aria-hidden="true" /> {say({ en: 'Add', ko: '추가' })}
        </button>
      )}
    </fieldset>
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }): JSX.Element {
  const label = say({ en: 'Remove {name}', ko: '{name} 삭제' }, { name });
  return (
    <button type="button" class="button small" aria-label={label} onClick={onClick}>
      <X size="1em" aria-hidden="true" />
    </button>
  );
}

export function FilePicker(props: {
  label: Wording;
  accept: string;
  multiple?: boolean;
  onPick(files: File[]): void;
}): JSX.Element {
  const { label, onPick, ...rest } = props;
  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // So that the same file, edited again, can be chosen again.
    input.value = '';
    if (files.length > 0) onPick(files);
  }
  return (
    <label class="button small lab-picker">
      {say(label)}
      <input type="file" class="visually-hidden" {...rest} onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

/** What scrolls must take the focus, for a keyboard to scroll it. */
export function Scroller({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="lab-scroll" tabIndex={0}>
      {children}
    </div>
  );
}

export function Alert({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="lab-alert" role="alert">
      {children}
    </p>
  );
}
