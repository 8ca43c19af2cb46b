import type { JSX } from 'preact';
import type { Row } from '../../content/table.ts';
import { firstWave } from '../../game/activities/facing.ts';
import { newHero } from '../../game/heroes/heroes.ts';
import { type Champion, type Game, previewOf, type Save } from '../../game/index.ts';
import { columnOf, rowOf } from '../../modes/grid/cells.ts';
import { lookOf } from '../../render/figures/look.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { heroName, nameIn } from '../adventure/names.tsx';
import { Face } from '../heroes/hero-summary.tsx';
import { Portrait } from '../parts/portrait.tsx';

export function enemiesByWave(game: Game, save: Save, activity: string, plan: Row): (readonly UnitFile[])[] {
  return previewOf(game, save, firstWave(activity, plan)).map(({ enemies }) => enemies);
}

export function Monster({ game, unit = '' }: { game: Game; unit?: string }): JSX.Element {
  const fields = { ...game.monsters.find(unit) };
  return (
    <span class="monster" role="img" aria-label={nameIn(game, 'monsters', unit)} title={nameIn(game, 'monsters', unit)}>
      <Portrait look={lookOf(game.content, { id: unit, unit, side: 'enemies', kind: 'listed', fields })} />
    </span>
  );
}

export function ChampionFace({ game, champion }: { game: Game; champion: Champion }): JSX.Element {
  const name = `${heroName(game, champion)} ★${champion.grade} Lv${champion.level}`;
  return (
    <span role="img" aria-label={name} title={name}>
      <Face game={game} hero={newHero(champion)} />
    </span>
  );
}

interface Props<Unit> {
  readonly units: readonly Unit[];
  draw(unit: Unit): JSX.Element;
}

/** The enemies' side of the board, with its front on the left. */
export function Lineup<Unit extends { readonly cell: number }>({ units, draw }: Props<Unit>): JSX.Element {
  return (
    <span class="lineup">
      {units.map((unit) => (
        <span key={unit.cell} style={{ gridRow: rowOf(unit.cell) + 1, gridColumn: columnOf(unit.cell) + 1 }}>
          {draw(unit)}
        </span>
      ))}
    </span>
  );
}
