import {
  defineBattleComponent,
  defineComponent,
  defineEvent,
  defineStream,
  field,
  flag,
  rule,
  scratch,
  state,
  stateList,
  whole,
} from '../../core-api.ts';
import { BAR_LENGTH } from './groups.ts';

export const ChainRules = defineBattleComponent('ChainRules', {
  chain: rule(flag(), { about: 'The heroes cast skills from a bar of blocks, and the enemies are stronger' }),
  chainManual: rule(flag(), { about: 'Blocks wait for commands, instead of being played by the simple policy' }),
  chainFill: rule(whole(0, 100 * BAR_LENGTH), { about: 'Percent of a block that each turn adds' }),
  chainOpening: rule(whole(0, BAR_LENGTH), { about: 'Blocks at the start' }),
  chainLeaderWeight: rule(whole(1, 100), { about: 'How many times as often the leader’s blocks come' }),
  chainPity: rule(whole(1, 100), { about: 'A hero missed this many times running gets the next block' }),
  chainFollowUpTurns: rule(whole(0, 100), { about: 'Turns for which a follow-up is offered' }),
  chainGauge: rule(whole(1, 1000), { about: 'Blocks spent in chains of two or more that earn a wild block' }),
  chainEnemyHp: rule(whole(1, 1000), { about: 'Percent of the enemies’ HP' }),
  chainEnemyAttack: rule(whole(1, 1000), { about: 'Percent of the enemies’ attack' }),
});

export const Bar = defineBattleComponent('Bar', {
  count: state(),
  /** Oldest first: each block's hero or WILD, and the id by which a command names it. */
  owners: scratch(stateList(BAR_LENGTH)),
  ids: scratch(stateList(BAR_LENGTH)),
  nextId: state(1),
  /** Percent of the next block. */
  progress: state(),
  gauge: state(),
  leader: state(),
  /** 1 while the simple policy plays. */
  isAuto: state(),
  followUpHero: state(),
  followUpTurns: state(),
  isOfferNew: state(),
});

export const ChainLeader = defineComponent('ChainLeader', {
  chainLeader: field(flag(), {
    only: 'heroes',
    default: false,
    about: 'Leads in chain mode; the first in line by default',
  }),
});

export const Chainer = defineComponent('Chainer', {
  /** Its skill in the chain-skills table, counted from 1. */
  skill: state(),
  /** Blocks in a row that went to others. */
  missed: state(),
});

export const BlockRolls = defineStream('blocks');

/** `unit` is null for a wild block. */
export const BlockAdded = defineEvent('blockAdded', { unit: 'unit', block: 'number', skill: 'label' });
export const BlockRemoved = defineEvent('blockRemoved', { block: 'number' });
export const GaugeChanged = defineEvent('gaugeChanged', { gauge: 'number' });
/** Comes again with each turn that passes. At 0 turns the offer is over. */
export const FollowUpOffered = defineEvent('followUpOffered', { unit: 'unit', skill: 'label', turns: 'number' });

export const ChainCast = defineEvent(
  'chainCast',
  { unit: 'unit', skill: 'label', length: 'number' },
  {
    line: { en: '{unit} casts {skill} at chain {length}', ko: '{unit}: {skill} {length}체인' },
    visual: { shape: 'ring', color: '#ffd75e' },
  },
);

export const FollowUpCast = defineEvent(
  'followUpCast',
  { unit: 'unit', skill: 'label' },
  {
    line: { en: '{unit} follows up with {skill}', ko: '{unit}: 연계기 {skill}' },
    visual: { shape: 'pillar', color: '#ffd75e' },
  },
);

export const EnemyScaled = defineEvent('enemyScaled', {
  unit: 'unit',
  hp: 'number',
  maxHp: 'number',
  attack: 'number',
});
