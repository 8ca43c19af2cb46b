import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { ValueSchema } from './limits.ts';
import { idsIn, nameIn } from './names.ts';

interface FieldProps<T> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly onChange: (value: T) => void;
}

/** Reports only numbers within the schema. One that is out of range is brought in when the typing ends. */
export function NumberField(props: FieldProps<number> & { value: unknown; schema: ValueSchema }): JSX.Element {
  const { label, isLabelHidden, value, schema, onChange } = props;
  const { minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = schema;
  const isWhole = schema.type === 'integer';
  const [typed, setTyped] = useState<string>();

  function onInput(input: HTMLInputElement): void {
    setTyped(input.value);
    if (input.value !== '' && input.validity.valid) onChange(input.valueAsNumber);
  }

  function finish({ valueAsNumber }: HTMLInputElement): void {
    setTyped(undefined);
    if (typed === undefined || Number.isNaN(valueAsNumber)) return;
    const nearest = Math.min(maximum, Math.max(minimum, isWhole ? Math.round(valueAsNumber) : valueAsNumber));
    if (nearest !== value) onChange(nearest);
  }

  return (
    <label class="sandbox-control">
      <span class={isLabelHidden ? 'visually-hidden' : undefined}>{label}</span>
      <input
        type="number"
        min={minimum}
        max={maximum}
        step={isWhole ? 1 : 'any'}
        value={typed ?? (typeof value === 'number' ? value : '')}
        onInput={(event) => onInput(event.currentTarget)}
        onBlur={(event) => finish(event.currentTarget)}
      />
    </label>
  );
}

export function SelectField(props: FieldProps<string> & { value: string; children: ComponentChildren }): JSX.Element {
  const { label, isLabelHidden, value, children, onChange } = props;
  const id = useId();
  return (
    <div class="sandbox-control">
      <label for={id} class={isLabelHidden ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </div>
  );
}

export function rowOptions(content: Content, table: string, ids = idsIn(content, table)): JSX.Element[] {
  return ids.map((id) => (
    <option key={id} value={id}>
      {nameIn(content, table, id)}
    </option>
  ));
}
