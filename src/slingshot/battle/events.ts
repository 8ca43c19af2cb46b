import { defineEvent } from '../../mod-api.ts';

const point = { x: 'number', y: 'number' } as const;

export const Deployed = defineEvent('slingshot:deployed', { unit: 'unit', troop: 'label', tactic: 'label', ...point });

export const Woke = defineEvent('slingshot:woke', { unit: 'unit' });

export const Held = defineEvent('slingshot:held', { unit: 'unit' });

export const Flicked = defineEvent(
  'slingshot:flicked',
  { unit: 'unit', dx: 'number', dy: 'number', march: 'flag' },
  { line: { en: '{unit} is flicked by ({dx}, {dy})', ko: '{unit} 튕김 ({dx}, {dy})' } },
);

export const TacticUsed = defineEvent(
  'slingshot:tacticUsed',
  { unit: 'unit', tactic: 'label', readyAt: 'number' },
  {
    line: { en: '{unit} uses {tactic}', ko: '{unit}: {tactic}' },
    caption: { en: '{tactic}', ko: '{tactic}' },
    visual: { shape: 'ring', color: '#ffd75e' },
  },
);

/** A unit has gone in a straight line to this point. `motion` is a position in `MOTIONS`. */
export const Slid = defineEvent('slingshot:slid', { unit: 'unit', ...point, motion: 'number', left: 'number' });

export const Bumped = defineEvent('slingshot:bumped', { unit: 'unit', ...point, force: 'number' });

export const Shot = defineEvent('slingshot:shot', { unit: 'unit', ...point });

export const Splashed = defineEvent('slingshot:splashed', { unit: 'unit', ...point, radius: 'number' });

export const Sank = defineEvent(
  'slingshot:sank',
  { unit: 'unit', terrain: 'label', ...point },
  { line: { en: '{unit} falls into the {terrain}', ko: '{unit}: {terrain}에 빠짐' } },
);

/** An obstacle has moved or worn. `patch` is its position in the battle's `ground`. */
export const Jolted = defineEvent('slingshot:jolted', { patch: 'number', ...point, durability: 'number' });

/** An obstacle has broken, or a trap has sprung. What its row `leaves` takes its place. */
export const Broke = defineEvent(
  'slingshot:broke',
  { patch: 'number', terrain: 'label' },
  { line: { en: 'The {terrain} is gone', ko: '{terrain} 사라짐' } },
);

export const EVENTS = [Deployed, Woke, Held, Flicked, TacticUsed, Slid, Bumped, Shot, Splashed, Sank, Jolted, Broke];
