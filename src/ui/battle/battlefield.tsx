import type { CSSProperties, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createBattleScene } from '../../render/battle-scene.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Biome } from '../../render/contracts.ts';
import { visibleTerrain, warningsIn } from '../../render/ground.ts';
import { Board } from '../board/board.tsx';
import type { Fit, Footprint } from '../board/fit.ts';
import { figureBox, footprintsOf } from '../board/fit.ts';
import { FlatBoard } from '../board/flat-board.tsx';
import { textScale } from '../settings/text-size.ts';
import { FloatingNumbers } from './floating-numbers.tsx';
import { UnitPlate } from './unit-plate.tsx';
import type { BattleView, Inspected } from './view.ts';

interface Props {
  readonly view: BattleView;
  onInspect(inspected: Inspected): void;
}

function Overlay({ view, fit, onInspect }: Props & { fit: Fit }): JSX.Element {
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
      <FloatingNumbers playback={playback} spotOf={spotOf} />
    </>
  );
}

export function Battlefield({ view, biome, onInspect }: Props & { biome: Biome }): JSX.Element {
  const { content, replay, playback } = view;
  return (
    <Board
      content={content}
      biome={biome}
      sceneKey={playback}
      createScene={(parts) => createBattleScene(parts, replay, playback)}
      onFlatFrame={playback.advance}
    >
      {(fit) => <Overlay view={view} fit={fit} onInspect={onInspect} />}
    </Board>
  );
}
