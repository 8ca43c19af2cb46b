/** @jsxImportSource preact */
import { Button, type ControlProps, defineClient, Gauge, say } from 'ninefold/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Parry } from './parry.ts';

const WINDOW_MS = 1500;
const TICK_MS = 50;

/** The battle would wait for ever, so this takes the blow when the time is up. */
function Countdown({ view, steering }: ControlProps): JSX.Element {
  const { isPaused } = view.playback;
  const { question } = steering;
  const [left, setLeft] = useState(WINDOW_MS);

  useEffect(() => setLeft(WINDOW_MS), [question]);
  useEffect(() => {
    if (!question || isPaused) return;
    const timer = setTimeout(() => (left > 0 ? setLeft(left - TICK_MS) : steering.answer({ parry: false })), TICK_MS);
    return () => clearTimeout(timer);
  }, [question, isPaused, left]);

  return <Gauge share={question ? left / WINDOW_MS : 0} color="var(--gold)" />;
}

function Panel(props: ControlProps): JSX.Element {
  const { steering } = props;
  return (
    <div style={{ display: 'grid', gap: '0.4rem', minWidth: '12rem', padding: '0.5rem' }}>
      <Countdown {...props} />
      <Button isMain shortcut="P" isOff={!steering.question} onClick={() => steering.answer({ parry: true })}>
        {say({ en: 'Parry', ko: '받아넘기기' })}
      </Button>
    </div>
  );
}

export default defineClient({ controls: [{ Panel, questions: [Parry] }] });
