import { NEUTRAL_ELEMENT } from '../content/core-tables.ts';
import {
  choice,
  decimal,
  listOf,
  type RecordOf,
  record,
  reference,
  type StoredType,
  seed,
  text,
  whole,
} from '../content/values.ts';
import {
  type ColumnDefinition,
  defineBattleComponent,
  defineComponent,
  field,
  forMods,
  holdsUnit,
  realState,
  rule,
  scratch,
  state,
} from '../ecs/storage/component.ts';

export const MOST_HP = 1e9;
export const MOST_STAT = 1e6;

const LARGEST_MAX_PARTY = 9;

export const ROLES = ['attack', 'defense', 'utility'] as const;
export type Role = (typeof ROLES)[number];
/** The value of `Stats.role` for the one role that fights hand to hand. */
export const MELEE_ROLE = 1;

export const UNDECIDED = 0;
export const VICTORY = 1;
export const DEFEAT = 2;
export const DRAW = 3;
export const OUTCOMES = ['victory', 'defeat', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The turn's own attack. */
export const ATTACK = 0;
/** An extra attack, such as a counter or a splash. It passes through every damage stage. */
export const STRIKE = 1;
/** A fixed amount, such as a burn. It passes only through `absorb` and `apply`. */
export const DIRECT = 2;

export const ROUND_LIMIT_RULES = ['overtime', 'draw', 'defeat'] as const;

/** Every unit has a cell: a number from 1 that no other on its side has. The mode says what it means. */
export const Cell = defineComponent('Position', { cell: state() });

export const Stats = defineComponent(
  'Stats',
  {
    attack: field(whole(0, MOST_STAT), { required: true, grows: true }),
    defense: field(whole(0, MOST_STAT), { required: true, grows: true }),
    role: field(choice(ROLES), { default: 'attack' }),
    level: field(whole(1, 1000), { default: 1 }),
  },
  { always: true },
);

export const Element = defineComponent(
  'Element',
  { element: field(reference('elements', 'element'), { default: NEUTRAL_ELEMENT }) },
  { always: true },
);

export const Health = defineComponent(
  'Health',
  {
    maxHp: field(whole(1, MOST_HP), { required: true, grows: true }),
    hp: field(whole(0, MOST_HP), { defaultFrom: 'maxHp', about: 'HP on arrival; maxHp by default' }),
    /** 1 while the unit stands. It outlasts the last HP only during the `lethal` moment. */
    alive: forMods(state()),
  },
  {
    always: true,
    checked: ['hp', 'maxHp'],
    checkNeeds: 'hp',
    check({ hp, maxHp }, complain) {
      if (Number(hp) > Number(maxHp)) complain('hp', `${hp} is more than maxHp, ${maxHp}`);
    },
  },
);

export const Tally = defineComponent('Tally', {
  /** Damage dealt to the other side, overkill included. */
  dealt: scratch(realState()),
});

export const Presence = defineComponent('core:Presence', {
  /** Its turns in the later passes of this round, while its bit is set in `Turn.later`. */
  laterTurns: scratch(state()),
  /** For a summon or an obstacle: 1 if it was the first to arrive, and so on. */
  arrival: scratch(state()),
});

export const Fortune = defineComponent('Fortune', {
  luck: field(whole(0, 1000), { only: 'heroes', default: 0 }),
  dropBonus: field(whole(0, 1000), { only: 'heroes', default: 0 }),
});

const dropShape = { item: text(), chance: decimal(0, 100) };
export type Drop = RecordOf<typeof dropShape>;

/** Stored among the constants as a count and then the chances; the column holds where the count is. */
const dropList: StoredType<Drop[]> = {
  ...listOf(record(dropShape)),
  encode(drops, { constants }) {
    const start = constants.push(drops.length) - 1;
    for (const drop of drops) constants.push(drop.chance);
    return start;
  },
};

export const Loot = defineComponent('Loot', {
  gold: field(whole(0, 1e9), { only: 'enemies', default: 0 }),
  drops: field(dropList, { only: 'enemies' }),
});

function sideLimit(about: string): ColumnDefinition<Int32Array> {
  return rule(whole(0, LARGEST_MAX_PARTY), { default: 0, tableOnly: true, stepsAside: true, about });
}

export const Rules = defineBattleComponent(
  'Rules',
  {
    maxParty: rule(whole(1, LARGEST_MAX_PARTY), { about: 'Units listed on a side' }),
    maxHeroes: sideLimit('Heroes listed; 0 leaves it to maxParty'),
    maxEnemies: sideLimit('Enemies listed; 0 leaves it to maxParty'),
    elementPercent: rule(whole(0, 100), { about: 'Damage gained with advantage and lost at a disadvantage' }),
    minDamage: rule(whole(0, 1000), { about: 'The least damage of an attack that lands' }),
    roundLimit: rule(whole(1, 1000), { about: 'Rounds before atRoundLimit applies' }),
    atRoundLimit: rule(choice(ROUND_LIMIT_RULES), { about: 'What happens if both sides stand at the limit' }),
    overtimePercent: rule(whole(0, 100), { about: 'Damage added by each round of overtime' }),
    maxRounds: rule(whole(1, 1000), { about: 'Overtime ends in a draw after this round' }),
    expPerLevel: rule(whole(0, 1000), { about: 'Experience for each level of each enemy' }),
    maxTriggerDepth: rule(whole(1, 32), { about: 'How many hits a chain of reactions may add' }),
    maxHitsPerTurn: rule(whole(1, 256), { about: 'How many hits mods may add to one turn' }),
  },
  {
    check({ atRoundLimit, maxRounds, roundLimit }, complain) {
      if (atRoundLimit === 'overtime' && Number(maxRounds) < Number(roundLimit)) {
        complain('maxRounds', `${maxRounds} is below roundLimit, ${roundLimit}`);
      }
    },
  },
);

export const Battle = defineBattleComponent('Battle', {
  seed: field(seed(), { default: 0, about: 'Drives every roll' }),
  rankBonus: field(whole(0, 1000), { default: 0, about: 'Percent added to drop chances' }),
  round: state(1),
  /** The percentage that overtime puts on damage. */
  overtime: state(100),
  outcome: state(UNDECIDED),
});

export const Turn = defineBattleComponent('Turn', {
  actor: forMods(holdsUnit(state())),
  /** Slots of the living units that take turns. */
  line: scratch(state()),
  /** Slots that have yet to act in this round. */
  waiting: state(),
  /** 1 when the actor has lost this turn's attack. */
  skipped: forMods(state()),
  /** 1 when `beforeTurn` has come, and its hits ended the round before the turn could start. */
  isPostponed: forMods(state()),
  /** Slots with turns in the later passes of this round. */
  later: state(),
  /** The unit whose turn came last in this round. */
  previous: forMods(holdsUnit(state())),
  /** Turns that mods have added to this round. */
  granted: forMods(state()),
  /** 1 once the turns have left their usual order, from when on the log says which are coming. */
  isIrregular: forMods(state()),
  /** A hash of the turns that the log has said will follow this one. */
  announced: forMods(state()),
});

/** Who is in a battle. The grid installs it as `Board`, with columns of its own added. */
export const Roster = defineBattleComponent('Board', {
  /** Slots of the units in the battle file. */
  listed: scratch(state()),
  /** Of those, the ones that arrived alive. Only they keep a side standing. */
  fighters: scratch(state()),
  /** Slots of everything that stands, summons and obstacles included. */
  living: scratch(state()),
  obstacles: forMods(state()),
  /** Slots that a summon or an obstacle has had at any time. */
  summoned: forMods(state()),
  /** How many summons and obstacles have arrived. */
  arrivals: forMods(state()),
  /** The outcome that the state of the field implies. */
  verdict: state(UNDECIDED),
});

/** The hit that a battle is resolving. */
export const Hit = defineBattleComponent('Hit', {
  source: forMods(state()),
  target: forMods(state()),
  /** 1 when it takes all of the target's shield and HP, however much that is. */
  finishing: forMods(state()),
  kind: forMods(state(ATTACK)),
  /** 0 for the turn's attack, and one more than its cause for a reaction. */
  depth: forMods(state()),
  /** The label of what caused it; 0 for the turn's attack. */
  cause: forMods(state()),
  /** Percent of the formula's damage that it deals. */
  power: forMods(state(100)),
  missed: forMods(state()),
  critical: forMods(state()),
  attack: scratch(realState()),
  defense: scratch(realState()),
  /** 1 with the elemental advantage, -1 at a disadvantage, else 0. */
  advantage: scratch(state()),
  damage: scratch(realState()),
  /** The part of the damage that does not reach HP. */
  absorbed: forMods(realState()),
});

/** The healing that the systems at `heal` are told of. */
export const Healing = defineBattleComponent('core:Healing', { amount: scratch(state()) });

export const Reward = defineBattleComponent('Reward', {
  /** Experience for each surviving hero. */
  exp: state(),
  gold: realState(),
  totalDamage: forMods(realState()),
  mvp: forMods(state()),
});
