import { Group, type Vector3 } from 'three';
import { DIRECT } from '../ecs/components.ts';
import { Struck } from '../ecs/core-events.ts';
import { type BattleEvent, type EventDefinition, type EventOf, isEvent } from '../ecs/events.ts';
import { cellPosition } from './board.ts';
import { flourish, lunge, type Motion, shot } from './effects.ts';
import { createFigure } from './figure.ts';
import type { BattleState, Playback } from './playback.ts';
import { discard, type Stage } from './stage.ts';

export interface BattleScene {
  advance(seconds: number): void;
  dispose(): void;
}

/** Acts out a playback on the stage. */
export function createBattleScene(
  stage: Stage,
  playback: Playback,
  eventTypes: readonly EventDefinition[],
): BattleScene {
  const root = new Group();
  const figures = new Map([...playback.state.units].map(([id, { combatant }]) => [id, createFigure(combatant)]));
  const motions = new Map<Motion, number>();
  stage.scene.add(root.add(...figures.values()));

  function homeOf(id: unknown): Vector3 | undefined {
    const unit = playback.state.units.get(String(id));
    return unit && typeof id === 'string' ? cellPosition(unit.combatant.side, unit.cell) : undefined;
  }

  function start(motion: Motion): void {
    motions.set(motion, 0);
    if (motion.mesh) root.add(motion.mesh);
  }

  function showHit({ source, target, kind, missed }: EventOf<typeof Struck>): void {
    const [from, to] = [homeOf(source), homeOf(target)];
    const figure = figures.get(source ?? '');
    if (to && !missed) start(flourish({ shape: 'burst', color: '#ffffff' }, to));
    if (!from || !to || !figure || kind === DIRECT) return;
    const isMelee = playback.state.units.get(source ?? '')?.combatant.fields.role === 'defense';
    start(isMelee ? lunge(figure.position, from, to) : shot(from, to));
  }

  function showEvent(event: BattleEvent): void {
    if (isEvent(event, Struck)) showHit(event);
    const { visual, fields = {} } = eventTypes.find(({ name }) => name === event.type) ?? {};
    const unitField = Object.keys(fields).find((field) => fields[field] === 'unit');
    const at = homeOf(event[unitField ?? '']);
    if (visual && at) start(flourish(visual, at));
  }

  function showState({ units }: BattleState): void {
    for (const [id, figure] of figures) {
      figure.visible = units.get(id)?.isStanding ?? false;
      figure.position.copy(homeOf(id) ?? figure.position);
    }
  }

  showState(playback.state);
  playback.signals.on('event', showEvent);
  playback.signals.on('state', showState);
  return {
    advance(seconds) {
      for (const [motion, elapsed] of motions) {
        const progress = Math.min(1, (elapsed + seconds) / motion.seconds);
        motion.update(progress);
        motions.set(motion, elapsed + seconds);
        if (progress < 1) continue;
        motions.delete(motion);
        if (motion.mesh) discard(motion.mesh);
      }
    },
    dispose() {
      playback.signals.off('event', showEvent);
      playback.signals.off('state', showState);
      discard(root);
    },
  };
}
