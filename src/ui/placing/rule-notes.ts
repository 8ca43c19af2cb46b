import type { Row } from '../../content/table.ts';
import type { Wording } from '../../content/wording.ts';
import type { Game } from '../../game/index.ts';
import { boostLabel } from '../../mods/hits/describe.ts';
import { nameIn } from '../adventure/names.tsx';
import { language, say } from '../language.ts';

export const COLUMNS: Readonly<Record<string, Wording>> = {
  front: { en: 'Front', ko: '앞 열' },
  middle: { en: 'Middle', ko: '가운데 열' },
  back: { en: 'Back', ko: '뒤 열' },
};

const PLAIN_RULES: Readonly<Record<string, readonly [name: Wording, text: Wording]>> = {
  advance: [
    { en: 'Advance', ko: '전진' },
    {
      en: 'After each round, a side whose front column is empty steps forward.',
      ko: '라운드가 끝날 때 앞 열이 빈 진영은 한 칸 전진합니다.',
    },
  ],
  guardInput: [
    { en: 'Guarding', ko: '방어' },
    { en: 'You can guard a few of the enemy’s blows.', ko: '적의 공격을 몇 번 직접 막을 수 있습니다.' },
  ],
};

const boostText = ({ stat, amount }: Row): string => boostLabel(String(stat), Number(amount), language.value);

/** The name of a formation rule that a stage may switch on, and what it does. A mod's rule goes by its key. */
export function ruleNote(game: Game, rule: string): { name: string; text: string } {
  const list = (table: string, subject: (row: Row) => string): string =>
    (game.content.tables.get(table) ?? []).map((row) => `${subject(row)}: ${boostText(row)}`).join(' · ');
  if (rule === 'positionBonus') {
    const text = list('positions', ({ column }) => say(COLUMNS[String(column)]));
    return { name: say({ en: 'Position bonuses', ko: '위치 보너스' }), text };
  }
  if (rule === 'synergy') {
    const text = list('synergies', ({ element, count }) => `${nameIn(game, 'elements', String(element))} ×${count}`);
    return { name: say({ en: 'Element synergies', ko: '속성 시너지' }), text };
  }
  if (Object.hasOwn(PLAIN_RULES, rule)) return { name: say(PLAIN_RULES[rule][0]), text: say(PLAIN_RULES[rule][1]) };
  if (rule !== 'combo') return { name: rule, text: '' };
  const { comboPercent, comboCap } = game.engine.rules;
  const text = {
    en: 'Each attack in a row on one target deals {step}% more, up to {cap}%.',
    ko: '같은 대상을 연달아 공격할 때마다 피해가 {step}%씩, 최대 {cap}% 늘어납니다.',
  };
  return {
    name: say({ en: 'Combos', ko: '콤보' }),
    text: say(text, { step: Number(comboPercent), cap: Number(comboCap) }),
  };
}
