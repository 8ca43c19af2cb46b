import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { EventDefinition } from '../ecs/events.ts';
import { createBattleScene } from '../render/battle-scene.ts';
import { cellPosition } from '../render/board.ts';
import { FIGURE_HEIGHT } from '../render/figure.ts';
import type { BattleState, Playback, UnitState } from '../render/playback.ts';
import { createStage, type Stage } from '../render/stage.ts';

interface BattlefieldProps {
  readonly playback: Playback;
  readonly state: BattleState;
  readonly eventTypes: readonly EventDefinition[];
  nameOf(id: string): string;
}

/** After a hidden tab comes back, the battle goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

function HpBar({ unit, name, stage }: { unit: UnitState; name: string; stage: Stage }): JSX.Element {
  const { id, side, maxHp } = unit.combatant;
  const { x, y } = stage.project(cellPosition(side, unit.cell).setY(FIGURE_HEIGHT));
  return (
    <div class={`hp ${side}`} data-unit={id} style={{ left: `${x * 100}%`, top: `${y * 100}%` }}>
      <span>{name}</span>
      <progress max={maxHp} value={unit.hp} aria-label={`${name}: HP`} />
    </div>
  );
}

export function Battlefield({ playback, state, eventTypes, nameOf }: BattlefieldProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // A new object after each resize, so that the bars are placed again.
  const [view, setView] = useState<{ stage?: Stage; hasFailed?: boolean }>({});
  const { stage } = view;

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    try {
      const created = createStage(element);
      const observer = new ResizeObserver(() => {
        created.resize(element.clientWidth, element.clientHeight);
        setView({ stage: created });
      });
      observer.observe(element);
      return () => observer.disconnect();
    } catch {
      setView({ hasFailed: true });
    }
  }, []);

  useEffect(() => {
    const scene = stage && createBattleScene(stage, playback, eventTypes);
    let last = performance.now();
    let frame = requestAnimationFrame(function draw(now: number): void {
      const seconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - last) / 1000);
      last = now;
      playback.advance(seconds);
      scene?.advance(seconds);
      stage?.render();
      frame = requestAnimationFrame(draw);
    });
    return () => {
      cancelAnimationFrame(frame);
      scene?.dispose();
    };
  }, [stage, playback, eventTypes]);

  const standing = [...state.units].filter(([, unit]) => unit.isStanding);
  return (
    <div class="battlefield">
      <canvas ref={canvas} />
      {view.hasFailed && <p class="notice">This browser has no WebGL, so the battle is told in the log alone.</p>}
      {stage && standing.map(([id, unit]) => <HpBar key={id} unit={unit} name={nameOf(id)} stage={stage} />)}
    </div>
  );
}
