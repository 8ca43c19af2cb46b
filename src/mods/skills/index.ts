import { defineMod } from '../../core-api.ts';
import { ATTACK_EFFECTS } from './attack-effects.ts';
import { Caster } from './caster.ts';
import { Casting } from './casting.ts';
import { SkillRolls, Skills, SkillUsed, Watchers } from './components.ts';
import { MOVING_EFFECTS } from './moving-effects.ts';
import { Passives } from './passives.ts';
import { SUPPORT_EFFECTS } from './support-effects.ts';
import { skillsTable } from './table.ts';
import { TRIGGER_SYSTEMS } from './triggers.ts';

/** Passive skills, each a row of the skills table: a trigger, a condition, a target and an effect. */
export const skills = defineMod({
  name: 'skills',
  version: '2',
  requires: ['statuses', 'traps'],
  components: [Skills, Watchers],
  systems: TRIGGER_SYSTEMS,
  effects: [...ATTACK_EFFECTS, ...SUPPORT_EFFECTS, ...MOVING_EFFECTS],
  actions: [Caster, Passives, Casting],
  streams: [SkillRolls],
  events: [SkillUsed],
  tables: [skillsTable],
});
