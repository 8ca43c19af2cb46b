import { TRIGGER_NAMES, type Trigger } from '../skills/vocabulary.ts';

/** The triggers that only cards have, each with the skills' trigger that it is most like. */
export const LIKE_TRIGGERS = {
  roundStart: 'turnStart',
  roundEnd: 'turnStart',
  extraTurn: 'turnStart',
  healed: 'turnStart',
  moved: 'turnStart',
  victory: 'turnStart',
  neighbourTargeted: 'allyTargeted',
  extraHit: 'hit',
  neighbourHit: 'hit',
  foeMoved: 'hit',
  defending: 'hurt',
  neighbourHurt: 'hurt',
  guarded: 'hurt',
  perfectGuard: 'dodge',
} as const satisfies Record<string, Trigger>;

export type CardTrigger = Trigger | keyof typeof LIKE_TRIGGERS;
export const CARD_TRIGGERS = [...TRIGGER_NAMES, ...Object.keys(LIKE_TRIGGERS)] as CardTrigger[];

export const likeOf = (trigger: CardTrigger): Trigger =>
  LIKE_TRIGGERS[trigger as keyof typeof LIKE_TRIGGERS] ?? trigger;

/** Traits that depend on where units stand. */
export const PLACE_TRAITS = [
  ...(['front', 'middle', 'back', 'centre', 'corner', 'centreRow'] as const),
  ...(['alone', 'paired', 'flanked', 'abreast'] as const),
  ...(['solo', 'covered', 'covering', 'open', 'facing', 'unopposed'] as const),
] as const;

/** These change only when someone arrives, moves or falls. So does an element. */
export const STEADY_TRAITS = [...PLACE_TRAITS, 'melee', 'ranged', 'summon', 'lead', 'party', 'last'] as const;

/** What a card may ask of a unit, besides a status or an element. */
export const TRAITS = [...STEADY_TRAITS, 'shielded', 'afflicted'] as const;
export type Trait = (typeof TRAITS)[number];
