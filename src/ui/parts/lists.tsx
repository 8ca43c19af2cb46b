import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../language.ts';

interface Props {
  readonly label: string;
  readonly ids: readonly string[];
  /** Shown in place of an empty list. */
  readonly empty: string;
  readonly onPick: (id: string) => void;
  readonly children: (id: string) => ComponentChildren;
}

const SPARE_ROWS = 2;
const PAGE = 30;

const pixelsPerRem = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Rows of one height, of which only those in view exist. It is one tab stop, and the arrow keys move within it. */
export function WindowedList(props: Props & { rowRems: number; chosen?: string }): JSX.Element {
  const { label, ids, empty, onPick, children, rowRems, chosen } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [count, setCount] = useState(0);
  const [cursor, setCursor] = useState(0);
  const isMovingFocus = useRef(false);
  const active = Math.min(cursor, ids.length - 1);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const measure = (): void => setCount(Math.ceil(element.clientHeight / (rowRems * pixelsPerRem())) + 1);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rowRems]);

  useLayoutEffect(() => {
    if (isMovingFocus.current) scroller.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    isMovingFocus.current = false;
  });

  function moveCursor(event: KeyboardEvent): void {
    const page = Math.max(1, count - 2);
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -ids.length, End: ids.length };
    if (!Object.hasOwn(steps, event.key)) return;
    event.preventDefault();
    const next = Math.min(Math.max(active + steps[event.key as keyof typeof steps], 0), ids.length - 1);
    isMovingFocus.current = next !== active;
    setCursor(next);
  }

  const inView = Array.from({ length: count + 2 * SPARE_ROWS }, (_, offset) => top - SPARE_ROWS + offset);
  // The active row stays when it scrolls away, or the focus would go with it.
  const indexes = [...new Set([...inView, active])].filter((index) => index in ids).sort((a, b) => a - b);
  return (
    <div
      ref={scroller}
      class="panel-scroll"
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / (rowRems * pixelsPerRem())))}
    >
      {ids.length === 0 && <p class="panel-empty">{empty}</p>}
      <ul class="windowed" aria-label={label} style={{ height: `${ids.length * rowRems}rem` }}>
        {indexes.map((index) => (
          <li
            key={ids[index]}
            aria-posinset={index + 1}
            aria-setsize={ids.length}
            style={{ top: `${index * rowRems}rem`, height: `${rowRems}rem` }}
          >
            <button
              type="button"
              class="entry"
              tabIndex={index === active ? 0 : -1}
              aria-current={ids[index] === chosen || undefined}
              onFocus={() => setCursor(index)}
              onKeyDown={moveCursor}
              onClick={() => onPick(ids[index])}
            >
              {children(ids[index])}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** For a ranking, whose rows differ in height and whose tail is seldom wanted. */
export function RankedList({ label, ids, empty, onPick, children }: Props): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  if (ids.length === 0) return <p class="panel-empty">{empty}</p>;
  return (
    <>
      <ul class="entries" aria-label={label}>
        {ids.slice(0, shown).map((id) => (
          <li key={id}>
            <button type="button" class="entry" onClick={() => onPick(id)}>
              {children(id)}
            </button>
          </li>
        ))}
      </ul>
      {ids.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          {say({ en: 'Show more ({left} left)', ko: '더 보기 ({left}개 남음)' }, { left: ids.length - shown })}
        </button>
      )}
    </>
  );
}
