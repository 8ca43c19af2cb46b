import type { CSSProperties } from 'preact';
import type { BattleScene } from '../../render/battle-scene.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Stage } from '../../render/contracts.ts';
import { cellPosition } from '../../render/diorama/layout.ts';
import { type Box, placePlates } from './plate-layout.ts';

/** The scene as it was last fitted to the page. */
export interface Fit {
  readonly stage: Stage;
  readonly scene: BattleScene;
  /** Where plates may go. */
  readonly field: Box;
  /** The size of a plate's letters, in pixels. */
  readonly em: number;
}

const PLATE_EMS = { width: 7.4, height: 2.2 };
const TOE_EMS = 1.3;
/** A figure's width on screen, as a share of its height. */
const FIGURE_GIRTH = 0.75;

export function boxOf({ stage, scene, em }: Fit, { combatant, cell }: UnitState): Box {
  const feet = { x: 0, y: 0 };
  const head = { x: 0, y: 0 };
  const position = cellPosition(combatant.side, cell);
  stage.project(position, feet);
  stage.project(position.setY(scene.heightOf(combatant.id)), head);
  const height = feet.y - head.y;
  const width = height * FIGURE_GIRTH;
  // Seen from above, the top of the head and the toes reach past those two points.
  return { left: head.x - width / 2, top: head.y - height * 0.05, width, height: height * 1.05 + TOE_EMS * em };
}

/** Each unit's plate, by its id. The fallen keep their room, so that a death does not shuffle the other plates. */
export function plateStyles(fit: Fit, all: readonly UnitState[]): Map<string, CSSProperties> {
  const units = all.filter(({ isStanding, combatant }) => isStanding || combatant.kind === 'listed');
  const figures = units.map((unit) => boxOf(fit, unit));
  const plates = placePlates(figures, PLATE_EMS.width * fit.em, PLATE_EMS.height * fit.em, fit.field);
  return new Map(
    plates.map(({ left, top, width, height }, index) => {
      const figure = figures[index];
      const style = {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        // The variant's tag goes on the edge away from the figure.
        '--tag-top': top > figure.top ? '95%' : undefined,
        '--figure-left': `${figure.left - left}px`,
        '--figure-top': `${figure.top - top}px`,
        '--figure-width': `${figure.width}px`,
        '--figure-height': `${figure.height}px`,
      };
      return [units[index].combatant.id, style];
    }),
  );
}
