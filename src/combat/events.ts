import { defineEvent } from '../ecs/events/events.ts';

export const RoundStarted = defineEvent('roundStarted', { overtime: 'number' });

export const TurnStarted = defineEvent('turnStarted', { unit: 'unit' });

/**
 * One of the turns that the round still holds, `ahead` turns from now. A plan starts at 0 and replaces the one before.
 * Plans are logged only once the turns have left their usual order.
 */
export const TurnPlanned = defineEvent('core:turnPlanned', { unit: 'unit', ahead: 'number' });

/** Any hit, a miss included, with every figure that went into its damage. */
export const Struck = defineEvent('struck', {
  source: 'unit',
  target: 'unit',
  kind: 'number',
  cause: 'label',
  missed: 'flag',
  critical: 'flag',
  attack: 'number',
  defense: 'number',
  /** Percent gained or lost by elements. */
  element: 'number',
  overtime: 'number',
  power: 'number',
  damage: 'number',
  absorbed: 'number',
  hp: 'number',
});

export const Died = defineEvent('died', { unit: 'unit' }, { line: { en: '{unit} falls', ko: '{unit} 쓰러짐' } });

export const Healed = defineEvent(
  'healed',
  { unit: 'unit', amount: 'number', hp: 'number', cause: 'label' },
  {
    line: { en: '{unit} recovers {amount} HP ({cause})', ko: '{unit} HP {amount} 회복 ({cause})' },
    visual: { shape: 'pillar', color: '#7be08a' },
  },
);

export const Summoned = defineEvent(
  'summoned',
  {
    unit: 'unit',
    template: 'number',
    cell: 'number',
    hp: 'number',
    maxHp: 'number',
    attack: 'number',
    defense: 'number',
  },
  {
    line: { en: '{unit} appears on cell {cell}', ko: '{cell}번 칸에 {unit} 등장' },
    visual: { shape: 'ring', color: '#ffffff' },
  },
);

export const Moved = defineEvent(
  'moved',
  { unit: 'unit', cell: 'number' },
  { line: { en: '{unit} moves to cell {cell}', ko: '{unit} {cell}번 칸으로 이동' } },
);

/** `entry` is a position in the enemy's `drops`. */
export const Dropped = defineEvent('dropped', { unit: 'unit', entry: 'number' }, { inResult: true });

export const CORE_EVENTS = [RoundStarted, TurnStarted, Struck, Died, Healed, Summoned, Moved, Dropped, TurnPlanned];
