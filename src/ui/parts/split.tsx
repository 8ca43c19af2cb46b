import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { Tabs } from './controls.tsx';
import { isWide } from './wide.ts';

interface Props {
  readonly names: readonly [Wording, Wording];
  readonly children: readonly [ComponentChildren, ComponentChildren];
}

/** Two panes: side by side where there is room, and behind tabs elsewhere. */
export function Split({ names: [first, second], children }: Props): JSX.Element {
  const [tab, setTab] = useState<'first' | 'second'>('first');
  return (
    <>
      <div class="panes">
        {(isWide.value || tab === 'first') && <div class="pane">{children[0]}</div>}
        {(isWide.value || tab === 'second') && (
          <div class={isWide.value ? 'pane sheet-host' : 'pane'} tabIndex={-1}>
            {children[1]}
          </div>
        )}
      </div>
      {!isWide.value && <Tabs tabs={{ first, second }} chosen={tab} onChoose={setTab} />}
    </>
  );
}
