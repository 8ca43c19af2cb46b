import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createPlayback } from '../render/playback.ts';
import type { Engine, RecordedBattle } from '../sim/engine.ts';
import { describeEvent, vocabularyOf } from '../sim/narration.ts';
import type { Result } from '../sim/result.ts';
import { Battlefield } from './battlefield.tsx';

interface BattleScreenProps {
  readonly engine: Engine;
  readonly battle: RecordedBattle;
  /** Shown first in the toolbar. */
  readonly children: ComponentChildren;
}

const OUTCOME_TITLES = { victory: 'Victory', defeat: 'Defeat', draw: 'Draw' };

function Outcome({ result, nameOf }: { result: Result; nameOf(id: string): string }): JSX.Element {
  return (
    <div class={`outcome ${result.outcome}`} role="status">
      <h2>{OUTCOME_TITLES[result.outcome]}</h2>
      Round {result.rounds} · MVP {nameOf(result.mvp)} · {result.goldGained} gold
    </div>
  );
}

function Log({ lines }: { lines: readonly (string | undefined)[] }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines.length]);
  return (
    <div class="log" role="log" aria-label="Battle log" ref={list}>
      {lines.map((line, index) => line && <p key={index}>{line}</p>)}
    </div>
  );
}

export function BattleScreen({ engine, battle, children }: BattleScreenProps): JSX.Element {
  const playback = useMemo(() => createPlayback(battle), [battle]);
  const vocabulary = useMemo(() => vocabularyOf(engine, battle.combatants), [engine, battle]);
  const lines = useMemo(
    () => battle.events.map((event) => describeEvent(event, vocabulary, 'en')),
    [battle, vocabulary],
  );
  const [, redraw] = useState(playback.state);
  useEffect(() => {
    playback.signals.on('state', redraw);
    return () => playback.signals.off('state', redraw);
  }, [playback]);

  const { state } = playback;
  const isOver = state.played === battle.events.length;
  return (
    <main>
      <header>
        <h1>Ninefold</h1>
        {children}
        <span class="round">
          Round {state.round}/{String(battle.rules.roundLimit)}
          {state.overtime > 100 && ` · damage ${state.overtime}%`}
        </span>
        <button type="button" onClick={() => playback.seek(isOver ? 0 : battle.events.length)}>
          {isOver ? 'Replay' : 'Skip'}
        </button>
      </header>
      <Battlefield playback={playback} state={state} eventTypes={engine.eventTypes} nameOf={vocabulary.nameOfUnit} />
      {isOver && <Outcome result={battle.result} nameOf={vocabulary.nameOfUnit} />}
      <Log lines={lines.slice(0, state.played)} />
    </main>
  );
}
