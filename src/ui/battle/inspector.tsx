import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ATTACK, DIRECT } from '../../combat/components.ts';
import { Struck } from '../../combat/events.ts';
import type { Wording } from '../../content/wording.ts';
import { type EventOf, isEvent } from '../../ecs/events/events.ts';
import { percentOf } from '../../ecs/math.ts';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { isDressed, lookOf } from '../../render/figures/look.ts';
import { describeEvent } from '../../sim/results/narration.ts';
import { formulaDamage } from '../../systems/damage.ts';
import { language, say } from '../language.ts';
import { roleName } from '../parts/icons.tsx';
import type { BattleView, Inspected } from './view.ts';

/** A row of the card. Rows whose value is false are left out. */
type Fact = readonly [name: Wording, value: string | number | false];

interface Card {
  readonly title: string;
  readonly facts: readonly Fact[];
}

function skillFacts({ content }: BattleView, skills: unknown): Fact[] {
  return (Array.isArray(skills) ? skills : []).flatMap((skill): Fact[] => {
    // A replay may name a skill that today's tables lack.
    const name = content.nameOf('skills', String(skill?.id));
    return name ? [[name, describeSkill(content, skill.id, Number(skill.level), language.value)]] : [];
  });
}

function unitCard(view: BattleView, { combatant, hp, shield, statuses }: UnitState): Card {
  const { content, replay, playback, vocabulary } = view;
  const { id, maxHp, fields } = combatant;
  const next = replay.events
    .slice(playback.state.played)
    .find((event) => isEvent(event, Struck) && event.source === id && event.kind === ATTACK);
  const element = String(fields.element);
  const look = lookOf(content, combatant);
  return {
    title: vocabulary.nameOfUnit(id),
    facts: [
      [{ en: 'HP' }, `${hp}/${maxHp}`],
      [{ en: 'Shield', ko: '보호막' }, shield > 0 && shield],
      [
        { en: 'Attack', ko: '공격력' },
        [fields.attack, fields.attackMax].filter((value) => value !== undefined).join('–'),
      ],
      [{ en: 'Defense', ko: '방어력' }, String(fields.defense)],
      [{ en: 'Level', ko: '레벨' }, String(fields.level)],
      [{ en: 'Grade', ko: '등급' }, isDressed(look) && `★${look.grade}`],
      [{ en: 'Kind', ko: '종류' }, look.variant !== undefined && say(VARIANT_NAMES[look.variant])],
      [{ en: 'Element', ko: '속성' }, say(content.nameOf('elements', element) ?? { en: element })],
      [{ en: 'Role', ko: '역할' }, roleName(String(fields.role))],
      [{ en: 'Critical', ko: '치명타' }, Number(fields.critChance) > 0 && `${fields.critChance}%`],
      [
        { en: 'Statuses', ko: '상태' },
        statuses.size > 0 && [...statuses.keys()].map(vocabulary.nameOfLabel).join(', '),
      ],
      [{ en: 'Next target', ko: '다음 대상' }, next ? vocabulary.nameOfUnit(String(next.target)) : '–'],
      ...skillFacts(view, fields.skills),
    ],
  };
}

function formulaFacts({ attack, defense, element, overtime, power, critical, damage }: EventOf<typeof Struck>): Fact[] {
  const others = damage - percentOf(formulaDamage(attack, defense, 100 + element, overtime), power);
  return [
    [critical ? { en: 'Attack, critical', ko: '공격력(치명타)' } : { en: 'Attack', ko: '공격력' }, attack],
    [{ en: 'Defense', ko: '방어력' }, `− ${defense}`],
    [{ en: 'Element', ko: '속성' }, element !== 0 && `× ${100 + element}%`],
    [{ en: 'Overtime', ko: '연장전' }, overtime !== 100 && `× ${overtime}%`],
    [{ en: 'Skill power', ko: '스킬 위력' }, power !== 100 && `× ${power}%`],
    [{ en: 'Other effects', ko: '기타 효과' }, others !== 0 && `${others > 0 ? '+' : '−'} ${Math.abs(others)}`],
  ];
}

function hitCard({ vocabulary }: BattleView, hit: EventOf<typeof Struck>): Card {
  return {
    title: describeEvent(hit, vocabulary, language.value) ?? '',
    facts: [
      [{ en: 'Fixed amount from', ko: '고정 피해 원인' }, hit.kind === DIRECT && vocabulary.nameOfLabel(hit.cause)],
      ...(hit.kind === DIRECT || hit.missed ? [] : formulaFacts(hit)),
      [{ en: 'Damage', ko: '피해' }, `= ${hit.damage}`],
      [{ en: 'Absorbed', ko: '흡수' }, hit.absorbed > 0 && hit.absorbed],
      [{ en: 'HP left', ko: '남은 HP' }, hit.hp],
    ],
  };
}

function cardOf(view: BattleView, inspected: Inspected): Card | undefined {
  if ('unit' in inspected) {
    const unit = view.playback.state.units.get(inspected.unit);
    return unit && unitCard(view, unit);
  }
  const event = view.replay.events[inspected.event];
  return isEvent(event, Struck) ? hitCard(view, event) : undefined;
}

export function Inspector({
  view,
  inspected,
  onClose,
}: {
  view: BattleView;
  inspected: Inspected;
  onClose(): void;
}): JSX.Element {
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    closer.current?.focus();
    return () => opener?.focus();
  }, [inspected]);

  const { title = '', facts = [] } = cardOf(view, inspected) ?? {};
  return (
    <div
      class="inspector panel"
      role="dialog"
      aria-label={title}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <h2>{title}</h2>
      <button type="button" class="button" ref={closer} aria-label={say({ en: 'Close', ko: '닫기' })} onClick={onClose}>
        <X size={18} aria-hidden="true" />
      </button>
      <dl>
        {facts.flatMap(([name, value], index) =>
          value === false ? [] : [<dt key={`name ${index}`}>{say(name)}</dt>, <dd key={`value ${index}`}>{value}</dd>],
        )}
      </dl>
    </div>
  );
}
