import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import { eachFrame } from '../board/shared-renderer.ts';
import type { SceneProps } from '../clients/client.ts';
import { Guarded } from '../clients/guarded.tsx';
import { partsOf } from '../clients/installed.ts';
import { UnitPlate } from './unit-plate.tsx';
import './mode-field.css';

/** For a mode that brings no scene: each side's plates, in a column. */
function Sides({ view, inspect }: SceneProps): JSX.Element {
  const units = [...view.playback.state.units.values()].filter(({ isStanding }) => isStanding);
  return (
    <div class="mode-sides">
      {SIDE_NAMES.map((side) => (
        <div key={side}>
          {units
            .filter(({ combatant }) => combatant.side === side)
            .map((unit) => (
              <UnitPlate key={unit.combatant.id} view={view} unit={unit} onInspect={() => inspect(unit.combatant.id)} />
            ))}
        </div>
      ))}
    </div>
  );
}

/** In place of the board, for a battle that is not on the grid. */
export function ModeField(props: SceneProps): JSX.Element {
  const { replay, playback } = props.view;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    // An open field plays the battle on by itself, in step with its figures.
    () => eachFrame((seconds) => holder.current?.querySelector('.open-field') ?? playback.advance(seconds)),
    [playback],
  );
  const found = partsOf((client) => client.scenes?.[String(replay.mode)]).at(-1);
  return (
    <>
      <div class="battlefield" data-biome={biomeIn(props.view.content, props.biome).land} />
      <div class="mode-field" ref={holder}>
        {found ? (
          <Guarded mod={found.mod}>
            <found.part {...props} />
          </Guarded>
        ) : (
          <Sides {...props} />
        )}
      </div>
    </>
  );
}
