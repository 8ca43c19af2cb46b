import { Vector3 } from 'three';
import { Moved, Struck, Summoned } from '../combat/events.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { ChainCast } from '../mods/chain/components.ts';
import { shakesTable } from '../mods/presentation.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import type { Actor } from './actor.ts';
import { Actors } from './actors.ts';
import { createAfterimages } from './afterimages.ts';
import type { AnimationName, BoardScene, EffectName, SceneParts, Stage } from './contracts.ts';
import { cellPosition } from './diorama/layout.ts';
import { ELEMENT_COLORS } from './element-colors.ts';
import { visibleTerrain, warningsIn } from './ground.ts';
import type { Playback, Signals } from './playback.ts';

const STRIKING_DISTANCE = 1.05;
const MOVE_SECONDS = 0.3;
/** How large a chain skill's effects are, by the chain's length. */
const CHAIN_SIZES = [1, 0.8, 1.1, 1.6];
const WINNERS = { victory: 'heroes', defeat: 'enemies', draw: undefined };

interface BattleParts extends Omit<SceneParts, 'stage'> {
  readonly stage: Pick<Stage, 'scene' | 'project' | 'setTerrain' | 'setMarks' | 'render'>;
}

/** Acts out a playback's cues on the stage, and moves the playback on. A scene off the grid places its own figures. */
export function createBattleScene(
  parts: BattleParts,
  replay: Replay,
  playback: Playback,
  figures = new Actors(parts.stage, parts.content),
  placeFigures?: (seconds: number) => void,
): BoardScene {
  const { stage, effects, content, isCalm } = parts;
  const afterimages = createAfterimages();
  const actors = figures.byId;
  const shake = { strength: 0, seconds: 1, left: 0 };
  const shakeNow = (): number => (shake.strength * shake.left) / shake.seconds;
  /** By the skill's label, which is what follows the event's name in the id of a timeline. */
  const sizes = new Map<string, number>();

  function showState(): void {
    figures.show(playback.state.units.values());
    if (figures.isCrowded) {
      afterimages.follow(undefined);
      figures.freeTheFallen();
    }
    stage.setTerrain(visibleTerrain(content, replay, playback.state));
    stage.setMarks(warningsIn(playback.state));
  }

  function onLanded(event: BattleEvent): void {
    showState();
    const isFelt = isEvent(event, Struck) && !event.missed && !isCalm && !playback.isPaused;
    if (isFelt) actors.get(String(event.target))?.flash();
    const actor = actors.get(String(event.unit));
    if (isEvent(event, Moved) && !playback.isPaused) actor?.travel(actor.home, MOVE_SECONDS);
    if (isEvent(event, Summoned)) actor?.reset();
    if (isEvent(event, ChainCast)) sizes.set(event.skill, CHAIN_SIZES[event.length]);
  }

  function onSought(): void {
    showState();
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
    else if (cue === 'effect' && action.place) {
      const at = cellPosition(action.place.side, action.place.cell);
      effects.play(name as EffectName, actor?.home ?? at, at, seconds, color, size);
    } else if (cue === 'effect' && subject)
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
      // A light hit must not cut short a heavy one's shake.
      if (row && row.seconds > 0 && row.strength >= shakeNow())
        Object.assign(shake, { strength: row.strength, seconds: row.seconds, left: row.seconds });
    }
  }

  figures.object.add(afterimages.object);
  onSought();
  playback.signals.on('cue', onCue);
  playback.signals.on('landed', onLanded);
  playback.signals.on('sought', onSought);

  return {
    heightOf: (id) => figures.heightOf(id),
    faceCamera: () => figures.faceCamera(),

    draw(realSeconds) {
      // The battle stands still in a pause or a hit-stop.
      const seconds = playback.advance(realSeconds);
      placeFigures?.(seconds);
      const winners = playback.isOver ? WINNERS[replay.result.outcome] : undefined;
      for (const [id, actor] of actors) {
        if (actor.object.visible)
          actor.advance(seconds, playback.state.units.get(id)?.combatant.side === winners ? 'victory' : 'idle');
      }
      afterimages.update();
      effects.advance(seconds);
      shake.left = Math.max(0, shake.left - realSeconds);
      stage.render(isCalm ? 0 : realSeconds, shakeNow());
    },
    dispose() {
      playback.signals.off('cue', onCue);
      playback.signals.off('landed', onLanded);
      playback.signals.off('sought', onSought);
      effects.clear();
      afterimages.dispose();
      figures.dispose();
    },
  };
}
