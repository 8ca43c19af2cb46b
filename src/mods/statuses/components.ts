import {
  defineBattleComponent,
  defineComponent,
  defineEvent,
  field,
  holdsUnit,
  listOf,
  type StoredType,
  scratch,
  state,
  stateList,
} from '../../core-api.ts';
import { MOST_STATUSES, statusCell } from './table.ts';

const statusSet: StoredType<string[]> = {
  ...listOf(statusCell, MOST_STATUSES),
  encode: (ids, { indexOf }) => ids.reduce((mask, id) => mask | (1 << indexOf('statuses', id)), 0),
};

/** Programs read it from `inspect()` by its stored name. */
export const StatusTraits = defineComponent('Constitution', {
  startsWith: field(statusSet, { key: 'statuses', about: 'Statuses that the unit starts the battle with' }),
  immune: field(statusSet, { about: 'Statuses that the unit never gets' }),
});

/** The lists are by status, and mean something only while its bit is set in `active`. */
export const Afflictions = defineComponent('Afflictions', {
  active: state(),
  /** The statuses that this turn counts against: those that were there when it began. */
  counting: state(),
  /** Set when a status that interrupts is given. Whoever cares clears it. */
  wasInterrupted: state(),
  turns: scratch(stateList(MOST_STATUSES)),
  stacks: scratch(stateList(MOST_STATUSES)),
  giver: scratch(holdsUnit(stateList(MOST_STATUSES))),
  /** The damage of each tick, fixed when given. */
  damage: scratch(stateList(MOST_STATUSES)),
  ticks: scratch(stateList(MOST_STATUSES)),
  shieldGiven: scratch(stateList(MOST_STATUSES)),
});

export const Compulsions = defineBattleComponent('Compulsions', {
  /** Slots with a taunt or a charm, so that most battles need not look. */
  compelling: state(),
});

export const StatusGiven = defineEvent(
  'statusGiven',
  { unit: 'unit', status: 'label', turns: 'number', stacks: 'number' },
  {
    line: { en: '{unit} gains {turns}-turn {status}', ko: '{unit}: {status} {turns}턴' },
    visual: { shape: 'ring', color: '#c792ff' },
  },
);

export const StatusEnded = defineEvent(
  'statusEnded',
  { unit: 'unit', status: 'label' },
  { line: { en: '{status} ends on {unit}', ko: '{unit}: {status} 해제' } },
);

export const AttackLost = defineEvent(
  'attackLost',
  { unit: 'unit', status: 'label' },
  { line: { en: '{unit} cannot attack ({status})', ko: '{unit} 공격 불가 ({status})' } },
);
