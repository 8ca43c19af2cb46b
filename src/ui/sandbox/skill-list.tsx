import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import { SKILL_SLOTS } from '../../mods/skills/components.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import { HIGHEST_SKILL_LEVEL, skillsTable } from '../../mods/skills/table.ts';
import { language, say } from '../language.ts';
import { NumberField, rowOptions, SelectField } from './fields.tsx';
import { nameIn } from './names.ts';

export interface Skill {
  readonly id: string;
  readonly level: number;
}

interface Props {
  readonly content: Content;
  readonly skills: readonly Skill[];
  /** Given the list as a battle file writes it. */
  readonly onChange: (skills: string[]) => void;
}

const LEVELS = { type: 'integer', minimum: 1, maximum: HIGHEST_SKILL_LEVEL };
const ADD = { en: 'Add a skill…', ko: '스킬 추가…' };
const REMOVE = { en: 'Remove this skill', ko: '이 스킬 제거' };

export function SkillList({ content, skills, onChange }: Props): JSX.Element {
  // A row without a trigger is only a step of another skill.
  const choices = content
    .rows(skillsTable)
    .filter(({ trigger }) => trigger !== undefined)
    .map(({ id }) => id)
    .sort((a, b) => nameIn(content, 'skills', a).localeCompare(nameIn(content, 'skills', b), language.value));
  const slots = [...skills, undefined].slice(0, SKILL_SLOTS);

  function put(slot: number, skill: Skill): void {
    const kept = skills.toSpliced(slot, 1, skill).filter(({ id }) => id !== '');
    onChange(kept.map(({ id, level }) => (level > 1 ? `${id}:${level}` : id)));
  }

  return (
    <ol class="sandbox-skills">
      {slots.map((skill, slot) => (
        <li key={slot}>
          <SelectField
            label={say({ en: 'Skill {number}', ko: '스킬 {number}' }, { number: slot + 1 })}
            isLabelHidden
            value={skill?.id ?? ''}
            onChange={(id) => put(slot, { id, level: skill?.level ?? 1 })}
          >
            <option value="">{say(skill ? REMOVE : ADD)}</option>
            {rowOptions(content, 'skills', choices)}
          </SelectField>
          {skill && (
            <>
              <NumberField
                label={say({ en: 'Level of skill {number}', ko: '스킬 {number} 레벨' }, { number: slot + 1 })}
                isLabelHidden
                value={skill.level}
                schema={LEVELS}
                onChange={(level) => put(slot, { id: skill.id, level })}
              />
              <p class="sandbox-note">{describeSkill(content, skill.id, skill.level, language.value)}</p>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
