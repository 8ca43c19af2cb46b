import type { Area, Content } from '../../core-api.ts';
import {
  defineActions,
  ENEMIES,
  lowestBit,
  NONE,
  Position,
  ROLES,
  Roster,
  Stats,
  sideMask,
  type Tables,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { type Cast, Caster } from '../skills/caster.ts';
import { SKILL_SLOTS, Skills, skillRowOf } from '../skills/components.ts';
import { skillsTable } from '../skills/table.ts';
import type { Selector } from '../skills/targets.ts';
import { picking, Selectors } from '../skills/targets.ts';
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

function chainSelectors(world: World): Readonly<Record<ChainTarget, Selector>> {
  const { living } = world.use(Roster);
  const { cell } = world.use(Position);
  const { usualTarget, around, depthOf, unitInSlot, slotOf } = world;

  /** Of the enemies in the foremost column that has any, the hero's usual target, or else the top one. */
  function frontmostUnit(battle: number, hero: number, among: number): number {
    const usual = usualTarget(hero, among);
    let top = usual;
    for (let rest = living[battle] & sideMask(ENEMIES) & among; rest !== 0; rest = withoutLowestBit(rest)) {
      const enemy = unitInSlot(battle, lowestBit(rest));
      if (cell[enemy] < cell[top]) top = enemy;
    }
    return top === usual || depthOf(usual) === depthOf(top) ? usual : top;
  }

  const frontmostAnd = (area?: Area): Selector =>
    picking((battle, hero, _, among) => {
      const unit = frontmostUnit(battle, hero, among);
      return unit === NONE ? 0 : (1 << slotOf(unit)) | (area ? around(unit, area) : 0);
    });
  return {
    ...world.use(Selectors),
    frontmost: frontmostAnd(),
    frontRow: frontmostAnd('row'),
    frontColumn: frontmostAnd('column'),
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
  const { effectNamed, targetsOf, actOn } = world.use(Caster);
  const selectors = chainSelectors(world);

  const numberWhere = (content: Content, isIt: (row: ChainSkill) => boolean): number =>
    content.rows(chainSkillsTable).findIndex(isIt) + 1;

  function compile(content: Content, row: ChainSkill): CompiledSkill {
    const { target, powers } = withDefaults(content, row);
    const cause = world.label(`chain-skills:${row.id}`);
    const { status } = row;
    const statusRow = content.indexOf('statuses', status ?? '');
    const byLength = powers.map(
      (power): Cast => ({
        effect: effectNamed(row.effect),
        selector: selectors[target],
        condition: undefined,
        threshold: 0,
        isPassive: false,
        settings: { power, turns: 0, status, stat: undefined, unit: undefined, statusRow, cause },
      }),
    );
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
      cast.effect.activate?.(battle);
      actOn(targetsOf(cast, battle, hero, NONE), cast.effect, cast.settings, battle, hero);
    },
  };
});
