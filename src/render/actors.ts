import { Group, Vector3 } from 'three';
import type { Content } from '../content/content.ts';
import { SLOTS } from '../modes/grid/cells.ts';
import type { Combatant } from '../sim/results/recording.ts';
import type { Actor } from './actor.ts';
import { createActor, FIGURE_SCALE } from './actor.ts';
import type { UnitState } from './battle-state.ts';
import type { Stage } from './contracts.ts';
import { cellPosition } from './diorama/layout.ts';
import { createFigure } from './figures/figure.ts';
import { lookOf } from './figures/look.ts';

const USUAL_HEIGHT = 1.45;
/** Past this many, the figures of the fallen are freed. */
const MOST_FIGURES = 2 * SLOTS;

/** The figures on the stage, by the ids of their units. */
export class Actors {
  readonly object = new Group();
  readonly byId = new Map<string, Actor>();
  private cameraYaw = 0;

  constructor(
    private readonly stage: Pick<Stage, 'scene' | 'project'>,
    private readonly content: Content,
  ) {
    stage.scene.add(this.object);
  }

  /** Gives each its home. Figures are made when they first stand, because a long battle may summon hundreds. */
  show(units: Iterable<UnitState>): void {
    for (const { combatant, cell, isStanding } of units) {
      const actor = this.byId.get(combatant.id) ?? (isStanding ? this.add(combatant, cell) : undefined);
      if (!actor) continue;
      actor.object.visible = isStanding;
      this.goHome(actor, combatant, cell);
    }
  }

  protected goHome(actor: Actor, { side }: Combatant, cell: number): void {
    cellPosition(side, cell, actor.home);
  }

  get isCrowded(): boolean {
    return this.byId.size > MOST_FIGURES;
  }

  freeTheFallen(): void {
    for (const [id, { object, figure }] of this.byId) {
      if (object.visible) continue;
      object.removeFromParent();
      figure.dispose();
      this.byId.delete(id);
    }
  }

  heightOf(id: string): number {
    return (this.byId.get(id)?.figure.height ?? USUAL_HEIGHT) * FIGURE_SCALE;
  }

  /** How far the camera has swung round toward the heroes' backs shows in how the board's axes lie on screen. */
  faceCamera(): void {
    const axes = [new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 0, 1)];
    const [origin, alongX, alongZ] = axes.map((point) => this.stage.project(point).x);
    this.cameraYaw = Math.atan2(alongZ - origin, alongX - origin);
    for (const actor of this.byId.values()) actor.showFace(this.cameraYaw);
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const { figure } of this.byId.values()) figure.dispose();
  }

  private add(combatant: Combatant, cell: number): Actor {
    const actor = createActor(createFigure(lookOf(this.content, combatant)), combatant.side, (cell * 0.37) % 1);
    actor.showFace(this.cameraYaw);
    cellPosition(combatant.side, cell, actor.object.position);
    this.byId.set(combatant.id, actor);
    this.object.add(actor.object);
    return actor;
  }
}
