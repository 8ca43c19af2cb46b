import type { Wording } from '../../content/wording.ts';
import type { Recruit } from '../../game/heroes/recruits.ts';
import type { Answer } from '../answers.ts';
import { isDetailed } from '../party.ts';
import type { Subject } from '../scenarios.ts';
import { column, type Table } from './table.ts';

const gearOf = ({ gear = [], bonuses = {} }: Recruit): string =>
  [
    ...gear.map(({ item, rarity }) => `${item}:${rarity}`),
    ...Object.entries(bonuses).map(([bonus, amount]) => `${bonus}+${amount}`),
  ].join(' ');

function subjectsIn(answer: Answer): Subject[] {
  return answer.results.flatMap((result) => ('subject' in result ? [result.subject] : []));
}

/** Wounds are easily forgotten, and they change every figure. */
export function woundNotes(answer: Answer): Wording[] {
  const subjects = answer.kind === 'matrix' ? answer.matchUps.map(({ subject }) => subject) : subjectsIn(answer);
  const [health] = subjects.flatMap((subject) => (subject.kind === 'stage' && subject.health) || []);
  if (health === undefined) return [];
  return [
    {
      en: `The save’s party sets out wounded, with ${health}% of its HP. --rested heals it first.`,
      ko: `저장된 파티가 다친 상태로, HP ${health}%로 출발합니다. 회복 후의 결과를 보려면 “먼저 회복”을 켜세요.`,
    },
  ];
}

/** Who fought, where a grade and a level do not say it all. */
export function partyTables(answer: Answer): Table[] {
  const subjects = subjectsIn(answer).flatMap((each) => (each.kind === 'stage' && !each.fight?.heroes ? [each] : []));
  const parties = new Map(subjects.map(({ party }) => [JSON.stringify(party), party]));
  const player = subjects[0]?.player;
  if (!player && ![...parties.values()].some(isDetailed)) return [];
  const origin = player && {
    en: `From the save ${player.hash}, with the bonuses of its town.`,
    ko: `저장 기록 ${player.hash}의 파티이며, 마을 보너스가 적용됩니다.`,
  };
  return [
    {
      id: 'party',
      title: { en: 'The party', ko: '파티' },
      columns: [
        column('hero', 'text', 'Hero', '영웅'),
        column('cell', 'whole', 'Cell', '칸'),
        column('grade', 'whole', 'Grade', '등급'),
        column('level', 'whole', 'Level', '레벨'),
        column('skill', 'whole', 'Skills', '스킬'),
        column('enhance', 'whole', 'Enhanced', '강화'),
        column('gear', 'text', 'Gear and bonuses', '장비와 보너스'),
      ],
      rows: [...parties.values()].flat().map((hero) => {
        const { palette, cell, grade, level, skillLevel = 1, enhance = 0 } = hero;
        const name = `${hero.class}:${palette}${hero.hero ? ` ${hero.hero}` : ''}`;
        return { cells: [name, cell, grade, level, skillLevel, enhance, gearOf(hero)] };
      }),
      notes: origin ? [origin] : [],
    },
  ];
}
