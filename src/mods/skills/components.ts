import {
  defineBattleComponent,
  defineComponent,
  defineEvent,
  defineStream,
  field,
  leveledReference,
  listOf,
  type StoredType,
  state,
  stateList,
} from '../../core-api.ts';
import { stepIdsIn } from './steps.ts';
import { HIGHEST_SKILL_LEVEL, skillsTable } from './table.ts';
import { TRIGGER_NAMES } from './vocabulary.ts';

export const SKILL_SLOTS = 4;

export const TRIGGERS_A_COLUMN = 32 / SKILL_SLOTS;

/** The round at which a skill that works only once is ready again. */
export const NEVER = 2 ** 30;

/** One number, from 1, for a row of the skills table at a level. */
export function skillCode(row: number, level: number): number {
  return row * HIGHEST_SKILL_LEVEL + level;
}

export function skillRowOf(code: number): number {
  return Math.floor((code - 1) / HIGHEST_SKILL_LEVEL);
}

const skillList: StoredType<{ id: string; level: number }[], readonly Int32Array[]> = {
  ...listOf(leveledReference('skills', 'skill', HIGHEST_SKILL_LEVEL), SKILL_SLOTS),
  width: SKILL_SLOTS,
  encode: (skills, { indexOf }) => skills.map(({ id, level }) => skillCode(indexOf('skills', id), level)),
};

export const Skills = defineComponent(
  'Skills',
  {
    skills: field(skillList, {
      about: 'Up to four ids from the skills table, as "cleave" or with a level as "cleave:3"',
    }),
    /** The first round in which each can be used. */
    readyAt: stateList(SKILL_SLOTS),
    /** For each trigger, a mask of the skill slots that have it. */
    triggers: stateList(Math.ceil(TRIGGER_NAMES.length / TRIGGERS_A_COLUMN)),
  },
  {
    checked: ['skills'],
    check({ skills }, complain, tables) {
      const steps = stepIdsIn(tables.rows(skillsTable));
      for (const { id } of skills as readonly { id: string }[]) {
        if (steps.has(id)) complain('skills', `"${id}" has no trigger: it can only be a step of another skill`);
      }
    },
  },
);

export const Watchers = defineBattleComponent('Watchers', {
  /** Slots with a skill that may guard an ally, so that most attacks need not look. */
  watchers: state(),
});

export const SkillRolls = defineStream('skills');

export const SkillUsed = defineEvent(
  'skillUsed',
  { unit: 'unit', skill: 'label' },
  { line: { en: '{unit} uses {skill}', ko: '{unit}: {skill}' }, visual: { shape: 'ring', color: '#ffd75e' } },
);
