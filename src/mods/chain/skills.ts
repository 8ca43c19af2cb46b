import type { Content } from '../../core-api.ts';
import { defineActions, NONE, ROLES, Stats, type Tables } from '../../core-api.ts';
import { type Cast, Caster } from '../skills/caster.ts';
import { SKILL_SLOTS, Skills, skillRowOf } from '../skills/components.ts';
import { skillsTable } from '../skills/table.ts';
import { type CHAIN_TARGETS, type ChainSkill, chainSkillsTable, PLAIN_SKILL } from './tables.ts';

type ChainTarget = (typeof CHAIN_TARGETS)[number];

const HELPING_EFFECTS = ['heal', 'shield', 'cleanse'];

/** A row with its defaults filled in. */
export function withDefaults(tables: Tables, skill: ChainSkill): { target: ChainTarget; powers: readonly number[] } {
  const plain = tables.rows(chainSkillsTable).find(({ id }) => id === PLAIN_SKILL);
  return {
    target: skill.target ?? (HELPING_EFFECTS.includes(skill.effect) ? 'weakestAlly' : 'frontmost'),
    powers: skill.powers ?? plain?.powers ?? [],
  };
}

export interface ChainSkills {
  /** These are rows of the chain-skills table, counted from 1, and 0 for none. */
  skillOf(hero: number): number;
  followUpOf(skill: number): number;
  labelOf(skill: number): number;
  cast(hero: number, skill: number, length: number): void;
}

interface CompiledSkill {
  readonly byLength: readonly Cast[];
  readonly followUp: number;
  readonly cause: number;
}

export const ChainCasting = defineActions('chain casting', (world): ChainSkills => {
  const { skills: codes } = world.use(Skills);
  const { role } = world.use(Stats);
  const { prepare, targetsOf, actOn } = world.use(Caster);

  const numberWhere = (content: Content, isIt: (row: ChainSkill) => boolean): number =>
    content.rows(chainSkillsTable).findIndex(isIt) + 1;

  function compile(content: Content, row: ChainSkill): CompiledSkill {
    const { target, powers } = withDefaults(content, row);
    const cause = world.label(`chain-skills:${row.id}`);
    const { status } = row;
    const statusRow = content.indexOf('statuses', status ?? '');
    const byLength = powers.map((power) => {
      const settings = { power, turns: 0, status, stat: undefined, unit: undefined, statusRow, cause };
      return prepare({ effect: row.effect, target, isPassive: false, settings });
    });
    return { byLength, followUp: numberWhere(content, ({ id }) => id === row.followUp), cause };
  }

  const table = world.derive((content) => ({
    skills: content.rows(chainSkillsTable).map((row) => compile(content, row)),
    bySignature: content.rows(skillsTable).map(({ id }) => numberWhere(content, ({ signature }) => signature === id)),
    byRole: ROLES.map(
      (name) =>
        numberWhere(content, (row) => row.role === name) || numberWhere(content, ({ id }) => id === PLAIN_SKILL),
    ),
  }));

  return {
    skillOf(hero) {
      for (let slot = 0; slot < SKILL_SLOTS && codes[slot][hero] !== 0; slot++) {
        const skill = table.current.bySignature[skillRowOf(codes[slot][hero])];
        if (skill !== 0) return skill;
      }
      return table.current.byRole[role[hero]];
    },
    followUpOf: (skill) => table.current.skills[skill - 1].followUp,
    labelOf: (skill) => table.current.skills[skill - 1].cause,
    cast(hero, skill, length) {
      const battle = world.battleOf(hero);
      const cast = table.current.skills[skill - 1].byLength[length - 1];
      cast.activate?.(battle);
      actOn(targetsOf(cast, battle, hero, NONE), cast, battle, hero);
    },
  };
});
