import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { ChainRules } from '../../mods/chain/components.ts';
import { say } from '../language.ts';
import { changed, withRule } from './edits.ts';
import { NumberField, SelectField } from './fields.tsx';
import type { ValueSchema } from './limits.ts';
import type { Sandbox } from './sandbox.ts';

/** Rules and their choices. Those of outside mods go by their keys. */
const LABELS = new Map<string, Wording>([
  ['maxParty', { en: 'Units a side', ko: '진영별 최대 인원' }],
  ['elementPercent', { en: 'Element bonus %', ko: '상성 보정 %' }],
  ['minDamage', { en: 'Least damage', ko: '최소 피해' }],
  ['roundLimit', { en: 'Round limit', ko: '제한 라운드' }],
  ['atRoundLimit', { en: 'At the round limit', ko: '제한 라운드 이후' }],
  ['overtimePercent', { en: 'Overtime damage %', ko: '연장전 피해 %' }],
  ['maxRounds', { en: 'Last overtime round', ko: '연장전 마지막 라운드' }],
  ['expPerLevel', { en: 'Experience per level', ko: '레벨당 경험치' }],
  ['maxTriggerDepth', { en: 'Longest reaction chain', ko: '최대 연쇄 반응' }],
  ['maxHitsPerTurn', { en: 'Extra hits a turn', ko: '턴당 추가 타격' }],
  ['avoidFactor', { en: 'Avoid factor', ko: '회피 계수' }],
  ['critCap', { en: 'Critical chance cap %', ko: '치명타 확률 상한 %' }],
  ['positionBonus', { en: 'Position bonuses', ko: '위치 보너스' }],
  ['combo', { en: 'Combos', ko: '콤보' }],
  ['comboPercent', { en: 'Combo step %', ko: '콤보당 피해 %' }],
  ['comboCap', { en: 'Combo cap %', ko: '콤보 상한 %' }],
  ['synergy', { en: 'Element synergies', ko: '속성 시너지' }],
  ['chain', { en: 'Chain mode: steer the battle by tapping blocks', ko: '체인 모드: 블록을 눌러 전투를 직접 지휘' }],
  ['chainFill', { en: 'Block per turn %', ko: '턴당 블록 충전 %' }],
  ['chainOpening', { en: 'Opening blocks', ko: '시작 블록 수' }],
  ['chainLeaderWeight', { en: 'Leader’s blocks ×', ko: '리더 블록 배율' }],
  ['chainPity', { en: 'Longest wait for a block', ko: '블록 최대 대기 횟수' }],
  ['chainFollowUpTurns', { en: 'Follow-up turns', ko: '연계기 유지 턴' }],
  ['chainGauge', { en: 'Support gauge', ko: '지원 게이지 크기' }],
  ['chainEnemyHp', { en: 'Enemy HP %', ko: '적 HP %' }],
  ['chainEnemyAttack', { en: 'Enemy attack %', ko: '적 공격력 %' }],
  ['advance', { en: 'Advance into an empty front column', ko: '앞 열이 비면 전진' }],
  ['guardInput', { en: 'Guard against blows yourself', ko: '적의 공격을 직접 방어' }],
  ['guardCharges', { en: 'Guard charges', ko: '방어 횟수' }],
  ['guardRecharge', { en: 'Rounds for a guard charge', ko: '방어 충전 라운드' }],
  ['guardPercent', { en: 'Guard cuts %', ko: '방어 시 피해 감소 %' }],
  ['guardCounter', { en: 'Perfect guard’s counter %', ko: '완벽 방어 반격 %' }],
  ['guardLuck', { en: 'Untimed guards perfect %', ko: '자동 방어의 완벽 확률 %' }],
  ['guardWorth', { en: 'Auto guards blows of HP %', ko: '자동 방어 기준 HP %' }],
  ['overtime', { en: 'Overtime', ko: '연장전' }],
  ['draw', { en: 'Draw', ko: '무승부' }],
  ['defeat', { en: 'Defeat', ko: '패배' }],
]);

/** The page sets `chainManual` itself when it steers. */
const HIDDEN = ['chainManual'];
const CHAIN_RULES = Object.keys(ChainRules.columns);

function labelOf(key: string): string {
  return say(LABELS.get(key) ?? { en: key });
}

function Rule({ sandbox, rule, schema }: { sandbox: Sandbox; rule: string; schema: ValueSchema }): JSX.Element | null {
  const usual = sandbox.engine.rules[rule];
  const value = sandbox.battle.value.rules?.[rule] ?? usual;
  const label = labelOf(rule);
  const choices = schema.enum ?? schema.examples;

  function set(chosen: unknown): void {
    sandbox.change(withRule(sandbox.battle.value, rule, chosen === usual ? undefined : chosen));
  }

  if (schema.type === 'boolean') {
    return (
      <label class="sandbox-switch">
        <input type="checkbox" checked={value === true} onChange={(event) => set(event.currentTarget.checked)} />
        {label}
      </label>
    );
  }
  if (schema.type === 'integer' || schema.type === 'number') {
    return <NumberField label={label} value={value} schema={schema} onChange={set} />;
  }
  if (!choices) return null;
  return (
    <SelectField label={label} value={typeof value === 'string' ? value : ''} onChange={set}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {labelOf(choice)}
        </option>
      ))}
    </SelectField>
  );
}

export function RulesPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const battle = sandbox.battle.value;
  const count = Object.keys(battle.rules ?? {}).length;
  const isSwitch = (schema: ValueSchema): number => Number(schema.type === 'boolean');
  const rules = Object.entries(sandbox.limits.rules).sort(([, a], [, b]) => isSwitch(b) - isSwitch(a));
  const isChain = (battle.rules?.chain ?? sandbox.engine.rules.chain) === true;
  const controlsFor = (isWanted: (rule: string) => boolean): JSX.Element[] =>
    rules
      .filter(([rule]) => isWanted(rule) && !HIDDEN.includes(rule))
      .map(([rule, schema]) => <Rule key={rule} sandbox={sandbox} rule={rule} schema={schema} />);
  return (
    <details class="panel sandbox-rules">
      <summary>
        {say({ en: 'Rules', ko: '규칙' })}{' '}
        {count > 0 && <span class="sandbox-note">{say({ en: '{count} set', ko: '{count}개 설정' }, { count })}</span>}
      </summary>
      <div class="sandbox-controls">
        {controlsFor((rule) => (isChain ? CHAIN_RULES.includes(rule) : rule === 'chain'))}
      </div>
      <div class="sandbox-controls">{controlsFor((rule) => !CHAIN_RULES.includes(rule))}</div>
      <button
        type="button"
        class="button"
        disabled={count === 0}
        onClick={() => sandbox.change(changed(battle, { rules: undefined }))}
      >
        {say({ en: 'Reset the rules', ko: '규칙 초기화' })}
      </button>
    </details>
  );
}
