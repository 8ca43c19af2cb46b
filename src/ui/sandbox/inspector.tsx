import { Heart, Move, Shield, Sword, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { UNIT_TABLE_NAMES } from '../../sim/input/unit-tables.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { describeTerrain } from '../board/terrain-text.ts';
import { say } from '../language.ts';
import { RoleIcon } from '../parts/icons.tsx';
import { atLevel, changed, isSameSpot, terrainAt, unitAt, withRecruit, withTerrain, withUnit } from './edits.ts';
import { NumberField, rowOptions, SelectField } from './fields.tsx';
import { LookFields } from './look-fields.tsx';
import { idIn, spotName, TABLES, unitName } from './names.ts';
import { PaceFields } from './pace-fields.tsx';
import type { Sandbox } from './sandbox.ts';
import { type Skill, SkillList } from './skill-list.tsx';
import { focusCell } from './square.tsx';
import { UnitPicture } from './unit-picture.tsx';

const NONE = { en: 'None', ko: '없음' };

function Stats({ combatant }: { combatant: Combatant }): JSX.Element {
  const { hp, maxHp, fields } = combatant;
  return (
    <p class="sandbox-stats">
      <span>
        <Heart size="1em" role="img" aria-label="HP" /> {hp === maxHp ? hp : `${hp}/${maxHp}`}
      </span>
      <span>
        <Sword size="1em" role="img" aria-label={say({ en: 'Attack', ko: '공격력' })} /> {Number(fields.attack)}
      </span>
      <span>
        <Shield size="1em" role="img" aria-label={say({ en: 'Defense', ko: '방어력' })} /> {Number(fields.defense)}
      </span>
    </p>
  );
}

/** The selected cell: who stands there, and on what. */
export function Inspector({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const { content } = sandbox.engine;
  const battle = sandbox.battle.value;
  const spot = sandbox.selected.value;
  const unit = unitAt(battle, spot);
  const terrain = terrainAt(battle, spot);
  const combatant = sandbox.settled.value.find((other) => isSameSpot(other, spot))?.combatant;
  const row = UNIT_TABLE_NAMES.flatMap((table) => content.tables.get(table) ?? []).find(
    ({ id }) => id === combatant?.unit,
  );
  const piece = sandbox.pieceOn(spot);

  function edit(changes: Partial<UnitFile>): void {
    if (unit) sandbox.change(withUnit(battle, spot, changed(unit, changes)));
  }

  /** Nothing that was written for the old unit carries over, or the new one would differ only in name. */
  function chooseRow(chosen: string): void {
    sandbox.change(withRecruit(battle, spot, chosen));
  }

  function setLevel(level: number): void {
    if (unit && row) sandbox.change(withUnit(battle, spot, atLevel(unit, level, row)));
  }

  function removeUnit(): void {
    sandbox.remove({ kind: 'unit', from: spot });
    focusCell(spot);
  }

  return (
    <section class="panel sandbox-inspector" aria-label={say({ en: 'Selected cell', ko: '선택한 칸' })}>
      <div class="sandbox-identity" data-side={spot.side}>
        {unit && <UnitPicture content={content} unit={combatant} />}
        <div>
          <p class="sandbox-note">{spotName(spot)}</p>
          <h2>
            {unit ? unitName(content, unit) : say({ en: 'Empty', ko: '비어 있음' })}{' '}
            {combatant && <RoleIcon role={String(combatant.fields.role)} />}
          </h2>
          {combatant && <Stats combatant={combatant} />}
        </div>
        {piece && (
          <button
            type="button"
            class="button sandbox-move"
            aria-label={say({ en: 'Move', ko: '옮기기' })}
            onClick={() => sandbox.pickUp(piece)}
          >
            <Move size="1.2em" aria-hidden="true" />
          </button>
        )}
        {unit && (
          <button type="button" class="button" aria-label={say({ en: 'Remove', ko: '제거' })} onClick={removeUnit}>
            <Trash2 size="1.2em" aria-hidden="true" />
          </button>
        )}
      </div>
      <div class="sandbox-controls">
        <SelectField
          label={say({ en: 'Unit', ko: '유닛' })}
          value={idIn(content, 'units', unit?.unit) ?? ''}
          onChange={chooseRow}
        >
          <option value="" disabled>
            {say(unit ? { en: 'Custom', ko: '사용자 정의' } : NONE)}
          </option>
          {UNIT_TABLE_NAMES.map((table) => (
            <optgroup key={table} label={say(TABLES[table])}>
              {rowOptions(content, table)}
            </optgroup>
          ))}
        </SelectField>
        {unit && (
          <>
            {row && (
              <NumberField
                label={say({ en: 'Level', ko: '레벨' })}
                value={unit.level ?? combatant?.fields.level}
                schema={sandbox.limits.level}
                onChange={setLevel}
              />
            )}
            <SelectField
              label={say({ en: 'Element', ko: '속성' })}
              value={String(combatant?.fields.element)}
              onChange={(element) => edit({ element })}
            >
              {rowOptions(content, 'elements')}
            </SelectField>
          </>
        )}
        <SelectField
          label={say(TABLES.terrain)}
          value={idIn(content, 'terrain', terrain) ?? ''}
          onChange={(type) => sandbox.change(withTerrain(battle, spot, type || undefined))}
        >
          <option value="">{say(NONE)}</option>
          {rowOptions(content, 'terrain')}
        </SelectField>
        {combatant && <PaceFields key={combatant.id} combatant={combatant} limits={sandbox.limits} onChange={edit} />}
        {combatant && <LookFields content={content} combatant={combatant} onChange={edit} />}
      </div>
      {terrain && <p class="sandbox-note">{describeTerrain(content, terrain)}</p>}
      {combatant && (
        <SkillList
          content={content}
          skills={(combatant.fields.skills ?? []) as readonly Skill[]}
          onChange={(skills) => edit({ skills })}
        />
      )}
    </section>
  );
}
