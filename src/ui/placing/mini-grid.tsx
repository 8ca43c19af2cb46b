import type { JSX } from 'preact';
import type { Formation } from '../../game/state/save.ts';
import { columnOf, rowOf } from '../../modes/grid/cells.ts';
import { lookOfHero } from '../adventure/names.tsx';
import { Portrait } from '../parts/portrait.tsx';
import type { Session } from '../saves/session.ts';
import './mini-grid.css';

interface Props {
  readonly session: Session;
  readonly formation: Formation;
  /** Ids of heroes to draw faintly. */
  readonly faded: readonly string[];
}

/** The heroes' nine cells, turned as the board is on this screen. */
export function MiniGrid({ session: { game, save }, formation, faded }: Props): JSX.Element {
  return (
    <span class="mini-grid">
      {formation.map(({ hero, cell }) => {
        const member = save.value.heroes[hero];
        return (
          <span
            key={hero}
            data-faded={faded.includes(hero)}
            style={{ '--row': rowOf(cell), '--column': columnOf(cell) }}
          >
            {member && <Portrait look={lookOfHero(game, member)} />}
          </span>
        );
      })}
    </span>
  );
}
