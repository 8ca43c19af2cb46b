import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import { MOST_GRADES, VARIANT_NAMES, VARIANTS } from '../../mods/presentation.ts';
import { isDressed, lookOf } from '../../render/figures/look.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { say } from '../language.ts';
import { NumberField, rowOptions, SelectField } from './fields.tsx';

interface LookFieldsProps {
  readonly content: Content;
  readonly combatant: Combatant;
  onChange(changes: Partial<UnitFile>): void;
}

/** The fields that change only how a unit looks: a hero's palette and grade, or a monster's variant. */
export function LookFields({ content, combatant, onChange }: LookFieldsProps): JSX.Element {
  const look = lookOf(content, combatant);
  if (!isDressed(look)) {
    return (
      <SelectField
        label={say({ en: 'Look', ko: '외형' })}
        value={look.variant ?? ''}
        onChange={(variant) => onChange({ variant: variant || undefined })}
      >
        <option value="">{say({ en: 'Usual', ko: '기본' })}</option>
        {VARIANTS.map((variant) => (
          <option key={variant} value={variant}>
            {say(VARIANT_NAMES[variant])}
          </option>
        ))}
      </SelectField>
    );
  }
  return (
    <>
      <SelectField
        label={say({ en: 'Palette', ko: '색상' })}
        value={look.palette.id}
        onChange={(palette) => onChange({ palette })}
      >
        {rowOptions(content, 'palettes')}
      </SelectField>
      <NumberField
        label={say({ en: 'Grade (look only)', ko: '등급(외형만)' })}
        value={look.grade}
        schema={{ type: 'integer', minimum: 1, maximum: MOST_GRADES }}
        onChange={(grade) => onChange({ grade })}
      />
    </>
  );
}
