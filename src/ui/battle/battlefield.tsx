import type { CSSProperties, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { columnOf, rowOf, SIDE_NAMES, type SideName } from '../../ecs/grid.ts';
import { type BattleScene, createBattleScene } from '../../render/battle-scene.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Biome } from '../../render/contracts.ts';
import { cellPosition } from '../../render/diorama/layout.ts';
import { say } from '../language.ts';
import { FloatingNumbers } from './floating-numbers.tsx';
import { openTheatre } from './theatre.ts';
import { UnitPlate } from './unit-plate.tsx';
import type { BattleView, Inspected } from './view.ts';

interface BattlefieldProps {
  readonly view: BattleView;
  readonly biome: Biome;
  onInspect(inspected: Inspected): void;
}

/** After a hidden tab comes back, the battle goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;
/** The round bar covers this much of the top. */
const TOP_PIXELS = 64;
const ALL_CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function flatSpot(side: SideName, cell: number): { left: string; top: string } {
  const fromCentre = 9 + columnOf(cell) * 16;
  return { left: `${50 + (side === 'heroes' ? -fromCentre : fromCentre)}%`, top: `${42 + rowOf(cell) * 20}%` };
}

function FlatBoard(): JSX.Element {
  return (
    <>
      {SIDE_NAMES.flatMap((side) =>
        ALL_CELLS.map((cell) => <div key={side + cell} class={`flat-cell ${side}`} style={flatSpot(side, cell)} />),
      )}
      <p class="flat-notice">
        {say({
          en: 'This browser has no WebGL, so the board is drawn flat.',
          ko: '이 브라우저는 WebGL을 지원하지 않아 평면 보드로 표시합니다.',
        })}
      </p>
    </>
  );
}

export function Battlefield({ view, biome, onInspect }: BattlefieldProps): JSX.Element {
  const { content, replay, playback } = view;
  const theatre = openTheatre();
  const holder = useRef<HTMLDivElement>(null);
  // A new object after each resize, so that the plates are placed again.
  const [{ scene }, setFitted] = useState<{ scene?: BattleScene }>({});

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const playing = theatre ? createBattleScene({ ...theatre, content, replay, playback, isCalm }) : undefined;
    theatre?.stage.setBiome(biome);
    if (theatre) element.append(theatre.canvas);
    const observer = new ResizeObserver(() => {
      theatre?.stage.resize(element.clientWidth, element.clientHeight, TOP_PIXELS, 0);
      playing?.faceCamera();
      setFitted({ scene: playing });
    });
    observer.observe(element);

    let last = performance.now();
    let frame = requestAnimationFrame(function draw(now: number): void {
      frame = requestAnimationFrame(draw);
      const realSeconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - last) / 1000);
      last = now;
      if (document.hidden) return;
      const seconds = playback.advance(realSeconds);
      playing?.draw(seconds, realSeconds);
    });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      playing?.dispose();
      theatre?.canvas.remove();
    };
  }, [theatre, content, replay, playback, biome]);

  /** The point above a unit's head. */
  function spotOf({ combatant, cell }: UnitState): CSSProperties {
    if (!theatre || !scene) return flatSpot(combatant.side, cell);
    const spot = { x: 0, y: 0 };
    theatre.stage.project(cellPosition(combatant.side, cell).setY(scene.heightOf(combatant.id)), spot);
    return { left: `${spot.x}px`, top: `${spot.y}px` };
  }

  const standing = theatre && !scene ? [] : [...playback.state.units].filter(([, unit]) => unit.isStanding);
  return (
    <div class={theatre ? 'battlefield' : 'battlefield flat'}>
      <div class="canvas-holder" ref={holder} />
      {!theatre && <FlatBoard />}
      {standing.map(([id, unit]) => (
        <UnitPlate key={id} view={view} unit={unit} style={spotOf(unit)} onInspect={() => onInspect({ unit: id })} />
      ))}
      <FloatingNumbers playback={playback} spotOf={spotOf} />
    </div>
  );
}
