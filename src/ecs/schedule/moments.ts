/** What a system is handed at each moment, in the order in which moments come. */
export const MOMENTS = {
  enter: 'unit',
  move: 'unit',
  heal: 'unit',
  battleStart: 'battle',
  roundStart: 'battle',
  beforeTurn: 'battle',
  turn: 'battle',
  turnStart: 'unit',
  target: 'hit',
  damage: 'hit',
  hit: 'hit',
  attack: 'hit',
  defense: 'hit',
  multiply: 'hit',
  absorb: 'hit',
  apply: 'hit',
  lethal: 'hit',
  death: 'unit',
  afterHit: 'hit',
  turnEnd: 'unit',
  settle: 'battle',
  roundEnd: 'battle',
  limit: 'battle',
  battleEnd: 'battle',
} as const;

export type Moment = keyof typeof MOMENTS;

export const MOMENT_NAMES = Object.keys(MOMENTS) as Moment[];

/** The moments that the damage system runs within itself. */
export const DAMAGE_STAGES = ['hit', 'attack', 'defense', 'multiply', 'absorb', 'apply', 'lethal'] as const;
export type DamageStage = (typeof DAMAGE_STAGES)[number];
