import type { CSSProperties, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SideName } from '../../combat/sides.ts';
import { createBattleScene } from '../../render/battle-scene.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Biome, Pixel } from '../../render/contracts.ts';
import { visibleTerrain, warningsIn } from '../../render/ground.ts';
import { Board } from '../board/board.tsx';
import type { Fit, Footprint } from '../board/fit.ts';
import { centreOf, figureBox, footprintsOf, styleOf } from '../board/fit.ts';
import { FlatBoard } from '../board/flat-board.tsx';
import type { BattleProps } from '../clients/client.ts';
import { ModParts } from '../clients/guarded.tsx';
import { textScale } from '../settings/text-size.ts';
import { FloatingNumbers } from './floating-numbers.tsx';
import { UnitPlate } from './unit-plate.tsx';
import type { Inspected } from './view.ts';

interface Props extends BattleProps {
  onInspect(inspected: Inspected): void;
}

function ModOverlays({ view, steering, fit }: BattleProps & { fit: Fit }): JSX.Element {
  const { left, top } = fit.clearing;

  function pointOfCell(side: SideName, cell: number): Pixel {
    const { x, y } = centreOf(fit, { side, cell });
    return { x: x - left, y: y - top };
  }

  function pointOf(id: string): Pixel | undefined {
    const unit = view.playback.state.units.get(id);
    return unit && pointOfCell(unit.combatant.side, unit.cell);
  }

  return (
    <div class="overlays" style={styleOf(fit.clearing)}>
      <ModParts pick={(client) => client.overlays} props={{ view, steering, pointOf, pointOfCell }} />
    </div>
  );
}

function Overlay({ view, steering, fit, onInspect }: Props & { fit: Fit }): JSX.Element {
  const { content, replay, playback, vocabulary } = view;
  const units = [...playback.state.units.values()];
  const standing = units.filter(({ isStanding }) => isStanding);
  const formation = standing.map(({ combatant, cell }) => `${combatant.id} ${cell}`).join();
  const footprints = useMemo(() => footprintsOf(fit, units, textScale()), [fit, formation]);

  /** The point above a unit's head. */
  function spotOf(unit: UnitState): CSSProperties {
    const { left, top, width } = figureBox(fit, unit);
    return { left: `${left + width / 2}px`, top: `${top}px` };
  }

  return (
    <>
      {fit.isFlat && (
        <FlatBoard
          fit={fit}
          terrain={visibleTerrain(content, replay, playback.state)}
          marks={warningsIn(playback.state)}
          vocabulary={vocabulary}
        />
      )}
      {standing.map((unit) => {
        const { id } = unit.combatant;
        const footprint = footprints.get(id) as Footprint;
        return (
          <UnitPlate key={id} view={view} unit={unit} footprint={footprint} onInspect={() => onInspect({ unit: id })} />
        );
      })}
      <ModOverlays view={view} steering={steering} fit={fit} />
      <FloatingNumbers view={view} spotOf={spotOf} />
    </>
  );
}

export function Battlefield({ view, steering, biome, onInspect }: Props & { biome: Biome }): JSX.Element {
  const { content, replay, playback } = view;
  return (
    <Board
      content={content}
      biome={biome}
      sceneKey={playback}
      createScene={(parts) => createBattleScene(parts, replay, playback)}
      onFlatFrame={playback.advance}
    >
      {(fit) => <Overlay view={view} steering={steering} fit={fit} onInspect={onInspect} />}
    </Board>
  );
}
