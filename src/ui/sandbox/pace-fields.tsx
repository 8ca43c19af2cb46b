import type { JSX } from 'preact';
import { LONGEST_STRING } from '../../mods/attack-string.ts';
import { USUAL_SPEED } from '../../mods/speed.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { say } from '../language.ts';
import { NumberField } from './fields.tsx';
import type { Limits } from './limits.ts';

interface Props {
  readonly combatant: Combatant;
  readonly limits: Limits;
  onChange(changes: Partial<UnitFile>): void;
}

const POWERS = `[\\s,]*((1000|[1-9]\\d{0,2})([\\s,]+|$)){0,${LONGEST_STRING}}`;

/** How often a unit attacks, and with what powers in turn. */
export function PaceFields({ combatant: { fields }, limits, onChange }: Props): JSX.Element {
  function setString(input: HTMLInputElement): void {
    if (input.reportValidity()) onChange({ attackString: input.value.match(/\d+/g)?.map(Number) });
  }

  return (
    <>
      <NumberField
        label={say({ en: 'Attack speed', ko: '공격 속도' })}
        value={fields.attackSpeed ?? USUAL_SPEED}
        schema={limits.attackSpeed}
        onChange={(attackSpeed) => onChange({ attackSpeed })}
      />
      <label class="sandbox-control">
        <span>{say({ en: 'Attack string', ko: '연격 위력' })}</span>
        <input
          key={String(fields.attackString)}
          placeholder="100 100 180"
          pattern={POWERS}
          title={say(
            { en: 'Up to {most} powers, from 1 to 1000', ko: '1~1000의 위력을 {most}개까지' },
            { most: LONGEST_STRING },
          )}
          defaultValue={(fields.attackString as readonly number[] | undefined)?.join(' ')}
          onChange={(event) => setString(event.currentTarget)}
        />
      </label>
    </>
  );
}
