import { ATTACK, DIRECT } from '../../combat/components.ts';
import { Struck } from '../../combat/events.ts';
import type { Row } from '../../content/table.ts';
import type { Wording } from '../../content/wording.ts';
import { type EventOf, isEvent } from '../../ecs/events/events.ts';
import { percentOf } from '../../ecs/math.ts';
import { skillList } from '../../game/heroes/unit-rows.ts';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import { USUAL_SPEED } from '../../mods/speed.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { stateAt } from '../../render/battle-state.ts';
import { isDressed, lookOf } from '../../render/figures/look.ts';
import { describeEvent } from '../../sim/results/narration.ts';
import type { DamageStep, Workings } from '../../sim/results/workings.ts';
import { formulaDamage } from '../../systems/damage.ts';
import { language, say } from '../language.ts';
import { roleName } from '../parts/icons.tsx';
import { terrainAt } from '../sandbox/edits.ts';
import type { BattleView, Inspected } from './view.ts';

/** A row of the card. Rows whose value is false are left out. */
type Fact = readonly [name: Wording, value: string | number | false];

interface Card {
  readonly title: string;
  readonly facts: readonly Fact[];
}

const SYSTEM_NAMES = new Map<string, Wording>([
  ['combo', { en: 'Combo', ko: '콤보' }],
  ['guard', { en: 'Guard', ko: '방어' }],
  ['cards-defend', { en: 'Cards', ko: '카드' }],
]);

const DAMAGE_CUT = { en: 'Damage cut', ko: '피해 감소' };

function skillFacts({ content }: BattleView, skills: unknown): Fact[] {
  return (Array.isArray(skills) ? skills : []).flatMap((skill): Fact[] => {
    // A replay may name a skill that today's tables lack.
    const name = content.nameOf('skills', String(skill?.id));
    return name ? [[name, describeSkill(content, skill.id, Number(skill.level), language.value)]] : [];
  });
}

function unitCard(
  view: BattleView,
  { combatant, hp, shield, statuses }: UnitState,
  workings: Workings | undefined,
): Card {
  const { content, replay, playback, vocabulary } = view;
  const { id, maxHp, fields } = combatant;
  const next = replay.events
    .slice(playback.state.played)
    .find((event) => isEvent(event, Struck) && event.source === id && event.kind === ATTACK);
  const position = replay.combatants.findIndex((each) => each.id === id);
  const stats: Row = { ...fields, ...workings?.statsAfter(playback.state.played, position) };
  const attacks = new Set([stats.attack, stats.attackMax ?? stats.attack]);
  /** With the file's figure beside it, where something has changed that. */
  const present = (text: string, key: string): string =>
    stats[key] === fields[key]
      ? text
      : say({ en: '{text} (base {base})', ko: '{text} (기본 {base})' }, { text, base: Number(fields[key]) });
  const element = String(fields.element);
  const look = lookOf(content, combatant);
  return {
    title: vocabulary.nameOfUnit(id),
    facts: [
      [{ en: 'HP' }, `${hp}/${maxHp}`],
      [{ en: 'Shield', ko: '보호막' }, shield > 0 && shield],
      [{ en: 'Attack', ko: '공격력' }, present([...attacks].join('–'), 'attack')],
      [{ en: 'Defense', ko: '방어력' }, present(String(stats.defense), 'defense')],
      [
        { en: 'Attack speed', ko: '공격 속도' },
        (stats.attackSpeed ?? USUAL_SPEED) !== USUAL_SPEED && `${stats.attackSpeed}%`,
      ],
      [
        { en: 'Attack string', ko: '연격 위력' },
        Array.isArray(fields.attackString) && `${fields.attackString.join(' · ')}%`,
      ],
      [DAMAGE_CUT, Number(stats.damageReductionPercent ?? 0) !== 0 && `${stats.damageReductionPercent}%`],
      [{ en: 'Level', ko: '레벨' }, String(fields.level)],
      [{ en: 'Grade', ko: '등급' }, isDressed(look) && `★${look.grade}`],
      [{ en: 'Kind', ko: '종류' }, look.variant !== undefined && say(VARIANT_NAMES[look.variant])],
      [{ en: 'Element', ko: '속성' }, say(content.nameOf('elements', element) ?? { en: element })],
      [{ en: 'Role', ko: '역할' }, roleName(String(fields.role))],
      [{ en: 'Critical', ko: '치명타' }, Number(stats.critChance) > 0 && `${stats.critChance}%`],
      [
        { en: 'Statuses', ko: '상태' },
        statuses.size > 0 && [...statuses.keys()].map(vocabulary.nameOfLabel).join(', '),
      ],
      [{ en: 'Next target', ko: '다음 대상' }, next ? vocabulary.nameOfUnit(String(next.target)) : '–'],
      ...skillFacts(view, fields.skills),
    ],
  };
}

function formulaFacts({ attack, defense, element, overtime, power, critical }: EventOf<typeof Struck>): Fact[] {
  return [
    [critical ? { en: 'Attack, critical', ko: '공격력(치명타)' } : { en: 'Attack', ko: '공격력' }, attack],
    [{ en: 'Defense', ko: '방어력' }, `− ${defense}`],
    [{ en: 'Element', ko: '속성' }, element !== 0 && `× ${100 + element}%`],
    [{ en: 'Overtime', ko: '연장전' }, overtime !== 100 && `× ${overtime}%`],
    [{ en: 'Power', ko: '위력' }, power !== 100 && `× ${power}%`],
  ];
}

/** The skills, statuses and terrain that cut the damage of a unit, by name. */
function sourcesOfCut(
  { content, replay, vocabulary }: BattleView,
  targetId: string | null,
  position: number,
): string[] {
  const { units } = stateAt(replay, position);
  const target = units.get(targetId ?? '');
  if (!target) return [];
  const cuts = (table: string, id: string): Row | undefined =>
    content.tables.get(table)?.find((row) => row.id === id && row.stat === 'reduction');
  const auras = [...units.values()]
    .filter(({ combatant, isStanding }) => isStanding && combatant.side === target.combatant.side)
    .flatMap(({ combatant }) =>
      skillList(combatant.fields).filter(
        ({ id }) => cuts('skills', id) && (combatant.id === targetId || cuts('skills', id)?.target !== 'self'),
      ),
    );
  const ground = terrainAt(replay.battle, { side: target.combatant.side, cell: target.cell }) ?? '';
  const labels = [...auras.map(({ id }) => `skills:${id}`), ...target.statuses.keys(), `terrain:${ground}`];
  return [...new Set(labels)]
    .filter((label) => cuts(...(label.split(':') as [string, string])))
    .map(vocabulary.nameOfLabel);
}

/** Everything that changed the damage after the formula, each under its own name. */
function adjustmentFacts(
  view: BattleView,
  hit: EventOf<typeof Struck>,
  position: number,
  workings: Workings | undefined,
): Fact[] {
  const { events, rules } = view.replay;
  const steps = workings?.stepsOf(events.slice(0, position).filter((event) => isEvent(event, Struck)).length) ?? [];
  const facts: Fact[] = [];
  let damage = percentOf(formulaDamage(hit.attack, hit.defense, 100 + hit.element, hit.overtime), hit.power);

  function note(name: Wording, after: number): void {
    const change = after - damage;
    if (change !== 0) facts.push([name, `${change > 0 ? '+' : '−'} ${Math.abs(change)}`]);
    damage = after;
  }

  function nameOf({ system }: DamageStep): Wording {
    if (system !== 'reduction') return SYSTEM_NAMES.get(system) ?? { en: system };
    const sources = sourcesOfCut(view, hit.target, position);
    return sources.length > 0 ? { en: `${say(DAMAGE_CUT)} (${sources.join(', ')})` } : DAMAGE_CUT;
  }

  for (const step of steps) if (step.moment === 'multiply') note(nameOf(step), step.damage);
  if (workings) note({ en: 'Least damage', ko: '최소 피해' }, Math.max(damage, Number(rules.minDamage)));
  for (const step of steps) if (step.moment !== 'multiply') note(nameOf(step), step.damage);
  note({ en: 'Other effects', ko: '기타 효과' }, hit.damage);
  return facts;
}

function hitCard(
  view: BattleView,
  hit: EventOf<typeof Struck>,
  position: number,
  workings: Workings | undefined,
): Card {
  const { vocabulary } = view;
  return {
    title: describeEvent(hit, vocabulary, language.value) ?? '',
    facts: [
      [{ en: 'Fixed amount from', ko: '고정 피해 원인' }, hit.kind === DIRECT && vocabulary.nameOfLabel(hit.cause)],
      ...(hit.kind === DIRECT || hit.missed
        ? []
        : [...formulaFacts(hit), ...adjustmentFacts(view, hit, position, workings)]),
      [{ en: 'Damage', ko: '피해' }, `= ${hit.damage}`],
      [{ en: 'Absorbed', ko: '흡수' }, hit.absorbed > 0 && hit.absorbed],
      [{ en: 'HP left', ko: '남은 HP' }, hit.hp],
    ],
  };
}

export function cardOf(view: BattleView, inspected: Inspected, workings: Workings | undefined): Card | undefined {
  if ('unit' in inspected) {
    const unit = view.playback.state.units.get(inspected.unit);
    return unit && unitCard(view, unit, workings);
  }
  const event = view.replay.events[inspected.event];
  return isEvent(event, Struck) ? hitCard(view, event, inspected.event, workings) : undefined;
}
