import type { CSSProperties, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createBattleScene } from '../../render/battle-scene.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Biome } from '../../render/contracts.ts';
import { FlatBoard, flatSpot } from './flat-board.tsx';
import { FloatingNumbers } from './floating-numbers.tsx';
import { boxOf, type Fit, plateStyles } from './plate-styles.ts';
import { openSharedRenderer } from './shared-renderer.ts';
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

export function Battlefield({ view, biome, onInspect }: BattlefieldProps): JSX.Element {
  const { content, replay, playback } = view;
  const renderer = openSharedRenderer();
  const holder = useRef<HTMLDivElement>(null);
  // A new object after each resize, so that the plates are placed again.
  const [fit, setFit] = useState<Fit>();

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const playing = renderer ? createBattleScene({ ...renderer, content, replay, playback, isCalm }) : undefined;
    renderer?.stage.setBiome(biome);
    if (renderer) element.append(renderer.canvas);
    const observer = new ResizeObserver(() => {
      if (!renderer || !playing) return;
      const { clientWidth: width, clientHeight: height } = element;
      renderer.stage.resize(width, height, TOP_PIXELS, 0);
      playing.faceCamera();
      // Resizing clears the canvas after this frame has been drawn.
      playing.draw(0, 0);
      const field = { left: 0, top: TOP_PIXELS, width, height: height - TOP_PIXELS };
      setFit({
        stage: renderer.stage,
        scene: playing,
        field,
        em: Number.parseFloat(getComputedStyle(element).fontSize),
      });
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
      renderer?.canvas.remove();
    };
  }, [renderer, content, replay, playback, biome]);

  /** The point above a unit's head. */
  function spotOf(unit: UnitState): CSSProperties {
    if (!fit) return flatSpot(unit.combatant.side, unit.cell);
    const { left, top, width } = boxOf(fit, unit);
    return { left: `${left + width / 2}px`, top: `${top}px` };
  }

  const units = [...playback.state.units.values()];
  const standing = renderer && !fit ? [] : units.filter(({ isStanding }) => isStanding);
  const formation = standing.map(({ combatant, cell }) => `${combatant.id} ${cell}`).join();
  const styles = useMemo(() => fit && plateStyles(fit, units), [fit, formation]);
  return (
    <div class={renderer ? 'battlefield' : 'battlefield flat'}>
      <div class="canvas-holder" ref={holder} />
      {!renderer && <FlatBoard view={view} />}
      {standing.map((unit) => {
        const { id } = unit.combatant;
        const style = styles?.get(id) ?? spotOf(unit);
        return <UnitPlate key={id} view={view} unit={unit} style={style} onInspect={() => onInspect({ unit: id })} />;
      })}
      <FloatingNumbers playback={playback} spotOf={spotOf} />
    </div>
  );
}
