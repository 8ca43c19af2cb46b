import { effect } from '@preact/signals';
import type { BattleView, Director, FieldSet } from '../../client-api.ts';
import { type BattleEvent, isEvent, Struck } from '../../mod-api.ts';
import { Broke, Bumped, Flicked, Jolted, Sank, Shot, Slid, Splashed } from '../../slingshot/battle/events.ts';
import { MOTIONS } from '../../slingshot/field/field.ts';
import { ahead, directionFrom, distanceBetween, type Point } from '../../slingshot/field/shapes.ts';
import { terrainTable } from '../../slingshot/tables.ts';
import { type Glide, glideOf, whereIs } from './glides.ts';
import type { Hand } from './hand.ts';
import { paceOf, SECONDS } from './pace.ts';
import { createScenery } from './scenery.ts';
import { touchesOf } from './touches.ts';

/** A hero who is being dragged gives way by this share of the flick. */
const DRAWN_BACK = 0.07;
const TRAILS = { heroes: '#9fdcff', enemies: '#ffb09f' };

/** Acts out a battle's slides, shots and blasts, and keeps the camera on them. */
export function direct(view: BattleView, hand: Hand, set: FieldSet): Director {
  const { playback, replay } = view;
  const { camera, props } = set;
  const scenery = createScenery(set, hand.settings.radius);
  const glides = new Map<string, Glide>();
  const rolls = new Map<number, Glide>();
  /** Where each unit and patch was before the event that is landing. */
  const places = new Map<string | number, Point>();
  let lastBlow: Point = { x: 0, y: 1 };
  let action: Point[] = [];

  const sideOf = (id: string): 'heroes' | 'enemies' => playback.state.units.get(id)?.combatant.side ?? 'heroes';
  const placeOf = (id: unknown): Point => places.get(id as string) ?? camera;
  const isFlickedByHand = (id: string): boolean => sideOf(id) === 'heroes' && hand.steering !== undefined;

  function notePlaces(): void {
    for (const token of hand.picture.tokens.values()) places.set(token.id, token);
    for (const { index, shape } of hand.picture.patches) places.set(index, shape);
  }

  function show(...points: Point[]): void {
    action = [...action.slice(-2), ...points];
    camera.follow(action);
  }

  playback.pace = (event, position) => paceOf(event, position, { replay, placeOf, isFlickedByHand });

  function onSlid(id: string, to: Point, motion: number, left: number): void {
    const from = placeOf(id);
    const isPushed = MOTIONS[motion] === 'push';
    const hop = isPushed ? Math.min(0.5, distanceBetween(from, to) / 8) : 0;
    const glide = glideOf(from, to, left, { hop });
    glides.set(id, glide);
    show(from, to);
    if (MOTIONS[motion] !== 'bounce') props?.face(id, isPushed ? directionFrom(to, from) : directionFrom(from, to));
    props?.perform(id, isPushed ? 'hit' : 'run', glide.seconds);
    if (distanceBetween(from, to) < 1) return;
    props?.trail(id, glide.seconds, TRAILS[sideOf(id)]);
    props?.play('dust', from, from, 0.45, undefined, 0.7);
  }

  function onBroke(index: number, label: string): void {
    const at = placeOf(index);
    const { blast = 0, trap } = view.content.rows(terrainTable).find(({ id }) => label.endsWith(`:${id}`)) ?? {};
    show(at);
    if (blast > 0) props?.play('explosion', at, at, 0.7, undefined, blast * 0.75);
    else props?.play(trap ? 'trap' : 'dust', at, at, 0.6, undefined, 1.5);
  }

  function act(event: BattleEvent): void {
    const id = String(event.unit);
    const from = placeOf(id);
    if (isEvent(event, Slid)) onSlid(id, event, event.motion, event.left);
    else if (isEvent(event, Broke)) onBroke(event.patch, event.terrain);
    else if (isEvent(event, Jolted)) rolls.set(event.patch, glideOf(placeOf(event.patch), event));
    else if (isEvent(event, Flicked)) {
      const aim = { x: from.x + event.dx, y: from.y + event.dy };
      action = [];
      show(from, aim);
      props?.face(id, directionFrom(from, aim));
      props?.perform(id, 'windUp', SECONDS.windUp);
    } else if (isEvent(event, Bumped)) {
      props?.play('dust', event, event, 0.5, undefined, 0.8 + event.force / 8);
      props?.play('ring', event, event, 0.35, '#ffffff', 0.6 + event.force / 6);
    } else if (isEvent(event, Shot)) {
      show(from, event);
      props?.play('arrow', from, event, SECONDS.arrow * distanceBetween(from, event), undefined, 1.2);
    } else if (isEvent(event, Splashed)) {
      props?.play('bolt', from, event, SECONDS.cast);
      props?.play('magicBurst', event, event, 2.2 * SECONDS.cast, undefined, event.radius * 1.1);
    } else if (isEvent(event, Sank)) {
      const deep = ahead(from, directionFrom(from, event), 0.9);
      glides.set(id, { ...glideOf(from, deep, 0, { drop: 1.6 }), seconds: SECONDS.sink });
      props?.play('burst', deep, deep, 0.8, '#bfe9ff', 1.5);
    } else if (isEvent(event, Struck) && event.source)
      lastBlow = directionFrom(placeOf(event.source), placeOf(event.target));
  }

  function onLanded(event: BattleEvent): void {
    if (!playback.isPaused) act(event);
    notePlaces();
  }

  /** One who falls is thrown back by the blow, unless it is already sinking. */
  function onCue({
    cue,
    action: { actor },
  }: {
    cue: { name?: string; cue: string };
    action: { actor: string | null };
  }): void {
    if (cue.cue !== 'animation' || cue.name !== 'death' || !actor || glides.get(actor)?.drop || set.isCalm) return;
    glides.set(actor, glideOf(placeOf(actor), ahead(placeOf(actor), lastBlow, 2.4), 0, { hop: 0.9 }));
  }

  function onSought(): void {
    glides.clear();
    rolls.clear();
    notePlaces();
    const [hero] = hand.standing('heroes');
    const foe = hero && hand.nearestFoeOf(hero);
    camera.follow([...hand.standing('heroes'), ...(foe ? [foe] : [])]);
  }

  function advance(seconds: number): void {
    for (const glide of [...glides.values(), ...rolls.values()]) glide.elapsed += seconds;
    const { units } = playback.state;
    for (const [id, glide] of glides) {
      const hasFallen = units.get(id)?.hp === 0;
      if (hasFallen || glide.elapsed < glide.seconds + SECONDS.rest) continue;
      glides.delete(id);
      props?.face(id);
    }
    const pull = hand.isDragging.value ? hand.pull.value : undefined;
    const shown = hand.standing().map(({ id, x, y }) => {
      const glide = glides.get(id);
      const still = pull && id === hand.chosen.value ? ahead({ x, y }, pull, -DRAWN_BACK) : { x, y };
      const { height, ...at } = glide ? whereIs(glide) : { ...still, height: 0 };
      set.place(id, at, height);
      return { id, side: sideOf(id), ...at, isSunk: height < 0 || units.get(id)?.hp === 0 };
    });
    scenery.show(shown, hand.picture.patches, rolls, seconds);
  }

  /** While the player aims, the camera keeps all that the flick would touch in view. */
  const stopFollowing = effect(() => {
    const { hero } = hand;
    const pull = hand.pull.value;
    for (const { id } of hand.waiting) props?.face(id, id === hero?.id ? pull : undefined);
    if (!hero) return;
    const foe = hand.nearestFoeOf(hero);
    const ends = [...(hand.preview.value?.fates.values() ?? [])].flatMap(({ path }) => path);
    const front = foe && ahead(hero, directionFrom(hero, foe), Math.min(distanceBetween(hero, foe), 11));
    camera.follow(pull ? [hero, ahead(hero, pull, 1), ...ends] : [...hand.waiting, front ?? hero]);
  });

  onSought();
  playback.signals.on('landed', onLanded);
  playback.signals.on('cue', onCue);
  playback.signals.on('sought', onSought);
  return {
    ...touchesOf(hand, set),
    advance,
    dispose() {
      stopFollowing();
      playback.pace = undefined;
      playback.signals.off('landed', onLanded);
      playback.signals.off('cue', onCue);
      playback.signals.off('sought', onSought);
    },
  };
}
