import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Engine } from '../../sim/engine.ts';
import { checkReplay } from '../../sim/replay/check-replay.ts';
import { say } from '../language.ts';
import { useBackCloses } from '../parts/back.ts';
import { cardOf } from './cards.ts';
import type { BattleView, Inspected } from './view.ts';

export function Inspector({
  engine,
  view,
  inspected,
  onClose,
}: {
  engine: Engine;
  view: BattleView;
  inspected: Inspected;
  onClose(): void;
}): JSX.Element {
  useBackCloses(onClose);
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    closer.current?.focus();
    return () => opener?.focus();
  }, [inspected]);

  const { replay } = view;
  // A replay that today's rules no longer give has only its events to go by.
  const workings = useMemo(
    () => (checkReplay(engine, replay).same ? engine.explain(replay.battle) : undefined),
    [engine, replay.battle],
  );
  const { title = '', facts = [] } = cardOf(view, inspected, workings) ?? {};
  return (
    <div
      class="inspector panel"
      role="dialog"
      aria-label={title}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <h2>{title}</h2>
      <button type="button" class="button" ref={closer} aria-label={say({ en: 'Close', ko: '닫기' })} onClick={onClose}>
        <X size={18} aria-hidden="true" />
      </button>
      <dl>
        {facts.flatMap(([name, value], index) =>
          value === false ? [] : [<dt key={`name ${index}`}>{say(name)}</dt>, <dd key={`value ${index}`}>{value}</dd>],
        )}
      </dl>
    </div>
  );
}
