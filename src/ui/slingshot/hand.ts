import { batch, computed, signal } from '@preact/signals';
import { type BattleView, recall, remember, type Steering } from '../../client-api.ts';
import type { Row } from '../../mod-api.ts';
import { directionFrom, distanceBetween, lengthOf, type Point } from '../../slingshot/field/shapes.ts';
import { type Settings, settingsIn } from '../../slingshot/tables.ts';
import { Picture, type Token } from './picture.ts';
import { type Preview, previewOf } from './preview.ts';

const FLICKED = 'slingshot.flicked';

export const SHORTEST_FLICK = 0.5;

/** A flick is stored to two decimals, and the preview is of just what will be stored. */
const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** What the player is about to do, which the field and the panel under it share. */
export class Hand {
  readonly settings: Settings;
  /** The unit whose reach is shown. If it is a hero who is waiting, it is the one to be flicked. */
  readonly chosen = signal<string | undefined>(undefined);
  /** A patch that was tapped, by its position in the ground. */
  readonly touched = signal<number | undefined>(undefined);
  readonly pull = signal<Point | undefined>(undefined);
  readonly isDragging = signal(false);
  readonly isArmed = signal(false);
  readonly isMarching = signal(false);
  /** Ever, on this device. */
  hasFlicked = recall(FLICKED) === 'yes';
  steering: Steering | undefined;
  private readonly field: Picture;

  readonly preview = computed((): Preview | undefined => {
    const pull = this.pull.value;
    return pull && this.steering && this.hero && previewOf(this.steering, this.picture, this.answerFor(pull));
  });

  constructor(private readonly view: BattleView) {
    this.settings = settingsIn(view.content);
    this.field = new Picture(view.content, view.replay);
  }

  get picture(): Picture {
    return this.field.at(this.view.playback.state.played);
  }

  standing(side?: 'heroes' | 'enemies'): Token[] {
    const { units } = this.view.playback.state;
    return [...units].flatMap(([id, { isStanding, combatant }]) =>
      isStanding && combatant.side === (side ?? combatant.side) ? (this.picture.tokens.get(id) ?? []) : [],
    );
  }

  /** The heroes who may be flicked now. */
  get waiting(): Token[] {
    const { isHeroes, waiting } = this.steering?.question?.about ?? {};
    if (!isHeroes || this.steering?.isAuto) return [];
    const { live } = this.steering as Steering;
    const isWaiting = ({ id }: Token): boolean => ((Number(waiting) >> Number(live.slotOf(id))) & 1) === 1;
    return this.standing('heroes').filter(isWaiting);
  }

  get hero(): Token | undefined {
    return this.waiting.find(({ id }) => id === this.chosen.value);
  }

  nearestFoeOf(hero: Point): Token | undefined {
    return this.standing('enemies').sort((a, b) => distanceBetween(hero, a) - distanceBetween(hero, b))[0];
  }

  choose(id: string | undefined): void {
    batch(() => {
      this.touched.value = undefined;
      if (id === this.chosen.peek()) return;
      this.chosen.value = id;
      this.pull.value = undefined;
      this.isArmed.value = false;
      const { hero, settings } = this;
      const foe = hero && this.nearestFoeOf(hero);
      // A strategist with no foe in reach would cast at nothing.
      const reach = settings.longestFlick + settings.radius + (hero?.troop.splash ?? 0);
      this.isMarching.value = hero?.troop.style === 'cast' && foe !== undefined && distanceBetween(hero, foe) > reach;
    });
  }

  aim(pull: Point | undefined): void {
    const share = pull ? Math.min(1, this.settings.longestFlick / lengthOf(pull.x, pull.y)) : 0;
    const next = pull && { x: rounded(pull.x * share), y: rounded(pull.y * share) };
    if (next?.x !== this.pull.peek()?.x || next?.y !== this.pull.peek()?.y) this.pull.value = next;
  }

  /** For keys: turns the aim by an angle and lengthens it. The first press aims at the nearest foe. */
  nudge(angle: number, longer: number): void {
    if (!this.hero) this.choose(this.waiting[0]?.id);
    const { hero, settings } = this;
    const pull = this.pull.peek();
    if (!hero) return;
    const foe = this.nearestFoeOf(hero) ?? hero;
    const { x, y } = pull ?? directionFrom(hero, foe);
    const isAimed = (hero.troop.style === 'shoot' || hero.troop.style === 'cast') && !this.isMarching.peek();
    const first = isAimed ? distanceBetween(hero, foe) : settings.longestFlick;
    const length = pull ? Math.max(SHORTEST_FLICK, lengthOf(x, y) + longer) : first;
    const heading = Math.atan2(y, x) + (pull ? angle : 0);
    this.aim({ x: Math.cos(heading) * length, y: Math.sin(heading) * length });
  }

  private answerFor({ x, y }: Point): Row {
    const [skill, march] = [this.isArmed.value, this.isMarching.value];
    return { unit: this.chosen.value, dx: x, dy: y, ...(skill && { skill }), ...(march && { march }) };
  }

  private send(answer: Row): void {
    if (!this.hero) return;
    batch(() => {
      this.choose(undefined);
      this.steering?.answer(answer);
    });
  }

  release(): void {
    const pull = this.pull.peek();
    if (!pull) return;
    this.hasFlicked = true;
    remember(FLICKED, 'yes');
    this.send(this.answerFor(pull));
  }

  hold(skill = false): void {
    this.send({ unit: this.chosen.peek(), dx: 0, dy: 0, ...(skill && { skill }) });
  }
}

const hands = new WeakMap<object, Hand>();

export function handOf(view: BattleView, steering: Steering | undefined): Hand {
  const hand = hands.get(view.playback) ?? new Hand(view);
  hands.set(view.playback, hand);
  hand.steering = steering;
  return hand;
}
