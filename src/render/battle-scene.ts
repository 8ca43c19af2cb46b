import { Group, Vector3 } from 'three';
import { Moved, Struck, Summoned } from '../combat/events.ts';
import type { Content } from '../content/content.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { SLOTS } from '../modes/grid/cells.ts';
import { ChainCast } from '../mods/chain/components.ts';
import { shakesTable } from '../mods/presentation.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import { type Actor, createActor, FIGURE_SCALE } from './actor.ts';
import { createAfterimages } from './afterimages.ts';
import type { AnimationName, EffectName, Effects, Stage } from './contracts.ts';
import { cellPosition } from './diorama/layout.ts';
import { ELEMENT_COLORS } from './element-colors.ts';
import { createFigure } from './figures/figure.ts';
import { lookOf } from './figures/look.ts';
import { markedCells, visibleTerrain } from './ground.ts';
import type { Playback, Signals } from './playback.ts';

export interface SceneParts {
  readonly stage: Stage;
  readonly effects: Effects;
  readonly content: Content;
  readonly replay: Replay;
  readonly playback: Playback;
  /** No shake, flash, afterimage or drifting scenery. */
  readonly isCalm: boolean;
}

export interface BattleScene {
  heightOf(id: string): number;
  /** Call it after the stage has been resized. */
  faceCamera(): void;
  /** `seconds` passed in the battle, which stands still in a pause or a hit-stop. */
  draw(seconds: number, realSeconds: number): void;
  dispose(): void;
}

const STRIKING_DISTANCE = 1.05;
const MOVE_SECONDS = 0.3;
const USUAL_HEIGHT = 1.45;
/** How large a chain skill's effects are, by the chain's length. */
const CHAIN_SIZES = [1, 0.8, 1.1, 1.6];
const WINNERS = { victory: 'heroes', defeat: 'enemies', draw: undefined };
/** Past this many, the figures of the fallen are freed. */
const MOST_FIGURES = 2 * SLOTS;

/** How far the camera has swung round toward the heroes' backs, from how the board's axes lie on screen. */
function yawOf(stage: Stage): number {
  const [origin, alongX, alongZ] = [new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 0, 1)].map((point) => {
    const spot = { x: 0, y: 0 };
    stage.project(point, spot);
    return spot.x;
  });
  return Math.atan2(alongZ - origin, alongX - origin);
}

/** Acts out a playback's cues on the stage. */
export function createBattleScene({ stage, effects, content, replay, playback, isCalm }: SceneParts): BattleScene {
  const afterimages = createAfterimages();
  const root = new Group().add(afterimages.object);
  const actors = new Map<string, Actor>();
  const shake = { strength: 0, seconds: 1, left: 0 };
  const shown = { terrain: '', marks: '' };
  /** By the skill's label, which is what follows the event's name in the id of a timeline. */
  const sizes = new Map<string, number>();
  let time = 0;
  let cameraYaw = 0;

  /** Figures are made when they first stand, because a long battle may summon hundreds. */
  function showUnits(): void {
    for (const [id, { combatant, cell, isStanding }] of playback.state.units) {
      let actor = actors.get(id);
      if (isStanding && !actor) {
        actor = createActor(createFigure(lookOf(content, combatant)), combatant.side, (cell * 0.37) % 1);
        actor.showFace(cameraYaw);
        actors.set(id, actor);
        root.add(actor.object);
        cellPosition(combatant.side, cell, actor.object.position);
      }
      if (!actor) continue;
      actor.object.visible = isStanding;
      cellPosition(combatant.side, cell, actor.home);
    }
    if (actors.size > MOST_FIGURES) freeTheFallen();
  }

  function freeTheFallen(): void {
    afterimages.follow(undefined);
    for (const [id, { object, figure }] of actors) {
      if (object.visible) continue;
      object.removeFromParent();
      figure.dispose();
      actors.delete(id);
    }
  }

  function showGround(): void {
    const terrain = visibleTerrain(content, replay, playback.state);
    const marks = markedCells(playback.state);
    const wanted = { terrain: JSON.stringify(terrain), marks: JSON.stringify(marks) };
    if (wanted.terrain !== shown.terrain) stage.setTerrain(terrain);
    if (wanted.marks !== shown.marks) stage.setMarkedCells(marks);
    Object.assign(shown, wanted);
  }

  function onLanded(event: BattleEvent): void {
    showUnits();
    showGround();
    const isFelt = isEvent(event, Struck) && !event.missed && !isCalm && !playback.isPaused;
    if (isFelt) actors.get(String(event.target))?.flash();
    const actor = actors.get(String(event.unit));
    if (isEvent(event, Moved) && !playback.isPaused) actor?.travel(actor.home, MOVE_SECONDS);
    if (isEvent(event, Summoned)) actor?.reset();
    if (isEvent(event, ChainCast)) sizes.set(event.skill, CHAIN_SIZES[event.length]);
  }

  function onSought(): void {
    showUnits();
    showGround();
    for (const actor of actors.values()) actor.reset();
    effects.clear();
    shake.left = 0;
  }

  function dash(actor: Actor, target: Actor, seconds: number): void {
    const stop = target.home.clone();
    stop.x += Math.sign(actor.home.x - target.home.x || actor.home.x) * STRIKING_DISTANCE;
    actor.travel(stop, seconds);
    afterimages.follow(isCalm ? undefined : actor);
  }

  function onCue({ cue: { id, cue, name, on, seconds, color }, action }: Signals['cue']): void {
    const actor = actors.get(action.actor ?? '');
    const target = actors.get(action.target ?? '');
    const subject = on === 'target' ? target : actor;
    const size = sizes.get(id.replace(/^\w+:/, ''));
    if (cue === 'animation') subject?.perform(name as AnimationName, seconds);
    else if (cue === 'effect' && subject)
      effects.play(name as EffectName, (actor ?? subject).home, subject.object.position.clone(), seconds, color, size);
    else if (cue === 'trail' && actor) effects.trail((out) => actor.figure.weaponTip(out), seconds, color);
    else if (cue === 'dash' && actor && target) dash(actor, target, seconds);
    else if (cue === 'return') actor?.travel(actor.home, seconds);
    else if (cue === 'projectile' && actor && target) {
      const element = playback.state.units.get(action.actor ?? '')?.combatant.fields.element;
      const tint = color ?? (name === 'bolt' ? ELEMENT_COLORS.get(element) : undefined);
      effects.play(name as EffectName, actor.figure.weaponTip(new Vector3()), target.home, seconds, tint);
    } else if (cue === 'shake' && !isCalm) {
      const row = content.rows(shakesTable).find(({ id }) => id === name);
      if (row && row.seconds > 0)
        Object.assign(shake, { strength: row.strength, seconds: row.seconds, left: row.seconds });
    }
  }

  stage.scene.add(root);
  onSought();
  playback.signals.on('cue', onCue);
  playback.signals.on('landed', onLanded);
  playback.signals.on('sought', onSought);

  return {
    heightOf: (id) => (actors.get(id)?.figure.height ?? USUAL_HEIGHT) * FIGURE_SCALE,
    faceCamera() {
      cameraYaw = yawOf(stage);
      for (const actor of actors.values()) actor.showFace(cameraYaw);
    },
    draw(seconds, realSeconds) {
      const winners = playback.isOver ? WINNERS[replay.result.outcome] : undefined;
      for (const [id, actor] of actors) {
        if (actor.object.visible)
          actor.advance(seconds, playback.state.units.get(id)?.combatant.side === winners ? 'victory' : 'idle');
      }
      afterimages.update();
      effects.advance(seconds);
      shake.left = Math.max(0, shake.left - realSeconds);
      time += isCalm ? 0 : realSeconds;
      stage.render(time, (shake.strength * shake.left) / shake.seconds);
    },
    dispose() {
      playback.signals.off('cue', onCue);
      playback.signals.off('landed', onLanded);
      playback.signals.off('sought', onSought);
      root.removeFromParent();
      effects.clear();
      afterimages.dispose();
      for (const { figure } of actors.values()) figure.dispose();
    },
  };
}
