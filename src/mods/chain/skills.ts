import {
  columnOf,
  defineActions,
  ENEMIES,
  lowestBit,
  NONE,
  Position,
  ROLES,
  Stats,
  type Tables,
  type World,
} from '../../core-api.ts';
import { type Cast, Caster } from '../skills/caster.ts';
import { SKILL_SLOTS, Skills, skillRowOf } from '../skills/components.ts';
import { skillsTable } from '../skills/table.ts';
import { cellsOf, createSelectors, type Selector } from '../skills/targets.ts';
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
  const selectors = createSelectors(world);
  const { cell } = world.use(Position);
  const { occupantOf, unitInSlot, slotOf } = world;

  /** Of the enemies in the foremost column that has any, the hero's usual target, or else the top one. */
  function frontmostUnit(battle: number, hero: number, among: number): number {
    const usual = selectors.frontOpponent(battle, hero, NONE, among);
    if (usual === 0) return NONE;
    const topCell = lowestBit(cellsOf(world, battle, ENEMIES, among)) + 1;
    const unit = unitInSlot(battle, lowestBit(usual));
    return columnOf(cell[unit]) === columnOf(topCell) ? unit : occupantOf(battle, ENEMIES, topCell);
  }

  const frontmostAnd =
    (around?: Selector): Selector =>
    (battle, hero, _, among) => {
      const unit = frontmostUnit(battle, hero, among);
      return unit === NONE ? 0 : (1 << slotOf(unit)) | (around?.(battle, hero, unit, among) ?? 0);
    };
  return {
    ...selectors,
    frontmost: frontmostAnd(),
    frontRow: frontmostAnd(selectors.row),
    frontColumn: frontmostAnd(selectors.column),
  };
}

export interface ChainSkills {
  /** These are rows of the chain-skills table, counted from 1, and 0 for none. */
  skillOf(hero: number): number;
  followUpOf(skill: number): number;
  labelOf(skill: number): number;
  cast(hero: number, skill: number, length: number): void;
}

export const ChainCasting = defineActions('chain casting', (world): ChainSkills => {
  const { content, battleOf } = world;
  const { skills: codes } = world.use(Skills);
  const { role } = world.use(Stats);
  const selectors = chainSelectors(world);
  const { effectNamed, targetsOf, actOn } = world.use(Caster);
  const rows = content.rows(chainSkillsTable);
  const numberWhere = (isIt: (row: ChainSkill) => boolean): number => rows.findIndex(isIt) + 1;
  const bySignature = content.rows(skillsTable).map(({ id }) => numberWhere(({ signature }) => signature === id));
  const byRole = ROLES.map(
    (name) => numberWhere((row) => row.role === name) || numberWhere(({ id }) => id === PLAIN_SKILL),
  );

  const skills = rows.map((row) => {
    const { target, powers } = withDefaults(content, row);
    const cause = world.label(`chain-skills:${row.id}`);
    const { status } = row;
    const statusRow = content.indexOf('statuses', status ?? '');
    return {
      byLength: powers.map(
        (power): Cast => ({
          effect: effectNamed(row.effect),
          select: selectors[target],
          condition: undefined,
          threshold: 0,
          settings: { power, turns: 0, status, stat: undefined, unit: undefined, statusRow, cause },
        }),
      ),
      followUp: numberWhere(({ id }) => id === row.followUp),
      cause,
    };
  });

  return {
    skillOf(hero) {
      for (let slot = 0; slot < SKILL_SLOTS && codes[slot][hero] !== 0; slot++) {
        const skill = bySignature[skillRowOf(codes[slot][hero])];
        if (skill !== 0) return skill;
      }
      return byRole[role[hero]];
    },
    followUpOf: (skill) => skills[skill - 1].followUp,
    labelOf: (skill) => skills[skill - 1].cause,
    cast(hero, skill, length) {
      const cast = skills[skill - 1].byLength[length - 1];
      cast.effect.activate?.(battleOf(hero));
      actOn(targetsOf(cast, hero, NONE), cast.effect, cast.settings, hero);
    },
  };
});
