import {
  ATTACK,
  defineBattleComponent,
  defineComponent,
  defineEvent,
  defineMod,
  defineSystem,
  field,
  Hit,
  listOf,
  percentOf,
  state,
  whole,
} from '../core-api.ts';

export const LONGEST_STRING = 12;

export const AttackString = defineComponent('AttackString', {
  attackString: field(listOf(whole(1, 1000), LONGEST_STRING), {
    about: 'The powers of its successive attacks, in percent. The last is a finisher',
  }),
  /** The position of its next blow in the string. */
  nextBlow: state(),
});

export const StringTurn = defineBattleComponent('StringTurn', {
  /** 1 once the attack of this turn has landed. */
  hasLanded: state(),
  /** 1 if that attack is a finisher. */
  isFinisher: state(),
});

const Finisher = defineEvent(
  'finisher',
  { unit: 'unit' },
  {
    line: { en: '{unit} winds up a finisher', ko: '{unit} 마무리 일격' },
    caption: { en: 'Finisher', ko: '마무리 일격' },
    visual: { shape: 'burst', color: '#ffb02e' },
  },
);

const blow = defineSystem({
  name: 'attack-string',
  before: 'attack-roll',
  each(world) {
    const { attackString, nextBlow } = world.use(AttackString);
    const { hasLanded, isFinisher } = world.use(StringTurn);
    const { source, kind, power } = world.use(Hit);
    const emitFinisher = world.use(Finisher);
    return (hit) => {
      const unit = source[hit];
      const length = attackString.count[unit];
      if (kind[hit] !== ATTACK || length === 0) return;
      power[hit] = percentOf(power[hit], attackString.items[nextBlow[unit]][unit]);
      nextBlow[unit] = (nextBlow[unit] + 1) % length;
      hasLanded[hit] = 1;
      isFinisher[hit] = +(nextBlow[unit] === 0);
      if (isFinisher[hit] === 1) emitFinisher(hit, { unit });
    };
  },
});

/** A blow can still be turned into a miss after its damage is known, by a perfect guard. */
const lateMiss = defineSystem({
  name: 'attack-string-miss',
  at: 'afterHit',
  each(world) {
    const { hasLanded, isFinisher } = world.use(StringTurn);
    const { kind, missed } = world.use(Hit);
    return (hit) => {
      if (kind[hit] !== ATTACK || missed[hit] === 0) return;
      hasLanded[hit] = 0;
      isFinisher[hit] = 0;
    };
  },
});

const startAgain = defineSystem({
  name: 'attack-string-break',
  at: 'turnEnd',
  each(world) {
    const { nextBlow } = world.use(AttackString);
    const { hasLanded } = world.use(StringTurn);
    return (unit) => {
      if (hasLanded[world.battleOf(unit)] === 0) nextBlow[unit] = 0;
    };
  },
});

/** Not at the turn's end, which a unit that falls in its own turn never reaches. */
const openTurn = defineSystem({
  name: 'attack-string-turn',
  at: 'turnStart',
  each(world) {
    const { hasLanded, isFinisher } = world.use(StringTurn);
    return (unit) => {
      hasLanded[world.battleOf(unit)] = 0;
      isFinisher[world.battleOf(unit)] = 0;
    };
  },
});

/** A unit's attacks take the powers of its `attackString` in turn. A turn in which none lands starts it again. */
export const attackStrings = defineMod({
  name: 'attack-string',
  version: '1',
  components: [AttackString, StringTurn],
  systems: [openTurn, blow, lateMiss, startAgain],
  events: [Finisher],
});
